import { z } from 'zod';
import { progressSteps } from '../../rules/lifecycles/job.ts';
import { relations } from '../../rules/lifecycles/lifecycle.ts';
import { offerStatuses, requestKinds, requestStatuses, workerTabs } from '../../rules/lifecycles/request.ts';
import { limits } from '../../rules/limits.ts';
import { paymentMethods } from '../../rules/money.ts';
import { addressParts, PinFields } from '../addresses/addresses.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { Bill, Leftovers } from '../jobs/bill.ts';
import { Complaint } from '../jobs/cases.ts';
import { BookedItem, Visit } from '../jobs/jobs.ts';
import { alertKinds } from '../jobs/visit-alerts.ts';
import { Photo } from '../media/files.ts';
import { VoiceNote } from '../media/voice.ts';
import { Inspection, ProjectScope, ScopeFields } from '../projects/scope.ts';
import { Stage, Staging } from '../projects/stages.ts';
import { JobRating } from '../reviews/reviews.ts';
import { ById, CityCode, Instant, paged, PageQuery } from '../shapes.ts';
import { TimelineEvent } from '../timeline/timeline.ts';
import { DistanceKm, Matches, Wanted, Worker } from '../workers/workers.ts';

/** An offer as its request's summary shows it. */
export const OfferSummary = z.object({
  id: z.int(),
  version: z.int(),
  status: z.enum(offerStatuses),
  message: z.string().describe('Empty when a voice note stands in for it'),
  voiceNote: VoiceNote.nullable(),
  price: z.number(),
  startsAt: Instant,
  isOtherTime: z.boolean().describe("It names a time other than the request's"),
  minutes: z.int().describe('How long the visit would last'),
  needsNewTime: z.boolean().describe('Its time has passed, or has gone to a firm visit, so it cannot be accepted'),
  isInspection: z
    .boolean()
    .nullable()
    .describe(
      'On a project: it offers only to inspect. Otherwise what the request was when the offer was last sent, if that is known',
    ),
});

export const Assignment = z
  .object({
    id: z.int(),
    workerId: z.string(),
    workerName: z.string(),
    startsAt: Instant.nullable().describe('Null for as soon as the worker can'),
    minutes: z.int(),
    price: z.number().describe('What the customer would pay'),
    paymentMethod: z.enum(paymentMethods),
    warrantyDays: z.int(),
    assignedAt: Instant,
    isOverdue: z.boolean().describe('The worker has been silent for so long that staff were told'),
  })
  .describe("Staff have asked this worker to take the request, and wait for the worker's `confirm` or `decline`");
export type Assignment = z.output<typeof Assignment>;

