// Booking a job from the menu, and moving it.
import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { addressParts, PinFields } from '../addresses/addresses.ts';
import { Slot, SlotDays } from '../calendar/slots.ts';
import { QuotedCoupon } from '../coupons/coupons.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { BookedItem } from '../jobs/jobs.ts';
import { MaterialsChoice, Proposal } from '../jobs/materials.ts';
import { ChosenItems, ChosenItemsText, MenuItem, MenuPlace } from '../menu/menu.ts';
import { ById } from '../shapes.ts';
import { ListedWorker } from '../workers/workers.ts';
import { ServiceRequest } from './requests.ts';

export const listWorkerItems = endpoint({
  route: 'GET /api/workers/{id}/menu',
  summary: 'The items of the menu for which this worker can be booked by name',
  access: 'public',
  params: z.object({ id: field.uuid }),
  reply: z.array(MenuItem.pick({ id: true, serviceId: true })),
});

export const BookingQuote = z.object({
  serviceId: z.int(),
  items: z.array(BookedItem),
  coupon: QuotedCoupon.nullable(),
  couponDiscount: z.number(),
  total: z.number().describe('Of the items, less the coupon. Parts are ordered and paid for apart'),
  minutes: z.int(),
  warrantyDays: z.int(),
  parts: Proposal.describe('Products that the items suggest. Without a place, their shipping is 0'),
});
export type BookingQuote = z.output<typeof BookingQuote>;

export const QuoteQuery = MenuPlace.extend({ items: ChosenItemsText, couponCode: field.optional(field.couponCode) });
export type QuoteQuery = z.output<typeof QuoteQuery>;

export const quoteBooking = endpoint({
  route: 'GET /api/bookings/quote',
  summary: 'What a choice from the menu costs, how long it takes, and which parts it suggests',
  access: 'public',
  query: QuoteQuery,
  reply: BookingQuote,
});

export const BookingForm = z.object({
  items: ChosenItems,
  districtId: field.id,
  address: field.address,
  ...PinFields.shape,
  addressParts,
  startsAt: field.instant,
  paymentMethod: field.paymentMethod,
  workerId: field.optional(field.uuid).describe('Without it, the best worker who is free'),
  couponCode: field.optional(field.couponCode).describe('Of a coupon for menu jobs'),
  expectedTotal: field.optional(field.total).describe('Of the items, less the coupon. Any other total books nothing'),
  userName: field.optional(field.name).describe("Without it, the account's"),
  phone: field.optional(field.contactPhone).describe("Without it, the account's"),
  notes: field.optional(field.text),
  hold: field.optional(field.token).describe('From `POST /api/holds`. One that has lapsed is ignored'),
  insteadOfCall: field.optional(field.id).describe('An urgent call of yours, which is cancelled if this is booked'),
  parts: field.optional(MaterialsChoice).describe('Those of the suggested parts to order'),
});
export type BookingForm = z.output<typeof BookingForm>;

/** The `data` of `slot.taken`, when a menu job is booked or moved. */
export interface SlotTaken {
  nextTimes: Slot[];
}

export const bookMenuJob = endpoint({
  route: 'POST /api/bookings',
  summary: `Book items of the menu at a free time. \`slot.taken\` gives up to ${limits.nextTimesOffered} \`nextTimes\`, each a \`{startsAt}\``,
  access: 'customer',
  idempotent: true,
  rate: 'post',
  body: BookingForm,
  reply: ServiceRequest,
});

export const OtherTimes = z.object({
  keepsWorker: z.boolean().describe('A move changes its worker only with `anyWorker` or `workerId`'),
  slots: z.array(Slot.extend({ isSameWorker: z.boolean().describe('Its present worker is free then') })),
});
export type OtherTimes = z.output<typeof OtherTimes>;

export const listOtherTimes = endpoint({
  route: 'GET /api/requests/{id}/slots',
  summary: 'The times to which your menu job can be moved, or at which it can be booked again after losing its worker',
  access: 'customer',
  params: ById,
  query: SlotDays,
  reply: OtherTimes,
});

export const listOtherWorkers = endpoint({
  route: 'GET /api/requests/{id}/slots/workers',
  summary: 'The best workers who could take your menu job at a time',
  access: 'customer',
  params: ById,
  query: z.object({ startsAt: field.instant }),
  reply: z.array(ListedWorker),
});

export const NewTime = z.object({
  startsAt: field.instant,
  workerId: field.optional(field.uuid).describe('Only this worker will do'),
  anyWorker: field
    .optional(z.boolean())
    .describe('Whether another worker may take it if its own is not free. By default, unless it `keepsWorker`'),
});
export type NewTime = z.output<typeof NewTime>;

export const moveMenuJob = endpoint({
  route: 'POST /api/requests/{id}/move',
  summary: 'Move a menu job to a free time, until two hours before it, or book again one that has lost its worker',
  access: 'customer',
  idempotent: true,
  rate: 'post',
  params: ById,
  body: NewTime,
  reply: ServiceRequest,
});
