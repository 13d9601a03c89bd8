// A message is pushed only when it stays unread, and a run of them makes one push.
import { after, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { fill } from '../../../contract/rules/lang.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { readProfile } from '../accounts/queries.ts';
import { pushTo } from '../notifications/push-to.ts';
import { readChat } from './chat-queries.ts';
import { readSide, updateSide } from './members.ts';

const PATIENCE_MS = 10_000;
/** Or until she reads the chat. */
const QUIET_FOR = 10 * MINUTE;

/** Not what it says, which would show on a lock screen. */
const text = { ar: 'رسالة جديدة من {name}', en: 'A new message from {name}' };

interface Unread {
  userId: string;
  chatId: number;
  messageId: number;
}

/** `quietUntil` is hers, as read under the chat's lock. */
export async function pushIfUnread(tx: Tx, unread: Unread, quietUntil: Date | null): Promise<void> {
  if (quietUntil && quietUntil > tx.now) return;
  await updateSide(tx, unread.userId, unread.chatId)
    .set({ quietUntil: after(tx.now, QUIET_FOR) })
    .execute();
  await tx.enqueue(pushUnread, unread, PATIENCE_MS);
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
