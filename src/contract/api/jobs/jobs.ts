// A job by itself. Its two parties see it as part of its request; the console also needs those that fell through.
import { z } from 'zod';
import { jobStatuses, progressSteps } from '../../rules/lifecycles/job.ts';
import { paymentMethods } from '../../rules/money.ts';
import { endpoint } from '../endpoint.ts';
import { Photo } from '../media/files.ts';
import { VoiceNote } from '../media/voice.ts';
import { MenuItem } from '../menu/menu.ts';
import { Stage, Staging } from '../projects/stages.ts';
import { ById, CityCode, Instant } from '../shapes.ts';
import { TimelineEvent } from '../timeline/timeline.ts';
import { Worker } from '../workers/workers.ts';
import { Bill, MoneyLeft } from './bill.ts';

export const Visit = z.object({
  id: z.int(),
  startsAt: Instant,
  endsAt: Instant,
  progress: z.enum(progressSteps),
  isFurtherDay: z.boolean().describe("It is a project's working day after the first, and has no steps of its own"),
});
export type Visit = z.output<typeof Visit>;

/** A line that was booked from the menu, with the name and the price of that day. */
export const BookedItem = MenuItem.pick({ name: true, unit: true, picture: true }).extend({
  menuItemId: z.int(),
  quantity: z.int(),
  unitPrice: z.number(),
});
export type BookedItem = z.output<typeof BookedItem>;

export const Job = z.object({
  id: z.int(),
  requestId: z.int(),
  status: z.enum(jobStatuses),
  serviceId: z.int(),
  serviceName: z.string(),
  items: z.array(BookedItem),
  description: z.string().describe('Empty when a voice note stands in for it'),
  voiceNote: VoiceNote.nullable(),
  notes: z.string().nullable(),
  photos: z.array(Photo),
  isInspection: z.boolean(),
  customerId: z.string(),
  userName: z.string(),
  phone: z.string(),
  address: z.string(),
  area: z.string(),
  city: CityCode,
  districtId: z.int().nullable(),
  lat: z.number().nullable(),
  long: z.number().nullable(),
  worker: Worker.extend({ phone: z.string().nullable() }),
  price: z.number().describe('The labour, with its approved extras, less any coupon'),
  priceConfirmed: z.boolean(),
  paymentMethod: z.enum(paymentMethods),
  visits: z.array(Visit),
  stages: z.array(Stage),
  staging: Staging.nullable(),
  progress: z.enum(progressSteps).describe('Of its visit, which for a project is its first'),
  bill: Bill,
  commission: z.number().nullable().describe('What the worker owes if it is completed. Null for support'),
  timeline: z.array(TimelineEvent),
  createdAt: Instant,
  endedAt: Instant.nullable(),
});
export type Job = z.output<typeof Job>;

export const getJob = endpoint({
  route: 'GET /api/admin/jobs/{id}',
  summary: 'A job with its own terms, worker and bill, whatever has since become of its request',
  access: 'admin',
  permission: 'requests',
  params: ById,
  reply: Job,
});

export const listMoneyLeft = endpoint({
  route: 'GET /api/job-payments/unreturned',
  summary:
    'What has yet to be returned on your jobs that ended unfinished or stopped in the last 30 days, confirmed or not',
  access: 'buyer',
  reply: MoneyLeft,
});
