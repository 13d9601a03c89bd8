import { z } from 'zod';
import { LONGEST_GAP_MONTHS } from '../../rules/reminders.ts';
import { endpoint } from '../endpoint.ts';
import * as field from '../fields.ts';
import { ById, Nothing } from '../shapes.ts';
import { DoneWork, HomeAddress } from './work.ts';

export const Reminder = z.object({
  work: DoneWork.describe('The last time that this work was done at this home'),
  address: HomeAddress,
  requestIds: z.array(z.int()).describe('Each time that it was done there'),
  month: z.int().nullable(),
  everyMonths: z.int().nullable(),
  nextOn: z.iso.date(),
  openRequestId: z.int().nullable().describe('A request for the same work. The reminder waits while that is open'),
});
export type Reminder = z.output<typeof Reminder>;

export const ReminderForm = z.object({
  month: field.optional(field.wholeNumber(1, 12)).describe('Every year, on the first of this month'),
  everyMonths: field
    .optional(field.wholeNumber(1, LONGEST_GAP_MONTHS))
    .describe('In place of `month`. It counts from the day on which the work was last done'),
});
export type ReminderForm = z.output<typeof ReminderForm>;

export const listReminders = endpoint({
  route: 'GET /api/reminders',
  summary: 'Your reminders to book a job again, the next first',
  access: 'customer',
  reply: z.array(Reminder),
});

export const setReminder = endpoint({
  route: 'PUT /api/requests/{id}/reminder',
  summary: 'Be reminded to book a completed job again. It replaces any reminder of the same work at the same home',
  access: 'customer',
  params: ById,
  body: ReminderForm,
  reply: Reminder,
});

export const stopReminder = endpoint({
  route: 'DELETE /api/requests/{id}/reminder',
  summary: "Stop the reminder of a completed job's work, if it has one",
  access: 'customer',
  params: ById,
  reply: Nothing,
});
