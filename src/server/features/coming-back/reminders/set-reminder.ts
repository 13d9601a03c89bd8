import { sql } from 'kysely';
import type { Reminder, ReminderForm } from '../../../../contract/api/coming-back/reminders.ts';
import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import { nextReminderDay } from '../../../../contract/rules/reminders.ts';
import type { Tx } from '../../../platform/context.ts';
import { badField } from '../../../platform/refusal.ts';
import { holdAccount } from '../../accounts/lock-account.ts';
import { lastDoneOn, readHistory, requireDoneJob, sameJobs } from '../done-work.ts';
import { toReminder } from './list-reminders.ts';
import { reminderTimeOn } from './outlook.ts';

export async function setReminder(
  tx: Tx,
  customerId: string,
  requestId: number,
  form: ReminderForm,
): Promise<Reminder> {
  const { month = null, everyMonths = null } = form;
  const { history, done } = await clearReminders(tx, customerId, requestId);
  if (!month && !everyMonths) throw badField('month', 'required');
  if (month && everyMonths) throw badField('everyMonths', 'invalid');

  const dueAt = reminderTimeOn(nextReminderDay({ month, everyMonths }, lastDoneOn(done), cairoDay(tx.now)));
  const row = { requestId, customerId, month, everyMonths, dueAt, checkAt: dueAt, createdAt: tx.now };
  await tx.db.insertInto('reminders').values(row).execute();
  return toReminder(row, done, history, tx.lang);
}

export async function stopReminder(tx: Tx, customerId: string, requestId: number): Promise<void> {
  await clearReminders(tx, customerId, requestId);
}

/** Removes the reminders of this work, on whichever of its jobs they were set. One customer's changes take turns. */
async function clearReminders(tx: Tx, customerId: string, requestId: number) {
  await holdAccount(tx, customerId);
  await sql`select pg_advisory_xact_lock(hashtext('reminders'), hashtext(${customerId}))`.execute(tx.db);
  const history = await readHistory(tx, customerId);
  const done = await requireDoneJob(tx, history, customerId, requestId);
  const ids = sameJobs(done).map((job) => job.requestId);
  await tx.db.deleteFrom('reminders').where('requestId', 'in', ids).execute();
  return { history, done };
}
