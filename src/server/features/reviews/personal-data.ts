import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import { selectReviews } from './queries.ts';
import { photosOfReview } from './review-photos.ts';

export async function exportJobRatings({ db }: Scope, userId: string) {
  const ratings = selectReviews(db)
    .select(['reviews.id', 'requestId', 'rating', 'comment', 'tags', 'createdAt', 'answer', 'answeredAt'])
    .orderBy('reviews.id');
  return {
    // The photos' files are in the archive with the customer's other uploads.
    ratingsGiven: await ratings.select(photosOfReview.as('photos')).where('customerId', '=', userId).execute(),
    ratingsReceived: await ratings.where('workerId', '=', userId).where('isRemoved', 'is', false).execute(),
  };
}

export function exportProductRatings({ db }: Scope, userId: string) {
  return readRecords(db, {
    productRatings: sql`select id, product_id, rating, comment, created_at from product_reviews where author_id = ${userId}`,
  });
}

/**
 * The stars and tags stay, and still count. The answer goes with either account, since it may name the customer or
 * repeat the comment. So do the photos: they show the customer's home, and were published for the worker's profile.
 */
export async function eraseFromRatings({ db }: Tx, userId: string): Promise<void> {
  await db.updateTable('reviews').set({ comment: null, answer: null }).where('customerId', '=', userId).execute();
  await db
    .updateTable('reviews')
    .set({ answer: null })
    .where('workerId', '=', userId)
    .where('answer', 'is not', null)
    .execute();
  // A customer's rows go with the uploads that they publish.
  const received = db.selectFrom('reviews').select('id').where('workerId', '=', userId);
  await db.deleteFrom('reviewPhotos').where('reviewId', 'in', received).execute();
  await db.updateTable('productReviews').set({ comment: null }).where('authorId', '=', userId).execute();
}
