import type { Message } from '../api/chat/chat.ts';
import type { Notification } from '../api/notifications/notifications.ts';

export const HUB_PATH = '/hubs/chat';

/** What the server sends, each with its one argument. */
export interface HubEvents {
  /** A list is messages to merge. A number is a chat to read again. */
  ReceiveMessages: Message[] | number;
  ReceiveNotification: Notification;
  /** You have read some of this chat, here or on another device. */
  ChatRead: number;
  /** Anything may have been missed. */
  Refetch: undefined;
}
