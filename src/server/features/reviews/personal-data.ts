import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { readRecords } from '../../platform/db/records.ts';
import { selectReviews } from './queries.ts';

export async function exportJobRatings({ db }: Scope, userId: string) {
  const ratings = selectReviews(db)
    .select(['reviews.id', 'requestId', 'rating', 'comment', 'createdAt'])
    .orderBy('reviews.id');
  return {
    ratingsGiven: await ratings.where('customerId', '=', userId).execute(),
    ratingsReceived: await ratings.where('workerId', '=', userId).where('isRemoved', 'is', false).execute(),
  };
}

export function exportProductRatings({ db }: Scope, userId: string) {
  return readRecords(db, {
    productRatings: sql`select id, product_id, rating, comment, created_at from product_reviews where author_id = ${userId}`,
  });
}

/** Erases a deleted user's comments. The ratings stay, and still count in the averages. */
export async function eraseComments({ db }: Tx, userId: string): Promise<void> {
  await db.updateTable('reviews').set({ comment: null }).where('customerId', '=', userId).execute();
  await db.updateTable('productReviews').set({ comment: null }).where('authorId', '=', userId).execute();
}
