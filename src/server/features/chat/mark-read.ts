import type { Tx } from '../../platform/context.ts';
import { announce } from '../../platform/hub/topic.ts';
import { chatRead } from './live.ts';
import { lockChat, updateSide } from './members.ts';

/** Only as far as she has been shown: a message that arrives meanwhile stays unread. */
export async function markRead(tx: Tx, userId: string, chatId: number, upTo: number): Promise<void> {
  const { otherId, readUpTo } = await lockChat(tx, userId, chatId);
  const latest = await tx.db
    .selectFrom('messages')
    .select('id')
    .where((eb) => eb.and({ chatId, senderId: otherId }))
    .where('id', '>', readUpTo)
    .where('id', '<=', upTo)
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return;
  await updateSide(tx, userId, chatId).set({ readUpTo: latest.id }).execute();
  await announce(tx, chatRead, { chatId, readerId: userId, otherId });
}
