// A worker's face photo is the avatar. Until staff have compared one with the ID, a new photo shows at once, unmarked.
// From then on a new photo waits for them, so that a checked face cannot be swapped for another.
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { avatars, setAvatar } from '../../accounts/avatars.ts';
import { holdAccount } from '../../accounts/lock-account.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { notify } from '../../notifications/notify.ts';
import { type LockedWorker, lockWorker } from '../lock-worker.ts';

/** `key` is that of a stored avatar. */
export async function submitFace(tx: Tx, workerId: string, key: string): Promise<void> {
  const worker = await lockWorker(tx, workerId);
  await holdAccount(tx, workerId);
  if (!worker.hasPassedFaceCheck) await setAvatar(tx, workerId, key);
  await queueFace(tx, worker, worker.hasPassedFaceCheck ? key : null);

  // An applicant's photo is reviewed with the ID, of which staff are told already.
  if (worker.status === 'approved' && worker.faceStatus !== 'pending') {
    const link = paths.admin.workers(workerId);
    await notify(tx, await listStaffIds(tx, 'ids'), 'faceSubmitted', link, { name: worker.name });
  }
}

/** An enrolment keeps its photo private until the claim, so here it is only put up for review. */
export async function submitEnrolledFace(tx: Tx, workerId: string): Promise<void> {
  await queueFace(tx, await lockWorker(tx, workerId), null);
}

/** Makes the enrolment's photo the avatar, unless it was rejected. Without `key`, its file has been lost. */
export async function showEnrolledFace(tx: Tx, workerId: string, key: string | undefined): Promise<void> {
  const { faceStatus } = await lockWorker(tx, workerId);
  if (faceStatus === 'rejected') await avatars.discard(tx, [key ?? null]);
  else if (key) await setAvatar(tx, workerId, key);
  else await removeFace(tx, workerId);
}

async function queueFace(tx: Tx, worker: LockedWorker, waitingFaceKey: string | null): Promise<void> {
  const review = { faceStatus: 'pending', faceReason: null, faceSentAt: tx.now } as const;
  await tx.db
    .updateTable('workers')
    .set({ ...review, waitingFaceKey, faceVersion: worker.faceVersion + 1 })
    .where('userId', '=', worker.userId)
    .execute();
  await avatars.discard(tx, [worker.waitingFaceKey]);
}

/** Removes the photo on show, and any that waits. */
export async function removeFace(tx: Tx, workerId: string): Promise<void> {
  const { waitingFaceKey } = await lockWorker(tx, workerId);
  await tx.db
    .updateTable('workers')
    .set({ faceStatus: null, faceReason: null, faceSentAt: null, waitingFaceKey: null })
    .where('userId', '=', workerId)
    .execute();
  await avatars.discard(tx, [waitingFaceKey]);
  await setAvatar(tx, workerId, null);
}
