import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { addressParts, PinFields } from '../addresses/addresses.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Instant } from '../shapes.ts';
import { RequestSummary, ServiceRequest } from './requests.ts';

const CallPlace = z.object({
  serviceId: field.id,
  districtId: field.optional(field.id).describe('Required without `city` and `area`'),
  city: field.optional(field.city),
  area: field.optional(field.name),
});
export type CallPlace = z.output<typeof CallPlace>;

export const CallForm = CallPlace.extend({
  address: field.address,
  addressParts,
  ...PinFields.shape,
  description: field.optional(field.text),
  voiceNoteId: field.optional(field.id),
  photoIds: field.optional(field.list(field.id, limits.photosPerRequest)),
  paymentMethod: field.paymentMethod,
  expectedFee: field
    .optional(field.price)
    .describe('The fee that the customer saw. If it has changed, nobody is called'),
}).check(field.textOrVoice('description', 'required'));
export type CallForm = z.output<typeof CallForm>;

export const postCall = endpoint({
  route: 'POST /api/requests/urgent',
  summary:
    "Call the nearest available workers, at the trade's call-out fee. If there are none, nothing is stored, and `urgent.nobodyAvailable` gives `earliest`",
  access: 'customer',
  idempotent: true,
  rate: 'post',
  body: CallForm,
  reply: ServiceRequest,
});

export const EarliestTime = z
  .object({ startsAt: Instant, menuItemId: z.int(), name: z.string(), price: z.number() })
  .describe("The first free time in the coming week for the trade's shortest menu item");
export type EarliestTime = z.output<typeof EarliestTime>;

export const Readiness = z.object({
  fee: z.number(),
  workerCount: z.int().describe('How many workers a call would reach now'),
  earliest: EarliestTime.nullable().describe('Looked for when `workerCount` is 0, or with `withEarliest`'),
});
export type Readiness = z.output<typeof Readiness>;

export const getReadiness = endpoint({
  route: 'GET /api/urgent-calls/readiness',
  summary: 'What an urgent call would cost, and whether anybody is there to take it',
  access: 'public',
  query: CallPlace.extend({ withEarliest: field.optional(field.flag) }),
  reply: Readiness,
});

export const CallProgress = z.object({
  startedAt: Instant,
  endsAt: Instant,
  calledCount: z.int(),
  passedCount: z.int(),
  isOperatorAlerted: z.boolean(),
  earliest: EarliestTime.nullable().describe('Looked for only once the operator is alerted'),
  workers: z
    .array(z.object({ id: z.string(), name: z.string(), phone: z.string().nullable(), hasPassed: z.boolean() }))
    .nullable()
    .describe('Those who were called. Only for an admin'),
});
export type CallProgress = z.output<typeof CallProgress>;

export const getCallProgress = endpoint({
  route: 'GET /api/requests/{id}/call',
  summary: 'How the calling is going, for its customer or an admin. Null once it has stopped',
  access: 'partyOrAdmin',
  permission: 'requests',
  params: ById,
  reply: CallProgress.nullable(),
});

export const IncomingCall = z.object({
  request: RequestSummary,
  calledAt: Instant,
  startedAt: Instant.describe('Since when the customer has waited'),
});
export type IncomingCall = z.output<typeof IncomingCall>;

export const listIncomingCalls = endpoint({
  route: 'GET /api/urgent-calls',
  summary: 'The urgent calls that you can take now, oldest first. `confirm` takes one, and `decline` passes',
  access: 'approvedWorker',
  reply: z.array(IncomingCall),
});

export const askForOffers = endpoint({
  route: 'POST /api/requests/{id}/ask-for-offers',
  summary: 'Turn an urgent call that nobody has taken into a request for offers, with its fee as the budget',
  access: 'customer',
  rate: 'post',
  params: ById,
  body: z.object({}),
  reply: ServiceRequest,
});
