import { firstName } from '../../../contract/rules/input.ts';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';

export function listReviews(
  { db }: Scope,
  whose: 'workerId' | 'customerId',
  userId: string,
  page: PageQuery,
): Promise<Page<Review>> {
  const query = db
    .selectFrom('reviews')
    .innerJoin('requests', 'requests.id', 'reviews.requestId')
    .innerJoin('users as customer', 'customer.id', 'reviews.customerId')
    .innerJoin('users as worker', 'worker.id', 'reviews.workerId')
    .select(['reviews.id', 'rating', 'comment', 'serviceId', 'workerId', 'reviews.createdAt'])
    .select(['customer.name as customerName', 'worker.name as workerName'])
    .where(`reviews.${whose}`, '=', userId)
    .where('isRemoved', 'is', false)
    .orderBy('reviews.createdAt', 'desc')
    .orderBy('reviews.id', 'desc');

  return readPage(db, query, page, (row) => ({
    ...row,
    customerName: firstName(row.customerName),
    createdAt: row.createdAt.toISOString(),
  }));
}
