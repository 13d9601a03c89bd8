import type { Tx } from '../../platform/context.ts';

/**
 * Updates the product's rating totals, which are stored on its row since every listing shows the average. `old` is the
 * rating that is replaced or, without `rating`, removed.
 */
export async function countRating(
  { db }: Tx,
  productId: number,
  rating: number | undefined,
  old?: number,
): Promise<void> {
  await db
    .updateTable('products')
    .set((eb) => ({
      ratingSum: eb('ratingSum', '+', (rating ?? 0) - (old ?? 0)),
      ratingCount: eb('ratingCount', '+', Number(rating !== undefined) - Number(old !== undefined)),
    }))
    .where('id', '=', productId)
    .execute();
}
