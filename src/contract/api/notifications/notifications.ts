import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, ByUserId, Instant, Nothing, paged, PageQuery } from '../shapes.ts';
import { Delivery } from './delivery.ts';

export const Notification = z.object({
  id: z.int(),
  kind: z.string(),
  text: z.string(),
  link: z.string(),
  isRead: z.boolean(),
  createdAt: Instant,
});
export type Notification = z.output<typeof Notification>;

export const NotificationFilter = PageQuery.extend({
  unreadKind: field.optional(field.name).describe('Only the unread ones of this kind'),
});
export type NotificationFilter = z.output<typeof NotificationFilter>;

export const listNotifications = endpoint({
  route: 'GET /api/notifications',
  summary: 'Your notifications, newest first',
  access: 'loggedIn',
  query: NotificationFilter,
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

export const markSeen = endpoint({
  route: 'POST /api/notifications/seen',
  summary: 'Say that you have the page at this `link` open, so that no phone message follows its notifications so far',
  access: 'loggedIn',
  body: z.object({ link: field.address }),
  reply: Nothing,
});

export const Switches = z.object({
  push: z.boolean().describe('Requests, offers and orders, by push'),
  chatPush: z.boolean().describe('Unread messages, by push'),
  email: z.boolean(),
  phone: z.boolean().describe('What needs an answer, by WhatsApp or SMS, when push does not reach you'),
});
export type Switches = z.output<typeof Switches>;

export const NotificationSettings = Switches.extend({
  canEmail: z.boolean().describe('The account has an email'),
  canPhone: z.boolean().describe('The account has a login number, and the site a provider'),
  vapidPublicKey: z.string(),
});
export type NotificationSettings = z.output<typeof NotificationSettings>;

export const getSettings = endpoint({
  route: 'GET /api/notifications/settings',
  summary: 'Your push, mail and phone switches, and the key that a browser needs to subscribe',
  access: 'loggedIn',
  reply: NotificationSettings,
});

export const updateSettings = endpoint({
  route: 'PUT /api/notifications/settings',
  summary: 'Change the switches given, and keep the others',
  access: 'loggedIn',
  body: z.object({
    push: field.optional(field.flag),
    chatPush: field.optional(field.flag),
    email: field.optional(field.flag),
    phone: field.optional(field.flag),
  }),
  reply: NotificationSettings,
});

export const unsubscribe = endpoint({
  route: 'POST /api/notifications/unsubscribe',
  summary:
    "Switch off notices by email, with the token from a mail's List-Unsubscribe header (RFC 8058). A GET changes nothing, and leads to a page that asks",
  access: 'public',
  query: z.object({ token: field.token }),
  // A mail program posts a form, whose one field says nothing that the address does not.
  form: true,
  body: z.object({}),
  reply: Nothing,
});

export const subscribe = endpoint({
  route: 'PUT /api/notifications/web-push',
  summary: "Push to this browser for as long as this login lasts. The body is its subscription's JSON",
  access: 'loggedIn',
  rate: 'post',
  body: z.object({ endpoint: field.pushTarget, keys: z.object({ p256dh: field.name, auth: field.name }) }),
  reply: Nothing,
});

export const setFcmToken = endpoint({
  route: 'PUT /api/notifications/fcm',
  summary: "Replace this login's `fcmToken`",
  access: 'loggedIn',
  rate: 'post',
  body: z.object({ fcmToken: field.pushTarget }),
  reply: Nothing,
});

export const AccountMail = Delivery.extend({ purpose: z.enum(['invited', 'suspended', 'restored']) });
export type AccountMail = z.output<typeof AccountMail>;

export const getAccountMail = endpoint({
  route: 'GET /api/admin/people/{userId}/mail',
  summary: "What became of the last mail that an admin's action sent to this account. Null if none is on record",
  access: 'admin',
  permission: 'people',
  params: ByUserId,
  reply: AccountMail.nullable(),
});

export const sendAccountMailAgain = endpoint({
  route: 'POST /api/admin/people/{userId}/mail',
  summary: 'Send that mail again, if it failed',
  access: 'admin',
  permission: 'people',
  params: ByUserId,
  reply: Nothing,
});
