import type { Actor, Tx } from '../../../platform/context.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { notify } from '../../notifications/notify.ts';
import { readChat } from '../chat-queries.ts';

export async function closeReport(tx: Tx, admin: Actor, id: number, note: string): Promise<void> {
  const { chatId, reporterId, closedAt } = await tx.db
    .selectFrom('chatReports')
    .selectAll()
    .where('id', '=', id)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(notFound);
  if (closedAt) throw new Refusal('case.closed');
  await tx.db.updateTable('chatReports').set({ note, closedAt: tx.now }).where('id', '=', id).execute();
  await audit(tx, admin.id, 'chatReport.close', String(id));
  const { link, receiverName } = await readChat(tx, reporterId, chatId);
  await notify(tx, [reporterId], 'chatReportClosed', link, { name: receiverName, reason: note });
}
