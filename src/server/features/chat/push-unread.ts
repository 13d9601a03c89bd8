// A message is pushed only when it stays unread, and a run of them makes one push.
import { after } from '../../../contract/cairo-time.ts';
import { fill } from '../../../contract/lang.ts';
import type { Tx } from '../../platform/context.ts';
import { defineJob, type Job } from '../../platform/jobs/jobs.ts';
import { readProfile } from '../accounts/queries.ts';
import { pushTo } from '../notifications/push-to.ts';
import { readChat } from './chat-queries.ts';
import { lockChat, updateSide } from './members.ts';

const PATIENCE_MS = 10_000;

/** Not what it says, which would show on a lock screen. */
const text = { ar: 'رسالة جديدة من {name}', en: 'A new message from {name}' };

interface Side {
  userId: string;
  chatId: number;
}

/** The caller has locked the chat. */
export async function pushIfUnread(tx: Tx, userId: string, chatId: number): Promise<void> {
  const { numUpdatedRows } = await updateSide(tx, userId, chatId)
    .set({ isPushDue: true })
    .where('isPushDue', 'is', false)
    .executeTakeFirst();
  if (numUpdatedRows > 0n) await tx.enqueue(pushUnread, { userId, chatId }, PATIENCE_MS);
}

export const pushUnread: Job<Side> = defineJob<Side>({
  name: 'push-unread',
  run: ({ transaction }, { userId, chatId }) =>
    transaction(async (tx) => {
      const { otherId, readUpTo, hasBlocked } = await lockChat(tx, userId, chatId);
      const oldest = await tx.db
        .selectFrom('messages')
        .select('sentAt')
        .where((eb) => eb.and({ chatId, senderId: otherId }))
        .where('id', '>', readUpTo)
        .orderBy('id')
        .limit(1)
        .executeTakeFirst();
      // She has read the one that this job was for, and may be about to read a later one.
      if (oldest && after(oldest.sentAt, PATIENCE_MS) > tx.now)
        return tx.enqueue(pushUnread, { userId, chatId }, PATIENCE_MS);

      await updateSide(tx, userId, chatId).set({ isPushDue: false }).execute();
      if (!oldest || hasBlocked) return;
      const [{ lang }, { link, receiverName }] = [await readProfile(tx, userId), await readChat(tx, userId, chatId)];
      const body = fill(text[lang], { name: receiverName });
      await pushTo(tx, 'chatPush', [{ userId, lang, link, body, kind: 'message', tag: `chat-${chatId}` }]);
    }),
});