export const RequestSummary = z.object({
  id: z.int(),
  status: z.enum(requestStatuses),
  kind: z.enum(requestKinds).describe('How it finds its worker'),
  relation: z.enum(relations),
  serviceId: z.int(),
  serviceName: z.string(),
  customerId: z.string().nullable().describe('Null for a worker who may not yet start a chat with the customer'),
  items: z.array(BookedItem).describe('Empty unless it is from the menu. Its description says them in words'),
  description: z.string().describe('Empty when a voice note stands in for it'),
  voiceNote: VoiceNote.nullable(),
  notes: z.string().nullable(),
  photos: z.array(Photo),
  isProject: z.boolean(),
  project: ProjectScope.extend({
    openUntil: Instant.nullable().describe('When it expires, while it is pending'),
    inspectionsLeft: z.int().describe('How many more can be booked'),
    ownInspection: Inspection.pick({ requestId: true, status: true, startsAt: true })
      .nullable()
      .describe("The viewing worker's, booked or done"),
  }).nullable(),
  projectId: z.int().nullable().describe('The project that this request is an inspection of'),
  staging: Staging.nullable(),
  termsVersion: z.int().describe('Rises whenever the work, its place, its time or its payment method changes'),
  userName: z.string().describe("The customer's first name only, for a worker without a confirmed job"),
  phone: z.string().nullable(),
  address: z.string().nullable(),
  city: CityCode,
  area: z.string(),
  areaName: z.string().describe("The area, in the reader's language if it is just the name of the district"),
  districtId: z.int().nullable(),
  distanceKm: DistanceKm.describe(`Only for a worker. ${DistanceKm.description}`),
  lat: z.number().nullable().describe('With `long`, the pin. It is shown to whoever is shown the address'),
  long: z.number().nullable(),
  price: z
    .number()
    .describe(
      "The customer's while pending, which for a project is a budget, or 0. Once booked, what the customer pays the worker: the job's, with its approved extras, less any coupon",
    ),
  couponDiscount: z
    .number()
    .describe("What the site adds to that on the worker's statement, once the job is completed"),
  isInspection: z.boolean().describe("The customer's price is the trade's inspection fee"),
  priceConfirmed: z.boolean(),
  workerPrice: z.number().nullable().describe("The worker's own price, while a lower one waits for an answer"),
  paymentMethod: z.enum(paymentMethods).nullable(),
  minRating: z.number(),
  maxRating: z.number(),
  serviceDate: z.string(),
  preferredTime: z.string(),
  startsAt: Instant,
  needsNewDate: z.boolean(),
  isDirect: z.boolean(),
  isDeclined: z.boolean().describe('The worker that a direct request names has said no'),
  workerId: z.string().nullable().describe('The booked worker, or the one that a direct request names'),
  assignment: Assignment.nullable().describe('For the customer, staff, and the worker whom it asks'),
  progress: z.enum(progressSteps).nullable(),
  arrivesAt: Instant.nullable().describe('The time that the worker has promised, until the worker is there'),
  dueAt: Instant.nullable().describe('When an unconfirmed price lapses, or finished work completes itself'),
  dateProposal: z
    .object({ by: z.enum(relations), startsAt: Instant })
    .nullable()
    .describe('Null once its time has passed'),
  hasOpenCase: z.boolean(),
  hasOpenClaim: z.boolean().describe('One of its open cases is a warranty claim'),
  hasClash: z.boolean().describe('The worker has another job within two hours of this one'),
  isTimeTaken: z.boolean().describe('It is pending, at a time when the viewer, a worker, has a firm visit'),
  awaitsAnswer: z
    .enum(['extra', 'payment', 'stage', 'stop'])
    .nullable()
    .describe("What on its job waits for the viewer's answer"),
  isRated: z.boolean(),
  isUnderWarranty: z.boolean(),
  offerCount: z.int().nullable().describe("Offers that await the customer's answer. Null for a worker"),
  ownOffer: OfferSummary.nullable(),
  repostedAs: z.int().nullable(),
  createdAt: Instant,
});
export type RequestSummary = z.output<typeof RequestSummary>;

export const ServiceRequest = RequestSummary.extend({
  worker: Worker.extend({ phone: z.string().nullable() }).nullable(),
  visits: z.array(Visit).describe("Its job's, in order of time"),
  stages: z.array(Stage).describe("Its job's"),
  inspections: z.array(Inspection).describe("A project's, booked or done. A worker gets only their own"),
  invitedWorkerIds: z.array(z.string()).describe('For the customer of a project: who has been asked to it by name'),
  doorCode: z
    .string()
    .nullable()
    .describe('Four digits, for the customer alone, while the job is open at a confirmed price'),
  isDoorCodeLocked: z.boolean().describe('Five wrong codes have been entered, and no more are taken'),
  isAtDoorWithoutCode: z
    .boolean()
    .describe('For the customer: the worker reported arriving in the last 15 minutes, without the door code'),
  isHeldUp: z.boolean().describe("The worker's earlier visit ran over, and the customer was warned"),
  alerts: z
    .array(z.enum(alertKinds))
    .describe("What the two sides have said of the visit's present time, oldest first"),
  possibleAlerts: z.array(z.enum(alertKinds)).describe('What the viewer can say now'),
  sharedLink: z
    .string()
    .nullable()
    .describe('For the customer: the path of the page for whoever is at home, if shared'),
  bill: Bill.nullable(),
  orderId: z.int().nullable().describe('The first order placed for this job, or else the first carried over to it'),
  leftovers: Leftovers,
  claim: Complaint.nullable().describe('Its open warranty claim'),
  commission: z.number().nullable().describe('What the booked worker owes on this job. Null for the customer'),
  rating: JobRating.nullable(),
  timeline: z.array(TimelineEvent),
});
export type ServiceRequest = z.output<typeof ServiceRequest>;

function neededWithoutDistrict(name: 'city' | 'area') {
  return z.refine<Partial<Record<typeof name | 'districtId', unknown>>>(
    (form) => Boolean(form[name] ?? form.districtId),
    { ...field.problem('required'), path: [name], when: () => true },
  );
}

