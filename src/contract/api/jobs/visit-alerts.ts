import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant, paged } from '../shapes.ts';
import { queueQuery, tradeAndDistrict } from '../table-query.ts';

/** The worker raises the first two, and the customer the others. */
export const alertKinds = ['runningLate', 'nobodyHome', 'workerLate', 'workerAbsent'] as const;
export type AlertKind = (typeof alertKinds)[number];

const rulings = ['handled', 'unfounded'] as const;
const outcomes = [...rulings, 'arrived', 'overtaken'] as const;
export type AlertOutcome = (typeof outcomes)[number];

export const VisitAlert = z.object({
  id: z.int(),
  kind: z.enum(alertKinds),
  requestId: z.int(),
  jobId: z.int(),
  serviceId: z.int(),
  areaName: z.string().describe("The job's district, or else the area that was typed"),
  customerName: z.string(),
  workerName: z.string(),
  startsAt: Instant.describe('The appointment that it is about'),
  raisedAt: Instant,
  outcome: z
    .enum(outcomes)
    .nullable()
    .describe('It closes by itself as `arrived`, or as `overtaken` when the job moves or ends'),
  closedAt: Instant.nullable(),
});
export type VisitAlert = z.output<typeof VisitAlert>;

export const AlertFilter = queueQuery(['raisedAt', 'startsAt', 'customer', 'worker'], {
  ...tradeAndDistrict,
  q: field.optional(field.searchText).describe("Its request's number, or part of either side's name or phone"),
});
export type AlertFilter = z.output<typeof AlertFilter>;

export const listVisitAlerts = endpoint({
  route: 'GET /api/admin/visit-alerts',
  summary: 'Reports of lateness and absence: the open ones, oldest first, or the closed ones, newest first',
  access: 'admin',
  permission: 'requests',
  query: AlertFilter,
  reply: paged(VisitAlert),
});

export const getVisitAlert = endpoint({
  route: 'GET /api/admin/visit-alerts/{id}',
  summary: 'A report of lateness or absence',
  access: 'admin',
  permission: 'requests',
  params: ById,
  reply: VisitAlert,
});

export const closeVisitAlert = endpoint({
  route: 'POST /api/admin/visit-alerts/{id}/close',
  summary: 'Take a report off the list. An absence that is `unfounded` does not count against the worker',
  access: 'admin',
  permission: 'requests',
  params: ById,
  body: z.object({ outcome: field.oneOf(rulings) }),
  reply: VisitAlert,
});
