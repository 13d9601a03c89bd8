import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { defineTopic } from '../../platform/hub/topic.ts';
import { readMessage } from './message-queries.ts';

export const messageSent = defineTopic<{ id: number; userIds: string[] }>({
  name: 'message',
  async deliver(context, clients, { id, userIds }) {
    if (userIds.some(clients.has)) clients.send(userIds, 'ReceiveMessages', [await readMessage(context, id)]);
  },

  /** Sends the id of each recently active chat, so that clients which know only `ReceiveMessages` load it again. */
  async catchUp({ db, now }, clients) {
    const sides = await db
      .selectFrom('chatMembers')
      .innerJoin('chats', 'chats.id', 'chatMembers.chatId')
      .innerJoin('messages', 'messages.id', 'chats.lastMessageId')
      .select(['userId', 'chatMembers.chatId'])
      .where((eb) => eb('userId', '=', eb.fn.any(eb.val(clients.userIds()))))
      .where('sentAt', '>', after(now, -DAY))
      .execute();
    for (const { userId, chatId } of sides) clients.send([userId], 'ReceiveMessages', chatId);
  },
});

export const chatRead = defineTopic<{ chatId: number; readerId: string; otherId: string }>({
  name: 'read',
  deliver(_context, clients, { chatId, readerId, otherId }) {
    clients.send([otherId], 'ReceiveMessages', chatId);
    clients.send([readerId], 'ChatRead', chatId);
  },
});

export const chatChanged = defineTopic<{ chatId: number; userIds: string[] }>({
  name: 'chat',
  deliver: (_context, clients, { chatId, userIds }) => clients.send(userIds, 'ReceiveMessages', chatId),
});
