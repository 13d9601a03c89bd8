import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { notify } from '../../notifications/notify.ts';
import { lockChat } from '../members.ts';

/** A report stores the chat's latest message id, so that later messages cannot push the evidence out of view. */
export async function reportChat(tx: Tx, reporterId: string, chatId: number, reason: string): Promise<void> {
  const report = {
    chatId,
    reporterId,
    reason,
    lastMessageId: (await lockChat(tx, reporterId, chatId)).lastMessageId ?? 0,
  };
  const same = tx.db
    .selectFrom('chatReports')
    .select('id')
    .where((eb) => eb.and({ ...report, closedAt: null }));
  if (await same.executeTakeFirst()) return;

  const { id } = await tx.db
    .insertInto('chatReports')
    .values({ ...report, openedAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, await listStaffIds(tx, 'people'), 'chatReported', paths.admin.chatReports(id), { id });
}
