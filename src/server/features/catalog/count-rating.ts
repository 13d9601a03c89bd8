import type { Tx } from '../../platform/context.ts';

/** The average is kept on the product's row, since every listing shows it. `old` is the rating that this one replaces. */
export async function countRating({ db }: Tx, productId: number, rating: number, old?: number): Promise<void> {
  await db
    .updateTable('products')
    .set((eb) => ({
      ratingSum: eb('ratingSum', '+', rating - (old ?? 0)),
      ratingCount: eb('ratingCount', '+', old === undefined ? 1 : 0),
    }))
    .where('id', '=', productId)
    .execute();
}
