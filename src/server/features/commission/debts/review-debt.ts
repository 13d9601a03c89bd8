import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import { sweepEach } from '../../../platform/queue/sweep-each.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { askForDebtReviews, listDueDebtReviews, saveDebtReview } from '../../workers/debt-stop.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { isInDebt, readBalance } from '../balances.ts';
import { applyDebtLimit } from './debt-limit.ts';
import { remindOfDebt } from './reminders.ts';

const REVIEWS_PER_SWEEP = 1000;

/**
 * Does what the worker's debt now calls for, and sets when to look again. Whatever changes a debt or its receipts ends
 * with this, except a job's completion, which leaves it to the sweep through `countCompletedJob`.
 */
export async function reviewDebt(tx: Tx, workerId: string): Promise<void> {
  await lockWorker(tx, workerId);
  const balance = await readBalance(tx, workerId);
  const { isStopped, stopsAt } = await applyDebtLimit(tx, balance);
  const nextReminder = await remindOfDebt(tx, balance);
  const [debtReviewAt = null] = [stopsAt, nextReminder]
    .filter((time) => time !== undefined)
    .toSorted((a, b) => +a - +b);
  await saveDebtReview(tx, workerId, { isStoppedForDebt: isStopped, debtReviewAt });
}

export const sweepDebts = defineTask({
  name: 'sweep-debts',
  every: MINUTE,
  run: async (context) =>
    sweepEach(
      context,
      await listDueDebtReviews(context, REVIEWS_PER_SWEEP),
      reviewDebt,
      'A debt could not be reviewed',
    ),
});

/** For a change of the terms. */
export async function reviewEveryDebt(tx: Tx): Promise<void> {
  const debtors = tx.db.selectFrom('users').select('id').where('role', '=', 'Worker').where(isInDebt(tx.db));
  await askForDebtReviews(tx, debtors);
  await tx.enqueue(sweepDebts, {});
}
