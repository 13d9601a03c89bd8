import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { ERASED } from '../../platform/db/erased.ts';
import { readRecords } from '../../platform/db/records.ts';
import { chatImages } from './images.ts';

/** Both sides of each of the user's chats. */
export function exportMessages({ db }: Scope, userId: string) {
  return db
    .selectFrom('messages')
    .select((eb) => ['id', 'chatId', eb('senderId', '=', userId).as('isOwn'), 'content', 'lat', 'long', 'sentAt'])
    .where('chatId', 'in', db.selectFrom('chatMembers').select('chatId').where('userId', '=', userId))
    .orderBy('id')
    .execute();
}

export function exportChatReports({ db }: Scope, userId: string) {
  return readRecords(db, {
    chatReports: sql`select id, chat_id, reason, note, opened_at from chat_reports where reporter_id = ${userId}`,
  });
}

export async function listChatImageFiles({ db }: Scope, ownerId: string): Promise<string[]> {
  const rows = await db.selectFrom('chatImages').select('key').where('ownerId', '=', ownerId).execute();
  return rows.map(({ key }) => chatImages.path(key));
}

/** The ids of the voice notes that were sent in chats, for an export that leaves chats out. */
export function selectChatVoiceNoteIds(db: Db) {
  return db.selectFrom('messages').select('voiceNoteId').where('voiceNoteId', 'is not', null);
}

/** Erases what a deleted user sent. The other members' messages stay. */
export async function eraseMessages(tx: Tx, senderId: string): Promise<void> {
  const { db } = tx;
  const ownChats = db.selectFrom('chatMembers').select('chatId').where('userId', '=', senderId);
  await db.selectFrom('chats').select('id').where('id', 'in', ownChats).orderBy('id').forNoKeyUpdate().execute();
  await db
    .updateTable('chats')
    .set({ lastMessageId: sql`(select max(id) from messages where chat_id = chats.id and sender_id <> ${senderId})` })
    .where('id', 'in', ownChats)
    .execute();
  await db.deleteFrom('messages').where('chatId', 'in', ownChats).where('senderId', '=', senderId).execute();
  await eraseImages(tx, senderId);
  await db.updateTable('chatReports').set({ note: null }).where('chatId', 'in', ownChats).execute();
  await db.updateTable('chatReports').set({ reason: ERASED }).where('reporterId', '=', senderId).execute();
}

async function eraseImages(tx: Tx, ownerId: string): Promise<void> {
  const deleted = await tx.db.deleteFrom('chatImages').where('ownerId', '=', ownerId).returning('key').execute();
  await chatImages.discard(
    tx,
    deleted.map(({ key }) => key),
  );
}
