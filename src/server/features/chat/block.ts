import type { Chat } from '../../../contract/chat.ts';
import type { Tx } from '../../platform/context.ts';
import { readChat } from './chat-queries.ts';
import { lockChat, updateSide } from './members.ts';

export async function setBlocked(tx: Tx, userId: string, chatId: number, hasBlocked: boolean): Promise<Chat> {
  await lockChat(tx, userId, chatId);
  await updateSide(tx, userId, chatId).set({ hasBlocked }).execute();
  return readChat(tx, userId, chatId);
}