const RequestFields = z.object({
  userName: field.name,
  phone: field.contactPhone,
  city: field.optional(field.city).describe('Required without `districtId`'),
  area: field.optional(field.name).describe('Required without `districtId`'),
  districtId: field.clearable(field.id).describe('Without it, the request gets the district that `area` clearly names'),
  ...PinFields.shape,
  addressParts,
  serviceName: field.name,
  price: field.optional(field.price).describe('Required, but for a project, whose budget it is'),
  isInspection: field.optional(z.boolean()),
  isProject: field.optional(z.boolean()).describe('Its day is then the wished-for start. An edit cannot change it'),
  ...ScopeFields.shape,
  minRating: field.ratingBound,
  maxRating: field.ratingBound,
  serviceDate: field.day,
  preferredTime: field.time,
  description: field.optional(field.text),
  voiceNoteId: field.optional(field.id),
  notes: field.optional(field.text),
  address: field.optional(field.address),
  workerId: field.optional(field.uuid),
  paymentMethod: field.optional(field.paymentMethod),
  photoIds: field.optional(field.list(field.id, limits.photosPerRequest)),
});

export const RequestForm = RequestFields.check(
  neededWithoutDistrict('city'),
  neededWithoutDistrict('area'),
  field.textOrVoice('description', 'required'),
  z.refine<{ price?: number; isProject?: boolean }>((form) => form.isProject === true || form.price !== undefined, {
    ...field.problem('required'),
    path: ['price'],
    when: () => true,
  }),
).refine((form) => form.minRating <= form.maxRating, { ...field.problem('ratingOrder'), path: ['minRating'] });
export type RequestForm = z.output<typeof RequestForm>;

export const postRequest = endpoint({
  route: 'POST /api/requests',
  summary: 'Post a request. With workerId it goes to that worker alone, and needs a payment method and an address',
  access: 'customer',
  idempotent: true,
  rate: 'post',
  body: RequestForm,
  reply: ServiceRequest,
});

export const editRequest = endpoint({
  route: 'PUT /api/requests/{id}',
  summary:
    'Edit a pending request. If its terms change, offers need renewing. workerId is ignored, and an open request keeps its paymentMethod unless one is given',
  access: 'customer',
  rate: 'post',
  params: ById,
  body: RequestForm,
  reply: ServiceRequest,
});

export const RequestChange = RequestFields.omit({ workerId: true, isProject: true })
  .partial()
  .extend({
    price: field.clearable(field.price),
    description: field.clearable(field.text),
    voiceNoteId: field.clearable(field.id),
    notes: field.clearable(field.text),
    address: field.clearable(field.address),
    seen: field.seen,
  });
export type RequestChange = z.output<typeof RequestChange>;

export const changeRequest = endpoint({
  route: 'PATCH /api/requests/{id}',
  summary:
    "Change the given fields of a pending request, and keep the others. If its terms change, offers need renewing. In `seen`, serviceName is the trade's English name",
  access: 'customer',
  rate: 'post',
  params: ById,
  body: RequestChange,
  reply: ServiceRequest,
});

export const uploadPhoto = endpoint({
  route: 'POST /api/requests/photos',
  summary: "Upload a photo, for the photoIds of a request or a stage, or an extra's photoId",
  access: 'party',
  form: true,
  rate: 'upload',
  body: z.object({ file: field.file }),
  reply: Photo,
});

export const getOwnPhoto = endpoint({
  route: 'GET /api/requests/photos/{id}',
  summary: 'Fresh addresses for a photo that you uploaded',
  access: 'customer',
  params: ById,
  reply: Photo,
});

export const RequestFilter = PageQuery.extend({
  status: field.optional(field.oneOf([...requestStatuses, 'open', 'ended'])).describe('For customers'),
  tab: field.optional(field.oneOf(workerTabs)).describe('For workers'),
});
export type RequestFilter = z.output<typeof RequestFilter>;

export const listRequests = endpoint({
  route: 'GET /api/requests',
  summary:
    "A customer's own requests. For a worker, those of a tab, or else the pending ones that the worker can answer",
  access: 'party',
  query: RequestFilter,
  reply: paged(RequestSummary),
});

export const countTabs = endpoint({
  route: 'GET /api/requests/tab-counts',
  summary: "How many requests each of a worker's tabs holds",
  access: 'approvedWorker',
  reply: z.record(z.enum(workerTabs), z.int()),
});

export const getRequest = endpoint({
  route: 'GET /api/requests/{id}',
  summary: 'A request, as far as you may see it',
  access: 'partyOrAdmin',
  permission: 'requests',
  params: ById,
  reply: ServiceRequest,
});

export const countRequestMatches = endpoint({
  route: 'GET /api/requests/{id}/matches',
  summary: 'How many workers can see your request. Those who have declined it or given it up are counted apart',
  access: 'customer',
  params: ById,
  query: Wanted.partial().describe("Given fields replace the request's own, as an edit would"),
  reply: Matches.extend({ countDeclined: z.int() }),
});
