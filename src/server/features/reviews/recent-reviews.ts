import { type NotNull, sql } from 'kysely';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import { firstName } from '../../../contract/rules/input.ts';
import type { Scope } from '../../platform/context.ts';
import { selectReviews } from './queries.ts';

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
  const ofOneWorker = selectReviews(db)
    .innerJoin('users as customer', 'customer.id', 'reviews.customerId')
    .select(['reviews.id', 'rating', 'comment', 'serviceId', 'workerId', 'reviews.createdAt'])
    .select('customer.name as customerName')
    .$narrowType<{ serviceId: NotNull }>()
    .where('workerId', '=', sql.ref<string>('worker.id'))
    .where((eb) => eb.and({ serviceId, isRemoved: false, isActive: true }))
    .orderBy(newestFirst)
    .limit(count);
  const rows = await db
    .selectFrom('users as worker')
    .crossJoinLateral(ofOneWorker.as('review'))
    .selectAll('review')
    .select('worker.name as workerName')
    .where('worker.id', '=', db.fn.any(sql.val(workers.map(({ id }) => id))))
    .orderBy(newestFirst)
    .limit(count)
    .execute();
  return rows.map((row) => ({
    ...row,
    customerName: firstName(row.customerName),
    createdAt: row.createdAt.toISOString(),
  }));
}
