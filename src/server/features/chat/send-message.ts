import type { NewMessage } from '../../../contract/api/chat/chat.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { announce } from '../../platform/hub/topic.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { claimVoiceNote } from '../media/voice-notes.ts';
import { claimImage } from './images.ts';
import { messageSent } from './live.ts';
import { lockChat } from './members.ts';
import { pushIfUnread } from './push-unread.ts';

const findSent = precompile(
  (db, { chatId, senderId, clientId }: Blanks<{ chatId: number; senderId: string; clientId: string }>) =>
    db
      .selectFrom('messages')
      .select('id')
      .where((eb) => eb.and({ chatId, senderId, clientId })),
);

const setLatest = precompile((db, { chatId, id }: Blanks<{ chatId: number; id: number }>) =>
  db.updateTable('chats').set({ lastMessageId: id }).where('id', '=', chatId),
);

/** Returns the message's id. Sending the same `clientId` again returns the first message, and notifies nobody. */
export async function sendMessage(tx: Tx, sender: Actor, input: NewMessage): Promise<number> {
  const { chatId, senderId, receiverId, text = '', image, clientId } = input;
  if (senderId !== sender.id) throw new Refusal('auth.forbidden');
  const side = await lockChat(tx, senderId, chatId);
  if (receiverId !== side.otherId) throw badField('receiverId', 'invalid');

  const [earlier] = clientId ? await findSent(tx, { chatId, senderId, clientId }) : [];
  if (earlier) return earlier.id;

  if (side.hasBlocked || side.isBlocked) throw new Refusal('chat.blocked');
  if (side.isGone) throw new Refusal('account.closed');
  const place = placeIn(input);
  if (!text && !image && !place && !input.voiceNoteId) throw new Refusal('chat.emptyMessage');
  if (image) await claimImage(tx, senderId, image);
  const voiceNoteId = await claimVoiceNote(tx, senderId, input.voiceNoteId);

  const { id } = await tx.db
    .insertInto('messages')
    .values({ chatId, senderId, clientId, content: text, imageKey: image, voiceNoteId, ...place, sentAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await setLatest(tx, { chatId, id });
  await announce(tx, messageSent, { id, userIds: [senderId, receiverId] });
  await pushIfUnread(tx, { userId: receiverId, chatId, messageId: id }, side.theirQuietUntil);
  return id;
}

function placeIn({ lat, long }: NewMessage): { lat: number; long: number } | undefined {
  // Some clients cannot send null, and send 0, 0 for no location. That point is in the ocean.
  if (!lat && !long) return undefined;
  if (lat === undefined || long === undefined) throw badField(lat === undefined ? 'lat' : 'long', 'required');
  return { lat, long };
}
