// What staff see of a request's search for a worker, and what they can do about it.
import { z } from 'zod';
import { exclusionNames, matchStates, MOST_WIDENED } from '../../rules/dispatch.ts';
import { cities } from '../../rules/governorates.ts';
import { requestKinds } from '../../rules/lifecycles/request.ts';
import { limits } from '../../rules/limits.ts';
import { paymentMethods } from '../../rules/money.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Assignment, ServiceRequest } from '../requests/requests.ts';
import { ById, Instant } from '../shapes.ts';
import { DistanceKm } from '../workers/workers.ts';

const Exclusion = z.enum(exclusionNames);

export const Candidate = z.object({
  workerId: z.string(),
  name: z.string(),
  distanceKm: DistanceKm,
  state: z.enum(matchStates),
  city: z.enum(cities).nullable().describe('Where the worker lives'),
  isNear: z.boolean().describe('The worker covers the place or lives near it. Only such a worker is proposed'),
  phone: z.string().nullable(),
  profileImage: z.string().nullable(),
  conditions: z.array(Exclusion).describe('What speaks against the worker for this request now, gravest first'),
  offerPrice: z.number().nullable().describe("Of the worker's offer, while it awaits the customer"),
  startsAt: Instant.describe('With `endsAt`, the visit that an assignment would give the worker'),
  endsAt: Instant,
  freeAt: Instant.nullable().describe('For a busy worker: the next start that overlaps nothing'),
  mayWiden: z.boolean().describe('Widening can bring the request to this worker'),
});
export type Candidate = z.output<typeof Candidate>;

export const getMatching = endpoint({
  route: 'GET /api/admin/requests/{id}/matching',
  summary:
    'Who matches a request, and how far each has come with it. If nobody does, the nearest workers and what excluded them',
  access: 'admin',
  permission: 'requests',
  params: ById,
  reply: z.array(Candidate),
});

export const Reason = z
  .object({
    kind: z.enum([
      'ended',
      'assigned',
      'booked',
      'datePassed',
      'hasOffers',
      'namedSilent',
      'namedDeclined',
      'unanswered',
      'notTaken',
      'allDeclined',
      'nobodyMatched',
    ]),
    told: z.int().describe('How many workers have been told, whatever they then did'),
    opened: z.int(),
    declined: z.int(),
    offered: z.int(),
    nearest: Candidate.pick({ name: true, distanceKm: true })
      .extend({ exclusion: Exclusion })
      .nullable()
      .describe('The nearest worker of the trade whom a condition excludes'),
  })
  .describe('Why a request has no worker');
export type Reason = z.output<typeof Reason>;

export const Dispatch = z.object({
  version: z.string().describe('Send it with an action, which is then refused if the request has changed since'),
  kind: z.enum(requestKinds),
  reason: Reason,
  workers: z.array(Candidate).describe('Those who have answered, the nearest matches, and the nearest others'),
  suggested: Candidate.nullable().describe('The best worker to assign'),
  assignment: Assignment.nullable(),
  terms: z
    .object({
      price: z.number().describe('What the customer would pay'),
      paymentMethod: z.enum(paymentMethods),
      startsAt: Instant.nullable().describe('Null for as soon as the worker can'),
      hasAddress: z.boolean(),
    })
    .describe('What an assignment would book'),
  hasMoneyOnJob: z.boolean().describe('The booked worker has an approved extra or a recorded payment'),
  needsCustomer: z.boolean().describe('It is an urgent call that has ended, so assigning needs `customerAgreed`'),
  isDirect: z.boolean(),
  can: z.record(z.enum(['assign', 'reassign', 'widen', 'move']), z.boolean()),
});
export type Dispatch = z.output<typeof Dispatch>;

export const DispatchQuery = z.object({
  startsAt: field.optional(field.instant).describe("Judges the workers for this time, and not the request's"),
  q: field.optional(field.searchText).describe("Part of a worker's name or phone"),
});
export type DispatchQuery = z.output<typeof DispatchQuery>;

export const getDispatch = endpoint({
  route: 'GET /api/admin/requests/{id}/dispatch',
  summary: 'Why a request has no worker, who could take it, and what staff can do now',
  access: 'admin',
  permission: 'requests',
  params: ById,
  query: DispatchQuery,
  reply: Dispatch,
});

const version = field.token.describe("The `version` of the request's dispatch, as you saw it");
const workerAgreed = field.optional(z.boolean()).describe('The worker has said yes by phone');
const customerAgreed = field.optional(z.boolean()).describe('The customer has said yes by phone');

const Warned = ServiceRequest.extend({
  warnings: z.array(Exclusion).describe('What speaks against the worker, such as `outsideHours`'),
});

function action<const Path extends string, Body extends z.ZodObject>(path: Path, summary: string, body: Body) {
  return endpoint({
    route: `POST /api/admin/requests/{id}/${path}` as const,
    summary,
    access: 'admin',
    permission: 'requests',
    params: ById,
    body,
    reply: Warned,
  });
}

export const AssignForm = z.object({
  workerId: field.uuid,
  workerAgreed,
  customerAgreed,
  startsAt: field.optional(field.instant).describe('Another time, which the customer has agreed to'),
  etaMinutes: field
    .optional(field.wholeNumber(1, limits.etaMinutes))
    .describe('With `workerAgreed`, for work that is wanted now. Without it, the distance decides'),
  address: field.optional(field.address).describe('For a request that has no street address'),
  version: field.optional(version).describe('With it, an assignment that still waits is replaced'),
});
export type AssignForm = z.output<typeof AssignForm>;

export const assign = action(
  'assign',
  "Ask a worker to take a pending request at its price. The worker's `confirm` books it, or `workerAgreed` does at once",
  AssignForm,
);

export const reassign = action(
  'reassign',
  'Ask another worker to take over a booked job at its agreed price. The booked worker keeps it until that yes',
  AssignForm.extend({ version }),
);

export const withdrawAssignment = action(
  'withdraw-assignment',
  'Take back an assignment that its worker has not answered',
  z.object({ version: field.optional(version) }),
);

export const WidenForm = z.object({
  workerIds: field
    .optional(field.list(field.uuid, MOST_WIDENED))
    .describe("Without it, those who are near, and within the customer's range of ratings"),
  customerAgreed: customerAgreed.describe('Required for a direct request, which is opened to all who match'),
  version: field.optional(version),
});
export type WidenForm = z.output<typeof WidenForm>;

export const widen = action('widen', 'Tell more workers of a request, and let them answer it', WidenForm);

export const MoveForm = z.object({ startsAt: field.instant, workerAgreed, version });
export type MoveForm = z.output<typeof MoveForm>;

export const moveTime = action(
  'move',
  'Move a booked visit to a time that the customer has agreed to. Without `workerAgreed`, the worker is asked first',
  MoveForm,
);
