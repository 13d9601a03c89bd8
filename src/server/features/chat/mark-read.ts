import type { Tx } from '../../platform/context.ts';
import { announce } from '../../platform/hub/topic.ts';
import { chatRead } from './live.ts';
import { lockChat, updateSide } from './members.ts';
import { pushIfUnread } from './push-unread.ts';

/** Marks messages as read up to `upTo`, the last one that the user was shown. A later message stays unread. */
export async function markRead(tx: Tx, userId: string, chatId: number, upTo: number): Promise<void> {
  const { otherId, readUpTo } = await lockChat(tx, userId, chatId);
  const unread = await tx.db
    .selectFrom('messages')
    .select('id')
    .where((eb) => eb.and({ chatId, senderId: otherId }))
    .where('id', '>', readUpTo)
    .orderBy('id')
    .execute();
  const latest = unread.findLast(({ id }) => id <= upTo);
  if (!latest) return;
  await updateSide(tx, userId, chatId).set({ readUpTo: latest.id, quietUntil: null }).execute();
  await announce(tx, chatRead, { chatId, readerId: userId, otherId });

  const next = unread.find(({ id }) => id > upTo);
  if (next) await pushIfUnread(tx, { userId, chatId, messageId: next.id }, null);
}
