import { z } from 'zod';
import { limits } from '../../rules/limits.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { MenuItem } from '../menu/menu.ts';
import { Instant } from '../shapes.ts';

export const VisitOutsideHours = z.object({
  requestId: z.int(),
  startsAt: Instant,
  endsAt: Instant,
  reason: z.enum(['dayOff', 'paused', 'outsideWeek']),
});
export type VisitOutsideHours = z.output<typeof VisitOutsideHours>;

export const Hours = z.object({
  week: z.array(z.object({ day: z.int().describe('0 is Sunday'), from: z.string(), to: z.string() })),
  daysOff: z.array(z.string()).describe('From today on'),
  pause: z
    .object({ backOn: z.string().nullable().describe('The first day of work. Null until the pause is switched off') })
    .nullable(),
  takesMenuJobs: z.boolean(),
  leftOutItemIds: z.array(z.int()).describe("The menu items of the worker's trades that the worker does not take"),
});
export type Hours = z.output<typeof Hours>;

export const OwnHours = Hours.extend({
  visitsOutside: z
    .array(VisitOutsideHours)
    .describe('Coming visits that these hours do not cover. Each stays booked until it is moved or given up'),
});
export type OwnHours = z.output<typeof OwnHours>;

export const getOwnHours = endpoint({
  route: 'GET /api/Account/hours',
  summary: 'Your weekly hours, days off and pause, and whether you take menu jobs',
  access: 'anyWorker',
  reply: OwnHours,
});

const NewShift = z
  .object({ day: field.wholeNumber(0, 6).describe('0 is Sunday'), from: field.time, to: field.endTime })
  .refine(({ from, to }) => from < to, { ...field.problem('shiftOrder'), path: ['to'] });

export const HoursChange = z.object({
  week: field.optional(field.list(NewShift, limits.shiftsPerWeek)).describe('A day may have several shifts'),
  daysOff: field.optional(field.list(field.day, limits.daysAhead)),
  pause: field.clearable(z.object({ backOn: field.clearable(field.day) })).describe('Null ends it'),
  takesMenuJobs: field.optional(field.flag),
  leftOutItemIds: field.optional(field.list(field.id, limits.leftOutItems)),
  seen: field.seen,
});
export type HoursChange = z.output<typeof HoursChange>;

export const setOwnHours = endpoint({
  route: 'PUT /api/Account/hours',
  summary: 'Set the parts of your hours that are given, and keep the others. No booked visit is changed',
  access: 'anyWorker',
  rate: 'post',
  body: HoursChange,
  reply: OwnHours,
});

export const getProjectDays = endpoint({
  route: 'GET /api/Account/project-days',
  summary: "The days that a quote's stages would book for you, and those that they may not include",
  access: 'approvedWorker',
  reply: z.object({
    weekdays: z.array(z.int()).describe('Those of your hours, or else Saturday to Thursday. 0 is Sunday'),
    daysOff: z.array(z.string()),
    takenDays: z.array(z.string()).describe('Those on which you have firm work, in order'),
  }),
});

export const OwnMenuItem = MenuItem.extend({
  pay: z.number().describe("What one unit leaves the worker, after today's commission"),
});
export type OwnMenuItem = z.output<typeof OwnMenuItem>;

export const listOwnMenuItems = endpoint({
  route: 'GET /api/Account/menu',
  summary: "The menu items of your trades, at your own governorate's prices",
  access: 'anyWorker',
  reply: z.array(OwnMenuItem),
});

export const BookableCount = z.object({ serviceId: z.int(), count: z.int() });
export type BookableCount = z.output<typeof BookableCount>;

export const listBookableCounts = endpoint({
  route: 'GET /api/admin/bookable-workers',
  summary: 'How many approved workers take menu jobs, have hours and are not on a pause, for each trade that has any',
  access: 'admin',
  permission: 'settings',
  reply: z.array(BookableCount),
});
