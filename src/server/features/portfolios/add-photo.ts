import { sql } from 'kysely';
import type { PortfolioUpload } from '../../../contract/api/portfolios/portfolios.ts';
import { limits } from '../../../contract/rules/limits.ts';
import type { Context, Tx } from '../../platform/context.ts';
import { sha256 } from '../../platform/keys.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { withPictures } from '../media/pictures.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { lockFinishedJob, openForPhotos } from './lock-job.ts';
import { portfolioPictures } from './photo-files.ts';

/** A picture whose files are stored. */
export interface NewPhoto {
  key: string;
  source: string;
}

export async function uploadPhoto(context: Context, workerId: string, upload: PortfolioUpload): Promise<number> {
  const picture = await portfolioPictures.prepare(context, upload.file, 'file');
  const photo = { key: picture.key, source: sha256(upload.file) };
  return withPictures(context, [picture], (tx) => addPhoto(tx, workerId, photo, upload.requestId));
}

/** The worker's own upload is on show at once. With a request, it is a draft for that job. Gives the photo's id. */
export async function addPhoto(tx: Tx, workerId: string, photo: NewPhoto, requestId?: number): Promise<number> {
  await lockWorker(tx, workerId);
  await holdAccount(tx, workerId);
  const job = requestId ? await lockFinishedJob(tx, workerId, requestId) : undefined;
  if (job) await openForPhotos(tx, job);
  return insertPhoto(tx, workerId, job?.jobId ?? null, photo);
}

/** The worker must be locked. For a picture that is there already, it gives that one's id. */
export async function insertPhoto(
  tx: Tx,
  workerId: string,
  jobId: number | null,
  { key, source }: NewPhoto,
): Promise<number> {
  const held = await tx.db.selectFrom('portfolioPhotos').selectAll().where('workerId', '=', workerId).execute();
  const twin = held.find((photo) => photo.source === source && photo.jobId === jobId);
  if (twin?.status === 'removed') throw new Refusal('portfolio.photoRemoved');
  if (twin) {
    await portfolioPictures.discard(tx, [key]);
    return twin.id;
  }
  const isOfJob = jobId === null && held.some((photo) => photo.source === source);
  if (isOfJob || (await wasRefused(tx, workerId, source))) throw badField('file', 'needsConsent');
  if (held.filter(({ status }) => status !== 'removed').length >= limits.portfolioPhotos)
    throw new Refusal('portfolio.full');

  const state = jobId ? { status: 'draft' as const } : { status: 'shown' as const, shownAt: tx.now };
  const { id } = await tx.db
    .insertInto('portfolioPhotos')
    .values({ workerId, jobId, fileKey: key, source, createdAt: tx.now, ...state })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

async function wasRefused({ db }: Tx, workerId: string, source: string): Promise<boolean> {
  const refusal = await db
    .selectFrom('portfolioJobs')
    .select('jobId')
    .where('workerId', '=', workerId)
    .where(sql<boolean>`${source} = any(refused_sources)`)
    .executeTakeFirst();
  return refusal !== undefined;
}
