import { z } from 'zod';
import { browsers, systems } from '../../rules/logins.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Nothing } from '../shapes.ts';

export const OpenLogin = z.object({
  id: z.string(),
  browser: z.enum(browsers).nullable(),
  system: z.enum(systems).nullable(),
  startedAt: z.string().nullable().describe('Null if it began before starts were recorded'),
  lastUsedAt: z.string().describe('Up to an hour early'),
  isCurrent: z.boolean().describe('It is the login that made this call'),
});
export type OpenLogin = z.output<typeof OpenLogin>;

export const listOwnLogins = endpoint({
  route: 'GET /api/Account/logins',
  summary: 'Your open logins: this one, then the most recently used',
  access: 'loggedIn',
  reply: z.array(OpenLogin),
});

export const endOwnLogin = endpoint({
  route: 'DELETE /api/Account/logins/{loginId}',
  summary: 'End one of your logins',
  access: 'loggedIn',
  params: z.object({ loginId: field.token }),
  reply: Nothing,
});

export const endOwnOtherLogins = endpoint({
  route: 'DELETE /api/Account/logins',
  summary: 'End all your logins but this one',
  access: 'loggedIn',
  reply: Nothing,
});

const anyones = { access: 'admin', permission: 'logins', params: z.object({ userId: field.uuid }) } as const;

export const listPersonLogins = endpoint({
  ...anyones,
  route: 'GET /api/admin/people/{userId}/logins',
  summary: "A person's open logins",
  reply: z.array(OpenLogin),
});

export const endPersonLogin = endpoint({
  ...anyones,
  route: 'DELETE /api/admin/people/{userId}/logins/{loginId}',
  summary: "End one of a person's logins",
  params: anyones.params.extend({ loginId: field.token }),
  reply: Nothing,
});

export const endPersonLogins = endpoint({
  ...anyones,
  route: 'DELETE /api/admin/people/{userId}/logins',
  summary: "End all of a person's logins. The one that makes this call stays",
  reply: Nothing,
});
