// A job's photos are the worker's work and the customer's home, so they are in both exports and go with either erasure.
import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readRecords } from '../../platform/db/records.ts';
import { portfolioPictures } from './photo-files.ts';
import { deletePhotos } from './remove-photos.ts';

function selectJobIds(db: Db, userId: string) {
  return db
    .selectFrom('portfolioJobs')
    .select('jobId')
    .where((eb) => eb.or({ workerId: userId, customerId: userId }));
}

/** Those that the user sees on the site. */
function selectSeenPhotos(db: Db, userId: string) {
  const photos = db.selectFrom('portfolioPhotos').selectAll();
  const ofHome = photos.where('jobId', 'in', selectJobIds(db, userId)).where('status', 'in', ['asked', 'shown']);
  return photos.where('workerId', '=', userId).union(ofHome);
}

export function exportPortfolio({ db }: Scope, userId: string) {
  return readRecords(db, {
    portfolioPhotos: sql`select id, job_id as booking_id, status, removal_reason, created_at, shown_at
      from ${selectSeenPhotos(db, userId)} seen`,
    photoConsents: sql`select job_id as booking_id, request_id, times_asked, refusal, refused_at
      from portfolio_jobs where times_asked > 0 and job_id in ${selectJobIds(db, userId)}`,
  });
}

export async function listPortfolioFiles({ db }: Scope, userId: string): Promise<string[]> {
  return (await selectSeenPhotos(db, userId).execute()).map(({ fileKey }) => portfolioPictures.path(fileKey));
}

export async function erasePortfolio(tx: Tx, userId: string): Promise<void> {
  const jobIds = selectJobIds(tx.db, userId);
  await deletePhotos(tx, (eb) => eb('workerId', '=', userId));
  await deletePhotos(tx, (eb) => eb('jobId', 'in', jobIds));
  await tx.db.deleteFrom('portfolioJobs').where('jobId', 'in', jobIds).execute();
}
