import type { Tx } from '../../platform/context.ts';

/** The average is kept on the worker's row, since matching a request reads it for every worker. */
export async function countRating({ db }: Tx, workerId: string, rating: number): Promise<void> {
  await db
    .updateTable('workers')
    .set((eb) => ({ ratingSum: eb('ratingSum', '+', rating), ratingCount: eb('ratingCount', '+', 1) }))
    .where('userId', '=', workerId)
    .execute();
}
