import { paths } from '../../../contract/rules/paths.ts';
import type { Context, Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { selectWorkPhotos } from '../jobs/work-photos.ts';
import { photos } from '../media/photos.ts';
import { type NewPicture, withPictures } from '../media/pictures.ts';
import { notify } from '../notifications/notify.ts';
import { insertPhoto, type NewPhoto } from './add-photo.ts';
import { readFinishedJob, readPhotosOfJobs } from './job-queries.ts';
import { lockFinishedJob, openForPhotos } from './lock-job.ts';
import { portfolioPictures } from './photo-files.ts';

/** Copies the job's photos that the worker picked, and asks about them. */
export async function pickAndAsk(context: Context, workerId: string, requestId: number, ids: number[]): Promise<void> {
  const { jobId } = await readFinishedJob(context, workerId, requestId);
  const picked = (await selectWorkPhotos(context.db, jobId).execute()).filter(({ id }) => ids.includes(id));
  if (picked.length !== new Set(ids).size) throw badField('workPhotoIds', 'photoGone');

  const copies: (NewPicture & NewPhoto)[] = [];
  for (const { fileKey } of picked) {
    const original = await photos.read(context, fileKey);
    if (!original) throw badField('workPhotoIds', 'photoGone');
    copies.push({ ...(await portfolioPictures.prepare(context, original, 'workPhotoIds')), source: fileKey });
  }
  await withPictures(context, copies, (tx) => askConsent(tx, workerId, requestId, copies));
}

/** Asks the customer about the job's drafts and these copies. Repeating it asks nothing more. */
export async function askConsent(tx: Tx, workerId: string, requestId: number, copies: NewPhoto[] = []): Promise<void> {
  const job = await lockFinishedJob(tx, workerId, requestId);
  const { jobId } = job;
  await holdAccount(tx, workerId);

  const held = await readPhotosOfJobs(tx, [jobId]);
  const hasNew =
    held.some(({ status }) => status === 'draft') ||
    copies.some((copy) => !held.some(({ source }) => source === copy.source));
  const isRepeat = !hasNew && held.some(({ status }) => status === 'asked' || status === 'shown');
  if (!isRepeat) await openForPhotos(tx, job);
  for (const copy of copies) await insertPhoto(tx, workerId, jobId, copy);
  if (isRepeat) return;
  if (!hasNew) throw badField('workPhotoIds', 'noPhotoChosen');

  await tx.db
    .updateTable('portfolioPhotos')
    .set({ status: 'asked' })
    .where((eb) => eb.and({ jobId, status: 'draft' }))
    .execute();
  await tx.db
    .updateTable('portfolioJobs')
    .set((eb) => ({ timesAsked: eb('timesAsked', '+', 1) }))
    .where('jobId', '=', jobId)
    .execute();
  await notify(tx, [job.customerId], 'photoConsentAsked', paths.photoConsents, { id: requestId });
}
