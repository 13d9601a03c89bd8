import { z } from 'zod';
import { auditAreaNames } from '../../rules/audit-actions.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Instant, paged } from '../shapes.ts';
import { datedTableQuery } from '../table-query.ts';

export const Attention = z.object({
  ids: z.int(),
  faces: z.int().describe("Approved workers' photos that wait to be compared with the ID"),
  cases: z.int(),
  visitAlerts: z.int().describe('Reports that someone is late or absent'),
  chatReports: z.int(),
  flags: z.int(),
  messages: z.int(),
  claims: z.int().describe('Accounts whose number someone has claimed'),
  untakenCalls: z.int().describe('Urgent calls that still have no worker, and that the admins have been alerted to'),
  strandedBookings: z.int().describe('Menu jobs that have lost their worker, and have no other yet'),
  unansweredRequests: z.int().describe('Pending for two hours or more, with no offer to choose'),
  atRisk: z.int().describe('What the day board lists as at risk. It includes some of the counts above'),
  toShip: z.int(),
  transfers: z.int(),
  returns: z.int(),
  refunds: z.int(),
  commissionReceipts: z.int(),
  overdueRuns: z.int().describe("Couriers' runs whose day has passed, and that are not closed"),
  lowStock: z.int(),
});
export type Attention = z.output<typeof Attention>;

export const getAttention = endpoint({
  route: 'GET /api/admin/attention',
  summary: "How many things of each kind wait. It has only the kinds that the caller's role deals with",
  access: 'admin',
  permission: 'overview',
  reply: Attention.partial(),
});

export const Checklist = z.object({
  isHidden: z.boolean(),
  steps: z.object({
    mail: z.boolean(),
    phones: z.boolean().describe('A provider has taken a test message. With none set, email is the only way to log in'),
    contacts: z.boolean(),
    menu: z.boolean().describe('Customers can see at least one item of the menu'),
    categories: z.boolean(),
    shipping: z.boolean(),
    deliveryTimes: z.boolean().describe('The delivery schedule has a part of the day'),
    transfers: z.boolean(),
    legal: z.boolean(),
    worker: z.boolean(),
    hours: z.boolean().describe('An approved worker has hours, and takes menu jobs'),
    security: z.boolean().describe('Strict staff security is on'),
  }),
});
export type Checklist = z.output<typeof Checklist>;

export const getChecklist = endpoint({
  route: 'GET /api/admin/checklist',
  summary: "Which steps of a new site's launch are done",
  access: 'admin',
  permission: 'settings',
  reply: Checklist,
});

const steps = ['day', 'week', 'month'] as const;
export type Step = (typeof steps)[number];

export const Measures = z.object({
  requests: z.int().describe('Requests posted'),
  fillPercent: z
    .int()
    .nullable()
    .describe('The share of requests that were booked or completed, among those posted that are no longer pending'),
  minutesToFirstOffer: z.number().nullable().describe('The median, among the posted requests that have had an offer'),
  sales: z.number().describe('Money received for orders, less what was refunded of it'),
  labour: z.number().describe('The labour price of the jobs completed'),
  commission: z.number(),
  couponCredit: z.number().describe("The part of that labour which the site pays, for customers' coupons"),
});
export type Measures = z.output<typeof Measures>;

export const Trends = z.object({
  total: Measures,
  periods: z.array(Measures.extend({ firstDay: z.string() })),
});
export type Trends = z.output<typeof Trends>;

export const getTrends = endpoint({
  route: 'GET /api/admin/trends',
  summary: 'The last 14 days, 12 weeks or 12 months, in Cairo time, oldest first. Weeks start on Saturday',
  access: 'admin',
  permission: 'reports',
  query: z.object({ step: field.optional(field.oneOf(steps)) }),
  reply: Trends,
});

export const AuditEntry = z.object({
  id: z.int(),
  action: z.string(),
  actor: z.object({ id: z.string(), name: z.string() }),
  subject: z.string(),
  subjectName: z.string().nullable().describe("The subject's name, when the subject is a person"),
  details: z.record(z.string(), z.unknown()),
  at: Instant,
});
export type AuditEntry = z.output<typeof AuditEntry>;

export const AuditFilter = datedTableQuery(['at'], {
  area: field.optional(field.oneOf(auditAreaNames)),
  userId: field.optional(field.uuid).describe('Only the actions by this user, or on this user'),
});
export type AuditFilter = z.output<typeof AuditFilter>;

export const listAudit = endpoint({
  route: 'GET /api/admin/audit',
  summary: "Every admin's action, and people's exports and deletions of their own data, newest first",
  access: 'admin',
  permission: 'audit',
  query: AuditFilter,
  reply: paged(AuditEntry),
});
