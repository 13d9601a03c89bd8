import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import { countRating as countForProduct } from '../catalog/count-rating.ts';
import { lockProducts } from '../catalog/product-rows.ts';
import { countRating as countForWorker } from '../workers/count-rating.ts';

const removed = { isRemoved: true, comment: null };

/** Whether a product's rating is in its totals. An admin's is not. */
export const isCounted = sql<boolean>`(select role <> 'Admin' from users where users.id = author_id)`;

/** Its tags, its photos and the worker's answer go with it. */
export async function removeJobReview(tx: Tx, id: number): Promise<void> {
  const review = await tx.db
    .updateTable('reviews')
    .set({ ...removed, tags: [], answer: null })
    .where((eb) => eb.and({ id, isRemoved: false }))
    .returning(['workerId', 'rating'])
    .executeTakeFirst();
  await tx.db.deleteFrom('reviewPhotos').where('reviewId', '=', id).execute();
  if (review) await countForWorker(tx, review.workerId, review.rating, -1);
}

export async function removeReviewPhoto({ db }: Tx, id: number): Promise<void> {
  await db.deleteFrom('reviewPhotos').where('id', '=', id).execute();
}

/** The rating stays, and takes no second answer. */
export async function removeAnswer({ db }: Tx, reviewId: number): Promise<void> {
  await db.updateTable('reviews').set({ answer: null }).where('id', '=', reviewId).execute();
}

export async function removeProductReview(tx: Tx, id: number): Promise<void> {
  // The product's lock covers its ratings. It may have been deleted, and they with it.
  const rated = await tx.db.selectFrom('productReviews').select('productId').where('id', '=', id).execute();
  await lockProducts(
    tx,
    rated.map(({ productId }) => productId),
  );
  const review = await tx.db
    .updateTable('productReviews')
    .set(removed)
    .where((eb) => eb.and({ id, isRemoved: false }))
    .returning(['productId', 'rating', isCounted.as('isCounted')])
    .executeTakeFirst();
  if (review?.isCounted) await countForProduct(tx, review.productId, undefined, review.rating);
}
