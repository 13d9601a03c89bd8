import type { Message } from '../api/chat/chat.ts';
import type { Notification } from '../api/notifications/notifications.ts';

export const HUB_PATH = '/hubs/chat';

/** What the server sends, each with its one argument. */
export interface HubEvents {
  /** Either a list of messages to merge, or the id of a chat to fetch again. */
  ReceiveMessages: Message[] | number;
  ReceiveNotification: Notification;
  /** You have read some of this chat, here or on another device. */
  ChatRead: number;
  /** Events may have been missed, so fetch everything again. */
  Refetch: undefined;
}
