import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { avatars, setAvatar } from '../../accounts/avatars.ts';
import { audit } from '../../audit/audit.ts';
import { notify } from '../../notifications/notify.ts';
import { type LockedWorker, lockWorker } from '../lock-worker.ts';

/** A decision applies only to the photo that the admin saw. */
async function lockPendingFace(tx: Tx, workerId: string, version: number): Promise<LockedWorker> {
  const worker = await lockWorker(tx, workerId);
  if (version !== worker.faceVersion) throw new Refusal('verification.changed');
  if (worker.faceStatus !== 'pending') throw new Refusal('verification.faceNotPending');
  return worker;
}

/** Only against an approved ID, since that can no longer change. */
export async function approveFace(tx: Tx, admin: Actor, workerId: string, version: number): Promise<void> {
  const { status, waitingFaceKey } = await lockPendingFace(tx, workerId, version);
  if (status !== 'approved') throw new Refusal('verification.idFirst');

  await tx.db
    .updateTable('workers')
    .set({ faceStatus: 'approved', hasPassedFaceCheck: true, waitingFaceKey: null })
    .where('userId', '=', workerId)
    .execute();
  await audit(tx, admin.id, 'id.faceApproved', workerId, { version });
  if (!waitingFaceKey) return;
  await setAvatar(tx, workerId, waitingFaceKey);
  await notify(tx, [workerId], 'faceApproved', paths.workerDetails);
}

/** Deletes the photo. The account keeps its status, and a photo that was checked earlier stays on show. */
export async function rejectFace(
  tx: Tx,
  admin: Actor,
  workerId: string,
  { version, reason }: { version: number; reason: string },
): Promise<void> {
  const { waitingFaceKey } = await lockPendingFace(tx, workerId, version);
  await tx.db
    .updateTable('workers')
    .set({ faceStatus: 'rejected', faceReason: reason, waitingFaceKey: null })
    .where('userId', '=', workerId)
    .execute();
  if (waitingFaceKey) await avatars.discard(tx, [waitingFaceKey]);
  else await setAvatar(tx, workerId, null);
  await audit(tx, admin.id, 'id.faceRejected', workerId, { reason, version });
  await notify(tx, [workerId], 'faceRejected', paths.workerDetails, { reason });
}
