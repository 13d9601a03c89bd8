import type { Tx } from '../../platform/context.ts';

/**
 * Adds a rating to the worker's totals or, with a `weight` of -1, removes one. The totals are stored on the worker's
 * row, since matching a request reads every worker's average.
 */
export async function countRating({ db }: Tx, workerId: string, rating: number, weight: 1 | -1 = 1): Promise<void> {
  await db
    .updateTable('workers')
    .set((eb) => ({ ratingSum: eb('ratingSum', '+', weight * rating), ratingCount: eb('ratingCount', '+', weight) }))
    .where('userId', '=', workerId)
    .execute();
}
