// The day board: who is where on one day, and which requests are at risk now.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Instant, paged, PageQuery } from '../shapes.ts';
import { Candidate, Reason } from './dispatch.ts';

const Span = z.object({ startsAt: Instant, endsAt: Instant });

const Work = z.object({
  requestId: z.int(),
  serviceId: z.int(),
  description: z.string().describe('Empty when a voice note stands in for it'),
  areaName: z.string(),
});

const TradeAndCity = PageQuery.extend({ serviceId: field.optional(field.id), city: field.optional(field.city) });

export const BoardVisit = Span.extend({
  ...Work.shape,
  state: z
    .enum(['waiting', 'booked', 'onTheWay', 'late', 'arrived', 'done'])
    .describe("`waiting` is an assignment, or a lower price, that awaits the worker's yes"),
  expectedAt: Instant.describe('The start, or a later time that the worker has promised'),
});
export type BoardVisit = z.output<typeof BoardVisit>;

export const BoardWorker = z.object({
  id: z.string(),
  name: z.string(),
  profileImage: z.string().nullable(),
  serviceIds: z.array(z.int()),
  hours: z.array(Span).nullable().describe('Empty on a day off, and null for a worker who has set none'),
  visits: z.array(BoardVisit).describe('All of the day, whatever their trade or place'),
});
export type BoardWorker = z.output<typeof BoardWorker>;

export const Board = paged(BoardWorker).extend({
  day: z.string(),
  ...Span.shape,
  visitCount: z.int().describe("Of all the pages' workers, without the assignments that wait"),
});
export type Board = z.output<typeof Board>;

export const BoardFilter = TradeAndCity.extend({
  day: field.optional(field.day).describe('Today by default'),
  q: field.optional(field.searchText).describe("Part of a worker's name or phone"),
  firstWorkerId: field.optional(field.uuid).describe('This worker comes first, whatever the trade and governorate'),
});
export type BoardFilter = z.output<typeof BoardFilter>;

export const getBoard = endpoint({
  route: 'GET /api/admin/board',
  summary:
    "Workers with one day's hours and visits. Those who are late or have been asked come first, then the busiest",
  access: 'admin',
  permission: 'requests',
  query: BoardFilter,
  reply: Board,
});

const Contact = z.object({ name: z.string(), phone: z.string().nullable() });

export const Risk = Work.extend({
  id: z.string(),
  kind: z.enum(['urgentCall', 'workerLate', 'assignment', 'lostWorker', 'materials', 'noOffer']),
  cause: z
    .enum([
      'reportedAbsent',
      'reportedLate',
      'promisedLater',
      'notArrived',
      'atAnotherVisit',
      'notSetOff',
      'slotAfterVisit',
      'slotMissed',
      'unpaid',
      'notDelivered',
    ])
    .nullable()
    .describe('Why a worker or materials are late. The other kinds have a `reason`'),
  reason: Reason.nullable(),
  since: Instant.describe('When the wait began, the worker is due, or the materials are to be there'),
  hasEnded: z.boolean().describe('It is an urgent call that no longer rings'),
  isBooked: z.boolean(),
  picture: z.string().nullable().describe('Of its first item from the menu'),
  startsAt: Instant,
  orderId: z.int().nullable().describe('Of the materials'),
  customer: Contact,
  worker: Contact.nullable().describe('The booked worker, or the one whom a direct request names'),
  assignment: Contact.extend({ status: z.enum(['waiting', 'overdue', 'declined', 'lapsed']) }).nullable(),
  suggested: Candidate.nullable(),
});
export type Risk = z.output<typeof Risk>;

export const RiskFilter = TradeAndCity;
export type RiskFilter = z.output<typeof RiskFilter>;

export const listRisks = endpoint({
  route: 'GET /api/admin/board/risks',
  summary: 'The requests that are at risk now, most pressing first. A page has 10 at most',
  access: 'admin',
  permission: 'requests',
  query: RiskFilter,
  reply: paged(Risk),
});
