// A worker whose debt stays over the limit gets no new jobs. `commission` decides who that is, and when to look again.
import type { OperandExpression } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { Refusal } from '../../platform/refusal.ts';

export function selectStoppedWorkers(db: Db) {
  return db.selectFrom('workers').select('userId as id').where('isStoppedForDebt', 'is', true);
}

export async function isStoppedForDebt({ db }: Scope, workerId: string): Promise<boolean> {
  return (await selectStoppedWorkers(db).where('userId', '=', workerId).executeTakeFirst()) !== undefined;
}

/** Only the worker hears why. */
export async function checkTakesJobs(scope: Scope, workerId: string, asker: 'worker' | 'other'): Promise<void> {
  if (await isStoppedForDebt(scope, workerId))
    throw new Refusal(asker === 'worker' ? 'worker.stoppedForDebt' : 'worker.takesNoJobs');
}

export async function saveDebtReview(
  { db }: Tx,
  workerId: string,
  review: { isStoppedForDebt: boolean; debtReviewAt: Date | null },
): Promise<void> {
  await db.updateTable('workers').set(review).where('userId', '=', workerId).execute();
}

export async function askForDebtReviews({ db, now }: Tx, workerIds: OperandExpression<string>): Promise<void> {
  await db.updateTable('workers').set({ debtReviewAt: now }).where('userId', 'in', workerIds).execute();
}

export async function listDueDebtReviews({ db, now }: Scope, count: number): Promise<string[]> {
  const due = await db
    .selectFrom('workers')
    .select('userId')
    .where('debtReviewAt', '<=', now)
    .orderBy('debtReviewAt')
    .limit(count)
    .execute();
  return due.map(({ userId }) => userId);
}
