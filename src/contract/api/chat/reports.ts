import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant, Nothing, paged } from '../shapes.ts';
import { queueQuery } from '../table-query.ts';
import { Message } from './chat.ts';

const Person = z.object({ id: z.string(), name: z.string(), role: z.string(), phone: z.string().nullable() });

export const ChatReport = z.object({
  id: z.int(),
  reporter: Person,
  reported: Person,
  reason: z.string(),
  openedAt: Instant,
  note: z.string().nullable(),
  closedAt: Instant.nullable(),
});
export type ChatReport = z.output<typeof ChatReport>;

export const ChatReportFilter = queueQuery(['openedAt'], {});
export type ChatReportFilter = z.output<typeof ChatReportFilter>;

export const listReports = endpoint({
  route: 'GET /api/admin/chat-reports',
  summary: 'Open reports of chats, oldest first, or closed ones, newest first',
  access: 'admin',
  permission: 'people',
  query: ChatReportFilter,
  reply: paged(ChatReport),
});

export const getReport = endpoint({
  route: 'GET /api/admin/chat-reports/{id}',
  summary: 'A report, with the 50 messages before it. Each view is logged',
  access: 'admin',
  permission: 'people',
  params: ById,
  reply: ChatReport.extend({ messages: z.array(Message) }),
});

export const closeReport = endpoint({
  route: 'POST /api/admin/chat-reports/{id}/close',
  summary: 'Close a report. The note goes to whoever made it',
  access: 'admin',
  permission: 'people',
  params: ById,
  body: z.object({ note: field.text }),
  reply: Nothing,
});
