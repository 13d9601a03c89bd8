import type { Tx } from '../../platform/context.ts';

/** The average is kept on the worker's row, since matching a request reads it for every worker. A `weight` of -1 takes a rating back. */
export async function countRating({ db }: Tx, workerId: string, rating: number, weight: 1 | -1 = 1): Promise<void> {
  await db
    .updateTable('workers')
    .set((eb) => ({ ratingSum: eb('ratingSum', '+', weight * rating), ratingCount: eb('ratingCount', '+', weight) }))
    .where('userId', '=', workerId)
    .execute();
}
