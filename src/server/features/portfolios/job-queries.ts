// Completed jobs, each with where its customer's consent stands.
import { type InferResult, sql } from 'kysely';
import type { AskingObstacle, JobPortfolio, PortfolioJob } from '../../../contract/api/portfolios/portfolios.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { someoneIn } from '../accounts/queries.ts';
import { selectFinishedWork, selectWorkPhotos } from '../jobs/work-photos.ts';
import { toPhoto } from '../media/photos.ts';
import { type PhotoRow, selectPortfolioPhotos, toPortfolioPhoto } from './photo-rows.ts';

const obstacle = sql<AskingObstacle | null>`case
  when not customer.is_active then 'customerGone'
  when refusal is not null then refusal
  when times_asked >= ${sql.lit(limits.consentAsks)} then 'askedEnough' end`;

function selectJobs(db: Db) {
  return db
    .selectFrom(selectFinishedWork(db).as('work'))
    .innerJoin('users as customer', 'customer.id', 'work.customerId')
    .leftJoin('portfolioJobs', 'portfolioJobs.jobId', 'work.jobId')
    .selectAll('work')
    .select([obstacle.as('obstacle'), someoneIn('work.workerId').as('worker')]);
}

export type FinishedJob = InferResult<ReturnType<typeof selectJobs>>[number];

/** Only its worker and its customer find it. */
export function readFinishedJob({ db }: Scope, userId: string, requestId: number): Promise<FinishedJob> {
  return selectJobs(db)
    .where('work.requestId', '=', requestId)
    .where((eb) => eb.or({ 'work.workerId': userId, 'work.customerId': userId }))
    .executeTakeFirstOrThrow(notFound);
}

function toJob(job: FinishedJob): PortfolioJob {
  return { ...job, id: job.requestId, completedAt: job.completedAt.toISOString() };
}

export function listPortfolioJobs({ db }: Scope, workerId: string, page: PageQuery): Promise<Page<PortfolioJob>> {
  const query = selectJobs(db)
    .where('work.workerId', '=', workerId)
    .where(obstacle, 'is', null)
    .orderBy('work.completedAt', 'desc')
    .orderBy('work.jobId', 'desc');
  return readPage(db, query, page, toJob);
}

export async function readPhotosOfJobs({ db }: Scope, jobIds: number[]): Promise<PhotoRow[]> {
  if (jobIds.length === 0) return [];
  return selectPortfolioPhotos(db).where('portfolioPhotos.jobId', 'in', jobIds).orderBy('portfolioPhotos.id').execute();
}

function viewAsCustomer(scope: Scope, job: FinishedJob, rows: PhotoRow[]): JobPortfolio {
  const seen = rows.filter(({ jobId, status }) => jobId === job.jobId && (status === 'asked' || status === 'shown'));
  return { ...toJob(job), worker: job.worker, photos: seen.map((row) => toPortfolioPhoto(scope, row)), workPhotos: [] };
}

export async function viewJobPortfolio(scope: Scope, userId: string, requestId: number): Promise<JobPortfolio> {
  const job = await readFinishedJob(scope, userId, requestId);
  const rows = await readPhotosOfJobs(scope, [job.jobId]);
  if (userId === job.customerId) return viewAsCustomer(scope, job, rows);

  const workPhotos = job.obstacle ? [] : await selectWorkPhotos(scope.db, job.jobId).execute();
  return {
    ...toJob(job),
    worker: job.worker,
    photos: rows.map((row) => toPortfolioPhoto(scope, row)),
    workPhotos: workPhotos
      .filter(({ fileKey }) => !rows.some(({ source }) => source === fileKey))
      .map((photo) => toPhoto(scope, photo)),
  };
}

const hasPhotoThatIs = (status: PhotoRow['status']) =>
  sql<boolean>`exists (select from portfolio_photos where job_id = work.job_id and status = ${status})`;

export async function listConsents(scope: Scope, customerId: string, page: PageQuery): Promise<Page<JobPortfolio>> {
  const query = selectJobs(scope.db)
    .where('portfolioJobs.customerId', '=', customerId)
    .where((eb) => eb.or([hasPhotoThatIs('asked'), hasPhotoThatIs('shown')]))
    .orderBy(hasPhotoThatIs('asked'), 'desc')
    .orderBy('work.jobId', 'desc');
  const found = await readPage(scope.db, query, page, (job) => job);
  const rows = await readPhotosOfJobs(
    scope,
    found.items.map(({ jobId }) => jobId),
  );
  return { ...found, items: found.items.map((job) => viewAsCustomer(scope, job, rows)) };
}
