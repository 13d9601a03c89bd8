// A report is the one way in which anyone but its two members sees a chat.
import { sql } from 'kysely';
import type { ChatReport, ReportFilter } from '../../../contract/chat-reports.ts';
import type { Page } from '../../../contract/shapes.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { listAdminIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';
import { audit } from '../settings/audit.ts';
import { readChat } from './chat-queries.ts';
import { lockChat } from './members.ts';
import { readHistory } from './message-queries.ts';

/** While her last report is open, another adds to it. */
export async function reportChat(tx: Tx, reporterId: string, chatId: number, reason: string): Promise<void> {
  const lastMessageId = (await lockChat(tx, reporterId, chatId)).lastMessageId ?? 0;
  const open = await tx.db
    .selectFrom('chatReports')
    .select(['id', 'reason'])
    .where((eb) => eb.and({ chatId, reporterId, closedAt: null }))
    .executeTakeFirst();
  if (open) {
    const reasons = open.reason.includes(reason) ? open.reason : `${open.reason}\n${reason}`;
    await tx.db.updateTable('chatReports').set({ reason: reasons, lastMessageId }).where('id', '=', open.id).execute();
    return;
  }

  const { id } = await tx.db
    .insertInto('chatReports')
    .values({ chatId, reporterId, reason, lastMessageId, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, await listAdminIds(tx), 'chatReported', `/admin/reports/${id}`, { id });
}

function selectReports(db: Db) {
  const person = (column: string) =>
    sql<ChatReport['reporter']>`(select json_build_object('id', id, 'name', name, 'role', role, 'phone', phone)
      from users where users.id = ${sql.ref(column)})`;
  return db
    .selectFrom('chatReports')
    .innerJoin('chatMembers', (join) =>
      join.onRef('chatMembers.userId', '=', 'reporterId').onRef('chatMembers.chatId', '=', 'chatReports.chatId'),
    )
    .selectAll('chatReports')
    .select([person('reporterId').as('reporter'), person('otherId').as('reported')]);
}

function toReport(row: Awaited<ReturnType<ReturnType<typeof selectReports>['executeTakeFirstOrThrow']>>): ChatReport {
  return { ...row, openedAt: row.openedAt.toISOString(), closedAt: row.closedAt?.toISOString() ?? null };
}

export function listReports({ db }: Scope, { status = 'open', ...page }: ReportFilter): Promise<Page<ChatReport>> {
  const isOpen = status === 'open';
  const query = selectReports(db)
    .where('closedAt', isOpen ? 'is' : 'is not', null)
    .orderBy('id', isOpen ? 'asc' : 'desc');
  return readPage(db, query, page, toReport);
}

export async function viewReport(scope: Scope, admin: Actor, id: number) {
  const row = await selectReports(scope.db).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  await audit(scope, admin.id, 'chatReport.view', String(id));
  return { ...toReport(row), messages: await readHistory(scope, row.chatId, row.lastMessageId + 1) };
}

export async function closeReport(tx: Tx, admin: Actor, id: number, note: string): Promise<void> {
  const { chatId, reporterId, closedAt } = await tx.db
    .selectFrom('chatReports')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (closedAt) throw new Refusal('case.closed');
  await tx.db.updateTable('chatReports').set({ note, closedAt: tx.now }).where('id', '=', id).execute();
  await audit(tx, admin.id, 'chatReport.close', String(id), { note });
  const { link, receiverName } = await readChat(tx, reporterId, chatId);
  await notify(tx, [reporterId], 'chatReportClosed', link, { name: receiverName, reason: note });
}
