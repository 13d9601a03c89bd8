// What a booked job costs and what has been paid. Both sides get the same one, and once the job is completed it is the receipt.
import { z } from 'zod';
import { parties } from '../../rules/lifecycles/job.ts';
import { paymentMethods } from '../../rules/money.ts';
import { Photo } from '../media/files.ts';
import { VoiceNote } from '../media/voice.ts';
import { OrderSummary } from '../orders/orders.ts';
import { QuoteLine } from '../projects/quotes.ts';
import { CityCode, Instant } from '../shapes.ts';
import { Proposal } from './materials.ts';

export const Extra = Proposal.extend({
  id: z.int(),
  status: z.enum(['asked', 'approved', 'declined', 'withdrawn', 'lapsed']),
  reason: z.string(),
  voiceNote: VoiceNote.nullable(),
  photo: Photo.nullable(),
  amount: z.number().describe('For labour'),
  items: z.array(QuoteLine),
  days: z.int().describe('Working days that it adds to a project'),
  orderId: z.int().nullable().describe('Of the materials that the customer chose'),
  createdAt: Instant,
  closedAt: Instant.nullable(),
});
export type Extra = z.output<typeof Extra>;

/** One side's word that money changed hands: a payment, or its return. */
const MoneyRecord = z.object({
  id: z.int(),
  status: z.enum(['recorded', 'confirmed', 'disputed', 'withdrawn']),
  recordedBy: z.enum(parties),
  amount: z.number(),
  method: z.enum(paymentMethods),
  isDeposit: z.boolean(),
  createdAt: Instant,
  answeredAt: Instant.nullable(),
  reversalAskedBy: z
    .enum(parties)
    .nullable()
    .describe('Who asked to undo it once confirmed. If the other side agrees, it becomes `withdrawn`'),
  isUnderReview: z.boolean().describe('It is disputed, and an admin has yet to close the case'),
});
export type MoneyRecord = z.output<typeof MoneyRecord>;

export const JobPayment = MoneyRecord.extend({
  returns: z
    .array(MoneyRecord)
    .describe('Money that went back to the customer, after the job ended unfinished or stopped'),
  returned: z.number().describe('Those that both have confirmed'),
});
export type JobPayment = z.output<typeof JobPayment>;

export const JobOrder = OrderSummary.pick({
  id: true,
  status: true,
  paymentStatus: true,
  paymentMethod: true,
  wayToPay: true,
  receiptStatus: true,
  payBy: true,
  hold: true,
  deliverySlot: true,
  products: true,
  shippingFee: true,
}).extend({
  isCarriedOver: z.boolean().describe('It was placed for an earlier job of the same request'),
  returned: z.number().describe('What accepted returns give back'),
  cost: z.number().describe('Its total less that, or 0 if it was cancelled or never delivered'),
});
export type JobOrder = z.output<typeof JobOrder>;

export const Bill = z.object({
  labour: z.number().describe('As booked, less the stages that were dropped'),
  items: z.array(QuoteLine).describe('The lines of its quote'),
  exclusions: z.array(z.string()),
  dropped: z.number().describe('The stages that a stopped project went without'),
  isInspection: z.boolean().describe('That labour is the fee for an inspection'),
  extras: z.array(Extra),
  couponDiscount: z.number().describe("The site pays this part, on the worker's statement"),
  agreed: z.number().describe('Labour and approved extras, less any coupon: what the customer pays the worker'),
  payments: z.array(JobPayment),
  paid: z.number().describe('Payments to the worker that both have confirmed, less what was returned'),
  remaining: z.number(),
  due: z.number().describe('The part of that which is owed by now: for accepted stages, extras, or a completed job'),
  dueBack: z.number().describe('What was paid above the price of a stopped project, and is not yet returned'),
  orders: z.array(JobOrder),
  materialsTotal: z.number().describe('Which goes to the shop'),
  total: z.number(),
  warrantyDays: z.int(),
  warrantyUntil: z.string().nullable().describe('Its last day, in Cairo'),
  completedAt: Instant.nullable(),
});
export type Bill = z.output<typeof Bill>;

/** What a request's jobs leave for the next one, or for their parties to settle. */
export const Leftovers = z.object({
  payments: z.array(
    JobPayment.extend({ jobId: z.int(), workerId: z.string(), workerName: z.string(), isWorkerActive: z.boolean() }),
  ),
  orderIds: z.array(z.int()).describe('Orders that wait for the customer to keep or cancel them'),
  productIds: z.array(z.int()).describe('What the customer has ordered for this request already'),
  quantities: z
    .array(z.object({ productId: z.int(), quantity: z.number() }))
    .describe('How much of each of those, less returns'),
  orderedTotal: z.number().describe("What the request's orders cost, less returns. They join the next job's bill"),
  deliveries: z
    .array(z.object({ orderId: z.int(), address: z.string(), area: z.string(), city: CityCode }))
    .describe("Where the request's unshipped orders are going"),
});
export type Leftovers = z.output<typeof Leftovers>;

export const MoneyLeft = z.array(z.object({ jobId: z.int(), requestId: z.int(), amount: z.number() }));
export type MoneyLeft = z.output<typeof MoneyLeft>;
