// What lies ahead of a user, and what waits for an answer. The home pages and the top of a chat show it.
import { z } from 'zod';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Visit } from '../jobs/jobs.ts';
import { Worker } from '../workers/workers.ts';
import { Offer } from './offers.ts';
import { RequestSummary } from './requests.ts';

export const DayVisit = Visit.extend({
  isDone: z
    .boolean()
    .describe("The worker has reported it finished, or its job is completed, or it is a project's day that is over"),
  request: RequestSummary,
});
export type DayVisit = z.output<typeof DayVisit>;

export const WorkerDay = z.object({
  date: z.string(),
  today: z.string(),
  visits: z.array(DayVisit).describe('Those that start on this day, in order. A price must be confirmed to count'),
  total: z
    .number()
    .describe("The labour of their jobs, before commission. Of a project's, only the stages that end that day"),
  overdue: z.array(DayVisit).describe("The unfinished visits of earlier days. Only today's answer has them"),
  assigned: z.array(RequestSummary).describe('The requests that staff have asked the worker to take, on any day'),
  daysAhead: z.array(z.object({ date: z.string(), count: z.int() })).describe('The days after today that have visits'),
});
export type WorkerDay = z.output<typeof WorkerDay>;

export const getWorkerDay = endpoint({
  route: 'GET /api/agenda/day',
  summary: "A worker's visits on one day in Cairo, which is today unless `date` is given",
  access: 'approvedWorker',
  query: z.object({ date: field.optional(field.day) }),
  reply: WorkerDay,
});

/** Why a request waits for its customer, the most pressing first. */
export const waitingReasons = [
  'urgentCall',
  'stop',
  'stage',
  'extra',
  'newTime',
  'noWorker',
  'offers',
  'finished',
  'payment',
  'overdue',
  'rating',
] as const;
export type WaitingReason = (typeof waitingReasons)[number];

export const CustomerAgenda = z.object({
  nextVisit: z.object({ request: RequestSummary, worker: Worker }).nullable(),
  laterVisitCount: z.int().describe('The visits after that one'),
  projects: z
    .array(RequestSummary.extend({ due: z.number().describe('As on its bill') }))
    .describe('Those whose work has begun, and that wait for no answer'),
  waiting: z.array(z.object({ reason: z.enum(waitingReasons), request: RequestSummary })),
});
export type CustomerAgenda = z.output<typeof CustomerAgenda>;

export const getCustomerAgenda = endpoint({
  route: 'GET /api/agenda',
  summary: "A customer's next visit, and the requests that wait for the customer, the most pressing first",
  access: 'customer',
  reply: CustomerAgenda,
});

export const Dealing = z.object({
  request: RequestSummary,
  offer: Offer.nullable().describe("This worker's, while it waits for the customer's answer"),
});
export type Dealing = z.output<typeof Dealing>;

export const listDealings = endpoint({
  route: 'GET /api/agenda/dealings',
  summary:
    'The open jobs, waiting offers and direct requests between you and one other person. Those that wait for your answer come first, and then the soonest',
  access: 'party',
  query: z.object({ userId: field.uuid }),
  reply: z.array(Dealing),
});
