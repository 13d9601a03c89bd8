import type { Chat } from '../../../contract/api/chat/chat.ts';
import type { Tx } from '../../platform/context.ts';
import { announce } from '../../platform/hub/topic.ts';
import { readChat } from './chat-queries.ts';
import { chatChanged } from './live.ts';
import { lockChat, updateSide } from './members.ts';

export async function setBlocked(tx: Tx, userId: string, chatId: number, hasBlocked: boolean): Promise<Chat> {
  const { otherId } = await lockChat(tx, userId, chatId);
  await updateSide(tx, userId, chatId).set({ hasBlocked }).execute();
  await announce(tx, chatChanged, { chatId, userIds: [userId, otherId] });
  return readChat(tx, userId, chatId);
}
