// A message is pushed only if it stays unread, and several in a row make one push.
import { after, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { fill } from '../../../contract/rules/lang.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { readProfile } from '../accounts/queries.ts';
import { pushTo } from '../notifications/push-to.ts';
import { readChat } from './chat-queries.ts';
import { readSide, updateSide } from './members.ts';

const TIME_TO_READ_MS = 10_000;
/** After a push, the chat sends no other for this long, or until the receiver reads it. */
const QUIET_FOR = 10 * MINUTE;

/** The message's text is left out, since it would show on a lock screen. */
const text = { ar: 'رسالة جديدة من {name}', en: 'A new message from {name}' };

interface Unread {
  userId: string;
  chatId: number;
  messageId: number;
}

/** `quietUntil` is the receiver's, and must have been read under the chat's lock. */
export async function pushIfUnread(tx: Tx, unread: Unread, quietUntil: Date | null): Promise<void> {
  if (quietUntil && quietUntil > tx.now) return;
  await updateSide(tx, unread.userId, unread.chatId)
    .set({ quietUntil: after(tx.now, QUIET_FOR) })
    .execute();
  await tx.enqueue(pushUnread, unread, TIME_TO_READ_MS);
}

export const pushUnread = defineTask<Unread>({
  name: 'push-unread',
  run: ({ transaction }, { userId, chatId, messageId }) =>
    transaction(async (tx) => {
      const { readUpTo, hasBlocked } = await readSide(tx, userId, chatId);
      if (readUpTo >= messageId || hasBlocked) return;
      const { lang } = await readProfile(tx, userId);
      const { link, receiverName } = await readChat(tx, userId, chatId);
      const body = fill(text[lang], { name: receiverName });
      await pushTo(tx, 'chatPush', [{ userId, lang, link, body, kind: 'message', tag: `chat-${chatId}` }]);
    }),
});
