// A report is the only way for an admin to see a chat.
import { sql } from 'kysely';
import type { ChatReport, ChatReportFilter } from '../../../../contract/api/chat/reports.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { readQueue } from '../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../platform/db/table-query.ts';
import { notFound } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { readEvidence } from '../message-queries.ts';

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

export function listReports({ db }: Scope, filter: ChatReportFilter): Promise<Page<ChatReport>> {
  const query = selectReports(db).where(isInPeriod('openedAt', filter));
  return readQueue(db, query, filter, toReport, chosenOrder(filter, { openedAt: 'openedAt' }, 'id'));
}

export async function viewReport(scope: Scope, admin: Actor, id: number) {
  const row = await selectReports(scope.db).where('id', '=', id).executeTakeFirstOrThrow(notFound);
  await audit(scope, admin.id, 'chatReport.view', String(id));
  return { ...toReport(row), messages: await readEvidence(scope, row.chatId, row.lastMessageId) };
}

export const openChatReportCount = sql<number>`(select count(*) from chat_reports where closed_at is null)`;

/** How often the other member of a chat has reported the user. */
export function chatReportCountAgainst(userId: string) {
  return sql<number>`(select count(*) from chat_reports join chat_members using (chat_id)
    where user_id = ${userId} and reporter_id <> ${userId})`;
}

/** Whether one of the user's chats has an open report, by either member. */
export function hasOpenChatReport(userId: string) {
  return sql<boolean>`exists (select from chat_reports join chat_members using (chat_id)
    where closed_at is null and user_id = ${userId})`;
}
