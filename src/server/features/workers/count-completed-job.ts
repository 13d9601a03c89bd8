import type { Tx } from '../../platform/context.ts';

/** The count is kept on the worker's row, since every list of workers and of offers shows it. */
export async function countCompletedJob({ db }: Tx, workerId: string): Promise<void> {
  await db
    .updateTable('workers')
    .set((eb) => ({ completedJobs: eb('completedJobs', '+', 1) }))
    .where('userId', '=', workerId)
    .execute();
}
