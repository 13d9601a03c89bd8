import type { Context, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { avatars } from '../accounts/avatars.ts';
import { recordConsents } from '../accounts/create-account.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { markClaimed } from '../accounts/unclaimed.ts';
import type { NewPicture } from '../media/pictures.ts';
import { readLegalVersions } from '../settings/pages.ts';
import { showEnrolledFace } from '../workers/verification/face-photo.ts';
import { holdIdNumber } from '../workers/verification/hold-id-number.ts';
import { faces } from './faces.ts';
import { lockClaimable } from './lock-enrolment.ts';
import type { EnrolmentRow } from './queries.ts';

/** Undefined if the face's file has been lost, which must not keep the worker out. */
export async function prepareAvatar(context: Context, { faceKey }: EnrolmentRow): Promise<NewPicture | undefined> {
  const face = faceKey && (await faces.read(context, faceKey));
  return face ? avatars.prepare(context, face, 'face') : undefined;
}

/** Hands the account to the worker, who has proved its number and passed `checkIdDigits`, and records the consent. */
export async function claimEnrolment(tx: Tx, { userId, phone }: EnrolmentRow, avatar?: NewPicture): Promise<void> {
  await lockNumber(tx, phone);
  const enrolment = await lockClaimable(tx, phone);
  if (enrolment.userId !== userId) throw new Refusal('enrolment.gone');

  await markClaimed(tx, userId, phone);
  if (enrolment.idStatus === 'approved') await holdIdNumber(tx, userId);
  const versionIds = (await readLegalVersions(tx)).map(({ id }) => id);
  await recordConsents(tx, userId, versionIds, tx.now);

  await showEnrolledFace(tx, userId, avatar?.key);
  await faces.discard(tx, [enrolment.faceKey]);
  await tx.db
    .updateTable('enrolments')
    .set({ claimedAt: tx.now, faceKey: null })
    .where('userId', '=', userId)
    .execute();
}
