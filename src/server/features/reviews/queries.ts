import { type InferResult, type NotNull, sql } from 'kysely';
import type { JobRating, Review } from '../../../contract/api/reviews/reviews.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { TagCounts } from '../../../contract/api/workers/facts.ts';
import { firstName } from '../../../contract/rules/input.ts';
import { ratingTags } from '../../../contract/rules/reputation.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectCompletedJobs } from '../jobs/queries.ts';
import { photosOfReview, toPublicPhoto } from './review-photos.ts';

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

/** Rows for `toReview`. It leaves out the ratings that an admin has removed. */
export function selectShownReviews(db: Db) {
  return selectReviews(db)
    .innerJoin('users as customer', 'customer.id', 'reviews.customerId')
    .innerJoin('users as worker', 'worker.id', 'reviews.workerId')
    .select(['reviews.id', 'rating', 'comment', 'tags', 'answer', 'serviceId', 'workerId', 'reviews.createdAt'])
    .select(['customer.name as customerName', 'worker.name as workerName'])
    .select([photosOfReview.as('photos'), sql<boolean>`answered_at is not null`.as('isAnswered')])
    .$narrowType<{ serviceId: NotNull }>()
    .where('isRemoved', 'is', false);
}

export function toReview(row: InferResult<ReturnType<typeof selectShownReviews>>[number]): Review {
  return {
    ...row,
    photos: row.photos.map(toPublicPhoto),
    customerName: firstName(row.customerName),
    createdAt: row.createdAt.toISOString(),
  };
}

/** Null once an admin has removed it. */
export async function readJobRating({ db }: Scope, jobId: number): Promise<JobRating | null> {
  const row = await selectShownReviews(db).where('jobId', '=', jobId).executeTakeFirst();
  return row ? toReview(row) : null;
}

/** Undefined once an admin has removed the rating or, for a search by a photo, that photo. */
export async function findReview({ db }: Scope, by: { id: number } | { photoId: number }) {
  const id = 'id' in by ? by.id : db.selectFrom('reviewPhotos').select('reviewId').where('id', '=', by.photoId);
  const row = await selectShownReviews(db).select('customerId').where('reviews.id', '=', id).executeTakeFirst();
  return row && { ...toReview(row), customerId: row.customerId };
}

/** Refuses a rating that an admin has removed. */
export async function readReview(scope: Scope, id: number) {
  const review = await findReview(scope, { id });
  if (!review) throw notFound();
  return review;
}

export function listReviews(
  { db }: Scope,
  whose: 'workerId' | 'customerId',
  userId: string,
  page: PageQuery,
): Promise<Page<Review>> {
  const query = selectShownReviews(db)
    .where(`reviews.${whose}`, '=', userId)
    .orderBy('reviews.createdAt', 'desc')
    .orderBy('reviews.id', 'desc');
  return readPage(db, query, page, toReview);
}

/** For staff, who also see those of a suspended worker. */
export async function listReviewsOfPerson(scope: Scope, userId: string, page: PageQuery): Promise<Page<Review>> {
  const { role } = await scope.db
    .selectFrom('users')
    .select('role')
    .where('id', '=', userId)
    .executeTakeFirstOrThrow(notFound);
  return listReviews(scope, role === 'Worker' ? 'workerId' : 'customerId', userId, page);
}

/** A removed rating has no tags. */
export function countTags({ db }: Scope, workerId: string): Promise<TagCounts> {
  return db
    .selectFrom('reviews')
    .select(ratingTags.map((tag) => sql<number>`count(*) filter (where ${tag} = any(tags))`.as(tag)))
    .where('workerId', '=', workerId)
    .executeTakeFirstOrThrow();
}
