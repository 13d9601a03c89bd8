import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, ByUserId, Instant, Nothing, paged, PageQuery } from '../shapes.ts';

export const StaffNote = z.object({
  id: z.int(),
  text: z.string(),
  author: z.object({ id: z.string(), name: z.string() }),
  createdAt: Instant,
  isRemovable: z.boolean().describe('The reader wrote it, or is an owner'),
});
export type StaffNote = z.output<typeof StaffNote>;

const listing = { access: 'admin', query: PageQuery, reply: paged(StaffNote) } as const;
const adding = {
  access: 'admin',
  idempotent: true,
  body: z.object({ text: field.staffNote }),
  reply: z.object({ id: z.int() }),
} as const;
const onPerson = { permission: 'notes', params: ByUserId } as const;
const onRequest = { permission: 'requests', params: ById } as const;

export const listPersonNotes = endpoint({
  route: 'GET /api/admin/people/{userId}/notes',
  summary: "The staff's notes on a person, newest first. A verifier reaches only those on workers",
  ...listing,
  ...onPerson,
});

export const addPersonNote = endpoint({
  route: 'POST /api/admin/people/{userId}/notes',
  summary: "Leave a note on a person. It shows to staff alone, and is in that person's export",
  ...adding,
  ...onPerson,
});

export const listRequestNotes = endpoint({
  route: 'GET /api/admin/requests/{id}/notes',
  summary: "The staff's notes on a request and its jobs, newest first",
  ...listing,
  ...onRequest,
});

export const addRequestNote = endpoint({
  route: 'POST /api/admin/requests/{id}/notes',
  summary: 'Leave a note on a request, for staff alone',
  ...adding,
  ...onRequest,
});

export const removeNote = endpoint({
  route: 'DELETE /api/admin/notes/{id}',
  summary: 'Remove a note. Only its author or an owner may',
  access: 'admin',
  permission: 'notes',
  params: ById,
  reply: Nothing,
});
