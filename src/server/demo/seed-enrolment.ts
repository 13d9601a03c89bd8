import { enrolWorker } from '../features/enrolment/enrol-worker.ts';
import { faces } from '../features/enrolment/faces.ts';
import { findTrade } from '../features/trades/queries.ts';
import { prepareIdImages } from '../features/workers/verification/id-images.ts';
import { approveFace } from '../features/workers/verification/review-face.ts';
import { reviewId } from '../features/workers/verification/review-id.ts';
import type { Actor, Tx } from '../platform/context.ts';
import type { FileStore } from '../platform/files/file-store.ts';
import { idCard, portrait } from './pictures.ts';
import { districtOf } from './seed-people.ts';

/** A carpenter whose ID is approved, and who is listed nowhere until a visitor claims the account. */
export async function enrolCarpenter(tx: Tx, files: FileStore, verifier: Actor): Promise<void> {
  const face = await faces.prepare(tx, await portrait(2), 'face');
  const sides = await prepareIdImages(tx, { front: await idCard('front'), back: await idCard('back') });
  for (const { path, content } of [face, ...sides].flatMap((picture) => picture.files))
    await files.write(path, content);

  const details = {
    phone: '+201000001234',
    name: 'صبري عبد العال',
    idNumber: '28002298801234',
    serviceId: (await findTrade(tx, 'carpenter')).id,
    experience: 20,
    districtId: (await districtOf(tx, { city: 'EG-C', area: 'المعادي' })).id,
    hours: 'daytime',
  } as const;
  const workerId = await enrolWorker(tx, verifier, details, { face, sides });
  await reviewId(tx, verifier, workerId, { status: 'approved' });
  await approveFace(tx, verifier, workerId, 1);
}
