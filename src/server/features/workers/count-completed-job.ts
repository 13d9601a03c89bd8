import type { Tx } from '../../platform/context.ts';

/** The count is kept on the worker's row, since every list of workers and of offers shows it. The job may add to a debt. */
export async function countCompletedJob({ db, now }: Tx, workerId: string): Promise<void> {
  await db
    .updateTable('workers')
    .set((eb) => ({ completedJobs: eb('completedJobs', '+', 1), debtReviewAt: now }))
    .where('userId', '=', workerId)
    .execute();
}
