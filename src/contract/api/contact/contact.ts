import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Delivery } from '../notifications/delivery.ts';
import { ById, Instant, Nothing, paged } from '../shapes.ts';
import { queueQuery } from '../table-query.ts';

export const ContactForm = z
  .object({
    name: field.name,
    phone: field.optional(field.contactPhone),
    email: field.optional(field.email),
    message: field.text,
  })
  .refine(({ phone, email }) => phone ?? email, { ...field.problem('wayToAnswer'), path: ['phone'], when: () => true });
export type ContactForm = z.output<typeof ContactForm>;

export const sendContactMessage = endpoint({
  route: 'POST /api/contact',
  summary: 'Write to the operator, giving a phone or an email for the answer',
  access: 'public',
  body: ContactForm,
  reply: Nothing,
});

export const ContactMessage = z.object({
  id: z.int(),
  name: z.string(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  message: z.string(),
  createdAt: Instant,
  answer: z.string().nullable(),
  isMailed: z
    .boolean()
    .describe(
      'Whether it was closed with an answer by mail. If not, the answer is a note for the admins, or has failed',
    ),
  delivery: Delivery.nullable().describe('What became of the last answer by mail. Null if none is on record'),
  closedAt: Instant.nullable(),
});
export type ContactMessage = z.output<typeof ContactMessage>;

export const ContactFilter = queueQuery(['createdAt', 'name'], {});
export type ContactFilter = z.output<typeof ContactFilter>;

export const listContactMessages = endpoint({
  route: 'GET /api/admin/contact-messages',
  summary: 'Open messages from the contact form, oldest first, or closed ones, newest first',
  access: 'admin',
  permission: 'messages',
  query: ContactFilter,
  reply: paged(ContactMessage),
});

export const getContactMessage = endpoint({
  route: 'GET /api/admin/contact-messages/{id}',
  summary: 'A message from the contact form',
  access: 'admin',
  permission: 'messages',
  params: ById,
  reply: ContactMessage,
});

export const ContactAnswer = z.object({ answer: field.optional(field.text), isMailed: field.optional(field.flag) });
export type ContactAnswer = z.output<typeof ContactAnswer>;

export const closeContactMessage = endpoint({
  route: 'POST /api/admin/contact-messages/{id}/close',
  summary:
    'Close a message. With isMailed, the answer is queued for its sender. If that mail fails, the message opens again',
  access: 'admin',
  permission: 'messages',
  params: ById,
  body: ContactAnswer,
  reply: Nothing,
});
