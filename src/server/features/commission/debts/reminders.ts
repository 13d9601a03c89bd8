import type { Balance } from '../../../../contract/api/commission/commission.ts';
import { addDays, after, HOUR, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { notify } from '../../notifications/notify.ts';

/** Counted from the last day to pay. They end, since each may cost a phone message. */
const REMINDER_DAYS = [-1, 1, 8, 15, 22];
const INTO_THE_DAY = 10 * HOUR;

/** Sends the reminder that is due, unless receipts for the whole debt await finance. Gives the time of the next. */
export async function remindOfDebt(tx: Tx, { userId, owed, awaited, dueOn }: Balance): Promise<Date | undefined> {
  if (dueOn === null || awaited >= owed) return undefined;
  const times = REMINDER_DAYS.map((days) => after(startOfDay(addDays(dueOn, days)), INTO_THE_DAY));
  const latest = times.findLast((time) => time <= tx.now);

  if (latest && (await markReminded(tx, userId, latest))) {
    const isOverdue = tx.now >= startOfDay(addDays(dueOn, 1));
    const details = { price: toPiastres(owed), when: startOfDay(dueOn).toISOString() };
    await notify(tx, [userId], isOverdue ? 'commissionOverdue' : 'commissionDue', paths.statement, details);
  }
  return times.find((time) => time > tx.now);
}

/** False if the worker has had a reminder since `dueAt`. */
async function markReminded({ db, now }: Tx, workerId: string, dueAt: Date): Promise<boolean> {
  const marked = await db
    .insertInto('debtNotices')
    .values({ workerId, remindedAt: now })
    .onConflict((conflict) =>
      conflict
        .column('workerId')
        .doUpdateSet({ remindedAt: now })
        .where((eb) => eb('debtNotices.remindedAt', 'is', null).or('debtNotices.remindedAt', '<', dueAt)),
    )
    .returning('workerId')
    .executeTakeFirst();
  return marked !== undefined;
}
