import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import { ERASED } from '../../platform/db/erased.ts';
import { eraseImages } from './images.ts';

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
