import { z } from 'zod';
import { endpoint } from './endpoint.ts';
import { ById, Instant, Nothing, paged, PageQuery } from './shapes.ts';

export const Notification = z.object({
  id: z.int(),
  kind: z.string(),
  text: z.string(),
  link: z.string(),
  isRead: z.boolean(),
  createdAt: Instant,
});
export type Notification = z.output<typeof Notification>;

export const listNotifications = endpoint({
  route: 'GET /api/notifications',
  summary: 'Your notifications, newest first',
  access: 'loggedIn',
  query: PageQuery,
  reply: paged(Notification),
});

export const countUnread = endpoint({
  route: 'GET /api/notifications/unread-count',
  summary: 'How many of your notifications are unread',
  access: 'loggedIn',
  reply: z.object({ count: z.int() }),
});

export const markRead = endpoint({
  route: 'POST /api/notifications/{id}/read',
  summary: 'Mark a notification as read',
  access: 'loggedIn',
  params: ById,
  reply: Nothing,
});

export const markAllRead = endpoint({
  route: 'POST /api/notifications/read-all',
  summary: 'Mark all your notifications as read',
  access: 'loggedIn',
  reply: Nothing,
});
