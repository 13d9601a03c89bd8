// These check nobody's membership. Their callers do.
import { Message } from '../../../contract/chat.ts';
import { limits } from '../../../contract/limits.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { avatarUrl } from '../accounts/avatars.ts';
import { toVoiceNote, voiceNoteIn } from '../voice/voice-notes.ts';
import { imageUrl } from './images.ts';
import { shownName } from './members.ts';

function selectMessages(db: Db) {
  return db
    .selectFrom('messages')
    .innerJoin('users', 'users.id', 'messages.senderId')
    .innerJoin('chatMembers as sender', (join) =>
      join.onRef('sender.userId', '=', 'messages.senderId').onRef('sender.chatId', '=', 'messages.chatId'),
    )
    .innerJoin('chatMembers as reader', (join) =>
      join.onRef('reader.userId', '=', 'sender.otherId').onRef('reader.chatId', '=', 'messages.chatId'),
    )
    .leftJoin('chatImages', 'chatImages.key', 'messages.imageKey')
    .selectAll('messages')
    .select(['name', 'role', 'avatarKey', 'reader.readUpTo', 'width', 'height'])
    .select(voiceNoteIn('messages.voiceNoteId').as('voiceNote'));
}

type Row = Awaited<ReturnType<ReturnType<typeof selectMessages>['executeTakeFirstOrThrow']>>;

/** Parsed, since the hub sends it as it is. */
function toMessage(scope: Scope, row: Row): Message {
  const { imageKey, width, height, voiceNote } = row;
  return Message.parse({
    ...row,
    senderName: shownName(row),
    senderProfilePicture: avatarUrl(row.avatarKey),
    fileBase64: imageKey && imageUrl(scope, imageKey, 'large'),
    thumbnail: imageKey && { url: imageUrl(scope, imageKey, 'small'), width, height },
    voiceNote: toVoiceNote(scope, voiceNote),
    sentAt: row.sentAt.toISOString(),
    isRead: row.id <= row.readUpTo,
  });
}

export async function readMessage(scope: Scope, id: number): Promise<Message> {
  return toMessage(scope, await selectMessages(scope.db).where('messages.id', '=', id).executeTakeFirstOrThrow());
}

/** Oldest first. */
export async function readHistory(scope: Scope, chatId: number, before = Number.MAX_SAFE_INTEGER): Promise<Message[]> {
  const rows = await selectMessages(scope.db)
    .where('messages.chatId', '=', chatId)
    .where('messages.id', '<', before)
    .orderBy('messages.id', 'desc')
    .limit(limits.messagesAtOnce)
    .execute();
  return rows.toReversed().map((row) => toMessage(scope, row));
}
