import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { paymentMethods } from '../../rules/money.ts';
import { addressParts, PinFields } from '../addresses/addresses.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { MaterialsChoice, Proposal, WantedMaterials } from '../jobs/materials.ts';
import { PortfolioPreview } from '../portfolios/preview.ts';
import { Quote, QuoteFields } from '../projects/quotes.ts';
import { ById, Instant } from '../shapes.ts';
import { WorkerFacts } from '../workers/facts.ts';
import { DistanceKm, Worker } from '../workers/workers.ts';
import { OfferSummary, ServiceRequest } from './requests.ts';

export const Offer = OfferSummary.extend({
  ...Proposal.shape,
  ...Quote.shape,
  materialsTotal: z.number().describe('Every material, and their shipping: the `expectedTotal` for ordering them all'),
  total: z.number().describe('The materials, their shipping and the labour'),
  warrantyDays: z.int(),
  requestId: z.int(),
  paymentMethod: z.enum(paymentMethods).nullable(),
  hasClash: z.boolean().describe('The worker has another job within two hours of this one'),
  worker: Worker,
  trackRecord: z
    .object({ portfolio: PortfolioPreview, facts: WorkerFacts })
    .nullable()
    .describe("Its worker's. Only for whoever is choosing among a project's offers"),
  distanceKm: DistanceKm,
  updatedAt: Instant,
});
export type Offer = z.output<typeof Offer>;

export const listOffers = endpoint({
  route: 'GET /api/requests/{id}/offers',
  summary: "A request's offers. A worker gets only their own",
  access: 'partyOrAdmin',
  permission: 'requests',
  params: ById,
  reply: z.array(Offer),
});

export const NewOffer = z
  .object({
    message: field.optional(field.text),
    voiceNoteId: field.optional(field.id),
    price: field.optional(field.price),
    ...QuoteFields.shape,
    isInspection: field
      .optional(z.boolean())
      .describe('On a project: an offer only to inspect, at `price`. Accepting it leaves the project open'),
    materials: WantedMaterials,
    warrantyDays: field.optional(field.wholeNumber(0, limits.warrantyDays)),
    serviceDate: field.optional(field.day).describe("With `preferredTime`, a time other than the request's"),
    preferredTime: field.optional(field.time),
    minutes: field
      .optional(field.wholeNumber(15, limits.visitMinutes))
      .describe(`How long the visit would last. Without it, ${limits.usualVisitMinutes}`),
    termsVersion: field.optional(field.id).describe("The request's, as the worker saw it"),
    seen: field.seen,
  })
  .refine(
    // A quote and an inspection speak for themselves.
    ({ message, voiceNoteId, items, stages, isInspection }) =>
      [message, voiceNoteId, items?.length, stages?.length, isInspection].some(Boolean),
    { ...field.problem('offerMessage'), path: ['message'], when: () => true },
  )
  .refine((offer) => offer.serviceDate ?? !offer.preferredTime, { ...field.problem('required'), path: ['serviceDate'] })
  .refine((offer) => offer.preferredTime ?? !offer.serviceDate, {
    ...field.problem('required'),
    path: ['preferredTime'],
  });
export type NewOffer = z.output<typeof NewOffer>;

export const makeOffer = endpoint({
  route: 'POST /api/requests/{id}/offers',
  summary: "Make an offer, at the customer's price unless you give one. Changes or renews your live offer, if any",
  access: 'approvedWorker',
  rate: 'post',
  params: ById,
  body: NewOffer,
  reply: Offer,
});

export const withdrawOffer = endpoint({
  route: 'POST /api/offers/{id}/withdraw',
  summary: 'Withdraw your offer',
  access: 'approvedWorker',
  params: ById,
  reply: Offer,
});

export const rejectOffer = endpoint({
  route: 'POST /api/offers/{id}/reject',
  summary: 'Reject an offer',
  access: 'customer',
  params: ById,
  reply: Offer,
});

export const Acceptance = MaterialsChoice.extend({
  price: field.price,
  paymentMethod: field.paymentMethod,
  address: field.optional(field.address),
  ...PinFields.shape,
  addressParts,
  offerVersion: field.optional(field.id),
  acceptsOtherTime: field
    .optional(z.boolean())
    .describe("Must be true for an offer that names another time than its request's, unless that is a project"),
  seen: field.seen,
  keepOrderAddress: field
    .optional(z.boolean())
    .describe(
      "Whether the unshipped orders of an earlier job stay at their own address. Either answer also keeps a held one. Without it, they go to this job's",
    ),
});
export type Acceptance = z.output<typeof Acceptance>;

export const acceptOffer = endpoint({
  route: 'POST /api/offers/{id}/accept',
  summary:
    'Book a worker, and order the materials chosen. A price below the offer waits for the worker to agree, but a quote is accepted whole. Needs an address if the request has none, and the profile has none in its governorate',
  access: 'customer',
  idempotent: true,
  rate: 'post',
  params: ById,
  body: Acceptance,
  reply: ServiceRequest,
});
