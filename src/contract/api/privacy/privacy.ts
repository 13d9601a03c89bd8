import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ByUserId, Nothing } from '../shapes.ts';

export const Obstacles = z
  .array(z.enum(['job', 'order', 'debt', 'payable', 'deposit', 'warranty', 'complaint', 'clerk', 'lastAdmin']))
  .describe('What must end before the account can be deleted');
export type Obstacles = z.output<typeof Obstacles>;

export const exportOwnData = endpoint({
  route: 'GET /api/Account/export',
  summary: 'All that is kept about you, as a zip of data.json and your pictures and recordings',
  access: 'loggedIn',
  rate: 'export',
  reply: 'archive',
});

export const getObstacles = endpoint({
  route: 'GET /api/Account/deletion',
  summary: 'Whether your account can be deleted now',
  access: 'loggedIn',
  reply: z.object({ obstacles: Obstacles }),
});

export const deleteOwnAccount = endpoint({
  route: 'POST /api/Account/deletion',
  summary:
    'Delete your account for good. Its jobs and orders stay, without your personal details. It needs your password, or else a call to POST /api/Account/confirmation first',
  access: 'loggedIn',
  body: z.object({ password: field.password.optional() }),
  reply: Nothing,
});

export const exportPerson = endpoint({
  route: 'GET /api/admin/people/{userId}/export',
  summary: "A suspended person's data, for when they ask for it and cannot log in. It leaves out their chats",
  access: 'admin',
  permission: 'personalData',
  params: ByUserId,
  reply: 'archive',
});

export const deletePerson = endpoint({
  route: 'DELETE /api/admin/people/{userId}',
  summary: "Delete a suspended account. A worker's ID number still cannot be used again",
  access: 'admin',
  permission: 'personalData',
  params: ByUserId,
  reply: Nothing,
});

export const HeldId = z.object({
  state: z
    .enum(['none', 'held', 'barred'])
    .describe('`held`: the worker deleted the account while reported, and the number is freed once no report is open'),
});
export type HeldId = z.output<typeof HeldId>;

export const getHeldId = endpoint({
  route: 'GET /api/admin/people/{userId}/held-id',
  summary: "What has become of a deleted worker's ID number",
  access: 'admin',
  permission: 'people',
  params: ByUserId,
  reply: HeldId,
});

export const barHeldId = endpoint({
  route: 'POST /api/admin/people/{userId}/held-id/bar',
  summary: 'Keep a held ID number from ever registering again',
  access: 'admin',
  permission: 'people',
  params: ByUserId,
  reply: Nothing,
});
