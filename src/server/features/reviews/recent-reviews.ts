import { sql } from 'kysely';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import type { Scope } from '../../platform/context.ts';
import { selectShownReviews, toReview } from './queries.ts';

const newestFirst = sql`created_at desc, id desc`;

/**
 * The latest ratings of these workers, for a public page: none by a suspended or deleted customer. Each worker's are read
 * from an index, so the cost does not grow with the store.
 */
export async function listRecentReviews(
  { db }: Scope,
  workers: { id: string }[],
  { serviceId, count }: { serviceId?: number; count: number },
): Promise<Review[]> {
  const ofOneWorker = selectShownReviews(db)
    .where('workerId', '=', sql.ref<string>('listed.id'))
    .where((eb) => eb.and({ serviceId, 'customer.isActive': true }))
    .orderBy(newestFirst)
    .limit(count);
  const rows = await db
    .selectFrom('users as listed')
    .crossJoinLateral(ofOneWorker.as('review'))
    .selectAll('review')
    .where('listed.id', '=', db.fn.any(sql.val(workers.map(({ id }) => id))))
    .orderBy(newestFirst)
    .limit(count)
    .execute();
  return rows.map(toReview);
}
