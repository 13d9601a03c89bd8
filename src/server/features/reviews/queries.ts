import type { NotNull } from 'kysely';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { firstName } from '../../../contract/rules/input.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';

/** Ratings of jobs, each with its job's request and trade. */
export function selectReviews(db: Db) {
  // A left join is skipped by a query that reads nothing from it.
  return db
    .selectFrom('reviews')
    .leftJoin(
      selectCompletedJobs(db).clearSelect().select(['id', 'requestId', 'serviceId']).as('job'),
      'job.id',
      'reviews.jobId',
    );
}

/** Null once an admin has removed it. */
export async function readJobRating({ db }: Scope, jobId: number) {
  const review = await db
    .selectFrom('reviews')
    .select(['rating', 'comment'])
    .where((eb) => eb.and({ jobId, isRemoved: false }))
    .executeTakeFirst();
  return review ?? null;
}

/** Refuses a rating that an admin has removed. */
export function readReview({ db }: Scope, id: number) {
  return db
    .selectFrom('reviews')
    .select(['customerId', 'workerId', 'rating', 'comment'])
    .where((eb) => eb.and({ id, isRemoved: false }))
    .executeTakeFirstOrThrow(notFound);
}

export function listReviews(
  { db }: Scope,
  whose: 'workerId' | 'customerId',
  userId: string,
  page: PageQuery,
): Promise<Page<Review>> {
  const query = selectReviews(db)
    .innerJoin('users as customer', 'customer.id', 'reviews.customerId')
    .innerJoin('users as worker', 'worker.id', 'reviews.workerId')
    .select(['reviews.id', 'rating', 'comment', 'serviceId', 'workerId', 'reviews.createdAt'])
    .select(['customer.name as customerName', 'worker.name as workerName'])
    .$narrowType<{ serviceId: NotNull }>()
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
