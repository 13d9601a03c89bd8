// When an order comes: the slots that buyers choose from, and the schedule that makes them.
import { z } from 'zod';
import { cities } from '../../rules/governorates.ts';
import { dayPartKinds, slotLimits } from '../../rules/shop/delivery/delivery-slots.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, CityCode, Instant } from '../shapes.ts';

export const DeliverySlot = z.object({
  day: z.string().describe('YYYY-MM-DD, in Cairo'),
  part: z.enum(dayPartKinds),
  from: z.string().describe("Cairo's time, as 09:00"),
  to: z.string(),
  startsAt: Instant,
  endsAt: Instant,
});
export type DeliverySlot = z.output<typeof DeliverySlot>;

/** A slot is chosen by its hours, so nobody gets hours that the operator has changed since they were shown. */
export const ChosenSlot = z.object({ startsAt: field.instant, endsAt: field.instant }, field.problem('invalid'));
export type ChosenSlot = z.output<typeof ChosenSlot>;

export const SlotChoices = z.object({
  slots: z
    .array(DeliverySlot.extend({ isFree: z.boolean() }))
    .describe('Earliest first. Empty if the shop offers no choice of time there'),
  suggested: DeliverySlot.nullable().describe('The last free one that ends before the visit, or else the earliest'),
});
export type SlotChoices = z.output<typeof SlotChoices>;

export const SlotQuery = z.object({
  state: field.optional(field.city).describe('Some governorates take longer, or have no slots'),
  neededBy: field.optional(field.instant).describe("For a job's materials: when its visit starts"),
});
export type SlotQuery = z.output<typeof SlotQuery>;

export const listDeliverySlots = endpoint({
  route: 'GET /api/delivery-slots',
  summary: 'When an order that is placed now could arrive. Send one back as `deliverySlot`',
  access: 'public',
  query: SlotQuery,
  reply: SlotChoices,
});

export const listOrderSlots = endpoint({
  route: 'GET /api/orders/{id}/slots',
  summary: 'The slots to which an order can be moved until it ships. An admin needs to give no notice',
  access: 'partyOrAdmin',
  permission: 'orders',
  params: ById,
  reply: SlotChoices,
});

export const SlotChange = z.object({ deliverySlot: ChosenSlot, seen: field.seen });
export type SlotChange = z.output<typeof SlotChange>;

const Schedule = z.object({
  dayParts: z
    .array(z.object({ from: z.string(), to: z.string(), capacity: z.int().describe('In orders') }))
    .describe('Of each day, earliest first. With none, buyers choose no time'),
  weekdays: z.array(z.int()).describe('0 is Sunday'),
  closedDays: z.array(z.string()).describe('From today on'),
  noticeHours: z.int().describe('From ordering to the start of a slot, at the least'),
  daysAhead: z.int().describe('The last day that can be chosen is this many days after today'),
  farGovernorates: z.array(
    z.object({ state: CityCode, extraDays: z.int().nullable().describe('Null gives it no slots') }),
  ),
});
export type Schedule = z.output<typeof Schedule>;

export const DeliverySchedule = Schedule.extend({
  load: z
    .array(DeliverySlot.extend({ capacity: z.int(), taken: z.int() }))
    .describe('The coming slots, and how many places each has given out'),
  ordersOutside: z
    .array(z.object({ id: z.int(), deliverySlot: DeliverySlot }))
    .describe('Unshipped orders whose coming hours are not on this schedule. Each keeps them until it is moved'),
});
export type DeliverySchedule = z.output<typeof DeliverySchedule>;

export const getDeliverySchedule = endpoint({
  route: 'GET /api/admin/delivery-schedule',
  summary: 'The days and hours of delivery, and how full they are',
  access: 'admin',
  permission: 'orders',
  reply: DeliverySchedule,
});

const NewPart = z
  .object({ from: field.time, to: field.endTime, capacity: field.wholeNumber(1, slotLimits.capacity) })
  .refine(({ from, to }) => from < to, { ...field.problem('partOrder'), path: ['to'] });

const FarGovernorate = z.object({
  state: field.city,
  extraDays: field.clearable(field.wholeNumber(1, slotLimits.extraDays)),
});

export const ScheduleChange = z.object({
  dayParts: field.optional(field.list(NewPart, slotLimits.parts)),
  weekdays: field.optional(field.list(field.wholeNumber(0, 6), 7)),
  closedDays: field.optional(field.list(field.day, slotLimits.closedDays)),
  noticeHours: field.optional(field.wholeNumber(0, slotLimits.noticeHours)),
  daysAhead: field.optional(field.wholeNumber(0, slotLimits.daysAhead)),
  farGovernorates: field.optional(field.list(FarGovernorate, cities.length)),
  seen: field.seen,
});
export type ScheduleChange = z.output<typeof ScheduleChange>;

export const setDeliverySchedule = endpoint({
  route: 'PUT /api/admin/delivery-schedule',
  summary: 'Set the fields that are given. Each list is sent whole. No order is moved',
  access: 'admin',
  permission: 'orders',
  body: ScheduleChange,
  reply: DeliverySchedule,
});
