// A member of staff is removed, restored and deleted through the routes for any account, in `people.ts` and `privacy.ts`.
import { z } from 'zod';
import { staffRoles } from '../../rules/staff.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ByUserId, Instant } from '../shapes.ts';
import { Person } from './people.ts';

export const StaffMember = z.object({
  id: z.string(),
  name: z.string(),
  email: z.string(),
  staffRole: z.enum(staffRoles),
  isRemoved: z.boolean().describe('The account is suspended'),
  hasTotp: z.boolean(),
  createdAt: Instant,
});
export type StaffMember = z.output<typeof StaffMember>;

const forOwners = { access: 'admin', permission: 'staff' } as const;

export const listStaff = endpoint({
  ...forOwners,
  route: 'GET /api/admin/admins',
  summary: 'The staff, by role and name. Those who were removed come last',
  reply: z.array(StaffMember),
});

export const Invitation = z.object({
  name: field.name,
  email: field.email,
  staffRole: field.optional(field.oneOf(staffRoles)).describe('The default is `owner`'),
});
export type Invitation = z.output<typeof Invitation>;

export const addAdmin = endpoint({
  ...forOwners,
  route: 'POST /api/admin/admins',
  summary: 'Add a member of staff, who is mailed how to set a password',
  body: Invitation,
  reply: Person,
});

export const RoleChange = z.object({ staffRole: field.oneOf(staffRoles), seen: field.seen });
export type RoleChange = z.output<typeof RoleChange>;

export const changeRole = endpoint({
  ...forOwners,
  route: 'PUT /api/admin/admins/{userId}',
  summary: "Change someone else's role. It holds at once, for open logins too",
  params: ByUserId,
  body: RoleChange,
  reply: Person,
});
