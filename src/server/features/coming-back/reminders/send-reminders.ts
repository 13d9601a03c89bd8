import { addDays, cairoDay, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { nextReminderDay } from '../../../../contract/rules/reminders.ts';
import type { Tx } from '../../../platform/context.ts';
import { sweepEach } from '../../../platform/queue/sweep-each.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { readJob } from '../../jobs/job-rows.ts';
import { factsOf } from '../../jobs/tell.ts';
import { isNight } from '../../messaging/settings.ts';
import { notify } from '../../notifications/notify.ts';
import { isTradeListed } from '../again/is-trade-listed.ts';
import { findDoneJob, lastDoneOn, readHistory } from '../done-work.ts';
import { outlookOf, reminderTimeOn } from './outlook.ts';

/** Many fall on the first of a month. They go out over several sweeps, so that other tasks get their turns. */
const MOST_PER_SWEEP = 200;

/** After downtime, a reminder is sent once however many of its days have passed, and not in the quiet hours. */
export const sendReminders = defineTask({
  name: 'send-reminders',
  every: MINUTE,
  async run(context) {
    const due = await context.db
      .selectFrom('reminders')
      .select('requestId')
      .where('checkAt', '<=', context.now)
      .orderBy('checkAt')
      .limit(MOST_PER_SWEEP)
      .execute();
    if (due.length === 0 || (await isNight(context))) return;
    await sweepEach(
      context,
      due.map(({ requestId }) => requestId),
      remindIfDue,
      'A reminder to book again failed',
    );
  },
});

async function remindIfDue(tx: Tx, requestId: number): Promise<void> {
  const { db, now } = tx;
  const reminder = await db
    .selectFrom('reminders')
    .innerJoin('users', 'users.id', 'reminders.customerId')
    .selectAll('reminders')
    .select('users.isActive')
    .where('requestId', '=', requestId)
    .where('checkAt', '<=', now)
    .forUpdate('reminders')
    .executeTakeFirst();
  if (!reminder) return;

  const today = cairoDay(now);
  const update = (times: { dueAt?: Date; checkAt: Date }) =>
    db.updateTable('reminders').set(times).where('requestId', '=', requestId).execute();
  const moveTo = (day: string) => update({ dueAt: reminderTimeOn(day), checkAt: reminderTimeOn(day) });

  const history = await readHistory(tx, reminder.customerId);
  const done = findDoneJob(history, requestId);
  const outlook = done && outlookOf(reminder, done, history);
  if (outlook && outlook.nextOn > today) {
    await moveTo(outlook.nextOn);
  } else if (!outlook || outlook.openRequestId || !reminder.isActive) {
    // That request may yet be cancelled, and a suspended account restored.
    await update({ checkAt: reminderTimeOn(addDays(today, 1)) });
  } else {
    await moveTo(nextReminderDay(reminder, lastDoneOn(done), today));
    await tellCustomer(tx, outlook.latest.id);
  }
}

async function tellCustomer(tx: Tx, jobId: number): Promise<void> {
  const done = await readJob(tx, jobId);
  const { job, items, service } = factsOf(done, done.visit.startsAt);
  const kind = (await isTradeListed(tx, done.serviceId)) ? 'timeToBookAgain' : 'timeForHiddenTrade';
  await notify(tx, [done.customerId], kind, paths.bookAgain(done.requestId), { job, items, service });
}
