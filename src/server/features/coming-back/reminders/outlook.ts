// Where a reminder stands, given what the customer has booked since it was set.
import type { Selectable } from 'kysely';
import { addDays, cairoDay, cairoInstant, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { nextReminderDay } from '../../../../contract/rules/reminders.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { covers, type History, type JobAtHome, lastDoneOn, openRequestsLike, sameJobs } from '../done-work.ts';

export type ReminderRow = Selectable<Tables['reminders']>;

const HOUR_OF_REMINDERS = '10:00';

export const reminderTimeOn = (day: string) => cairoInstant(day, HOUR_OF_REMINDERS) ?? startOfDay(day);

export function outlookOf(reminder: ReminderRow, done: JobAtHome, history: History) {
  return {
    /** The job that it opens, which has the latest worker and quantities. */
    latest: sameJobs(done)[0] ?? done.job,
    /** Its stored day, or a later one if the work has been done again since. */
    nextOn: nextReminderDay(reminder, lastDoneOn(done), addDays(cairoDay(reminder.dueAt), -1)),
    openRequestId: openRequestsLike(history, done).find((request) => covers(request, done.job))?.id ?? null,
  };
}
