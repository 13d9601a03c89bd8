import type { Tx } from '../../platform/context.ts';

/** The average is kept on the product's row, since every listing shows it. `old` is the rating that this one replaces, or that goes. */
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
