import { z } from 'zod';
import { verificationStatuses } from '../../rules/lifecycles/verification.ts';
import { pageNames } from '../../rules/page-names.ts';
import { staffRoles } from '../../rules/staff.ts';
import { Role } from '../accounts/accounts.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Obstacles } from '../privacy/privacy.ts';
import { ByUserId, CityCode, Instant, paged } from '../shapes.ts';
import { datedTableQuery, tradeAndDistrict } from '../table-query.ts';
import { Reach } from '../workers/workers.ts';
import { NumberClaim } from './numbers.ts';

export const PersonSummary = z.object({
  id: z.string(),
  role: Role,
  staffRole: z.enum(staffRoles).nullable(),
  name: z.string(),
  email: z.string().describe('Empty if the account has none'),
  phone: z.string().nullable(),
  loginPhone: z.string().nullable(),
  profileImage: z.string().nullable(),
  city: CityCode.nullable(),
  area: z.string().nullable(),
  areaName: z.string().nullable().describe("A worker's home district, or else the area that was typed"),
  serviceIds: z.array(z.int()).describe("A worker's trades, the main one first"),
  rating: z.number().nullable(),
  verification: z.enum(verificationStatuses).nullable().describe('Null for all but workers'),
  suspension: z.object({ reason: z.string(), at: Instant }).nullable(),
  createdAt: Instant,
});
export type PersonSummary = z.output<typeof PersonSummary>;

export const Person = PersonSummary.extend({
  requestCount: z.int().describe('The requests that a customer posted, or that a worker was booked for'),
  openRequestCount: z.int(),
  orderCount: z.int(),
  reportCount: z.int().describe("Reports of this person's chats, ratings and promotions"),
  reach: Reach.nullable(),
  owed: z.number().optional().describe('Only for owners'),
  consents: z.array(z.object({ page: z.enum(pageNames), version: z.int(), at: Instant })),
  obstacles: Obstacles.optional().describe('Only for owners, who alone can delete an account'),
  claims: z.array(NumberClaim),
});
export type Person = z.output<typeof Person>;

export const PeopleFilter = datedTableQuery(['createdAt', 'name', 'rating'], {
  ...tradeAndDistrict,
  q: field.optional(field.searchText).describe('Part of a name, an email or a phone'),
  show: field.optional(field.oneOf([...Role.options, 'suspended', 'claimed'])),
});
export type PeopleFilter = z.output<typeof PeopleFilter>;

export const listPeople = endpoint({
  route: 'GET /api/admin/people',
  summary:
    "Accounts, newest first. Only an owner gets the staff among them. `from` and `to` are days of joining. A district is a worker's home, or where a customer has posted a request",
  access: 'admin',
  permission: 'people',
  query: PeopleFilter,
  reply: paged(PersonSummary),
});

const ofPerson = { access: 'admin', permission: 'people', params: ByUserId, reply: Person } as const;

export const getPerson = endpoint({ route: 'GET /api/admin/people/{userId}', summary: 'An account', ...ofPerson });

export const suspend = endpoint({
  route: 'POST /api/admin/people/{userId}/suspend',
  summary:
    "End an account's logins and tell it. A worker's offers are withdrawn and the requests booked with that worker are reopened; a customer's requests are cancelled",
  body: z.object({ reason: field.text }),
  ...ofPerson,
});

export const restore = endpoint({
  route: 'POST /api/admin/people/{userId}/restore',
  summary: 'Let a suspended account log in again',
  ...ofPerson,
});
