import { sql } from 'kysely';
import type { ConsentAnswer, ConsentRefusal } from '../../../contract/api/portfolios/portfolios.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { notify } from '../notifications/notify.ts';
import { type FinishedJob, readPhotosOfJobs } from './job-queries.ts';
import { lockFinishedJob } from './lock-job.ts';
import type { PhotoRow } from './photo-rows.ts';
import { deletePhotos } from './remove-photos.ts';

/** Repeating an answer changes nothing. */
export async function answerConsent(
  tx: Tx,
  customerId: string,
  requestId: number,
  { agree, photoIds }: ConsentAnswer,
): Promise<void> {
  const job = await lockFinishedJob(tx, customerId, requestId);
  const held = await readPhotosOfJobs(tx, [job.jobId]);
  const seenThatAre = (status: string) =>
    held.filter((photo) => photo.status === status && photoIds.includes(photo.id)).map(({ id }) => id);
  const [waiting, shown] = [seenThatAre('asked'), seenThatAre('shown')];

  if (!agree) {
    // Another device may have said yes meanwhile. The no is the later word, so it covers those photos too.
    const refused = held.filter(({ id, status }) => status === 'draft' || status === 'asked' || shown.includes(id));
    const wasRefused = job.obstacle === 'declined' || job.obstacle === 'withdrawn';
    if (refused.length > 0 || !wasRefused) await refuse(tx, job, 'declined', refused);
    return;
  }

  if (waiting.length === 0 && shown.length === 0) throw new Refusal('portfolio.notAsked');
  if (waiting.length === 0) return;
  await tx.db
    .updateTable('portfolioPhotos')
    .set({ status: 'shown', shownAt: tx.now })
    .where('id', 'in', waiting)
    .execute();
  await notify(tx, [job.workerId], 'photoConsentGiven', paths.portfolio(), { id: requestId });
}

export async function withdrawConsent(tx: Tx, customerId: string, requestId: number): Promise<void> {
  const job = await lockFinishedJob(tx, customerId, requestId);
  const held = await readPhotosOfJobs(tx, [job.jobId]);
  if (held.length > 0) await refuse(tx, job, 'withdrawn', held);
}

const noticeOf = { declined: 'photoConsentDeclined', withdrawn: 'photoConsentWithdrawn' } as const;

/** Deletes the photos, and any own upload of the worker that is the same file. */
async function refuse(tx: Tx, job: FinishedJob, refusal: ConsentRefusal, photos: PhotoRow[]): Promise<void> {
  const { jobId, workerId, requestId } = job;
  const sources = sql<string[]>`${photos.map(({ source }) => source)}::text[]`;
  await deletePhotos(tx, (eb) =>
    eb.and([
      eb('workerId', '=', workerId),
      eb('jobId', '=', jobId).or('jobId', 'is', null),
      eb('source', '=', eb.fn.any(sources)),
    ]),
  );
  await tx.db
    .updateTable('portfolioJobs')
    .set({ refusal, refusedAt: tx.now, refusedSources: sql`refused_sources || ${sources}` })
    .where('jobId', '=', jobId)
    .returning('jobId')
    .executeTakeFirstOrThrow(() => new Refusal('portfolio.notAsked'));
  await notify(tx, [workerId], noticeOf[refusal], paths.portfolio(), { id: requestId });
}
