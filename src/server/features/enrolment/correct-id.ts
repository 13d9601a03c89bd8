import type { IdCorrection } from '../../../contract/api/enrolment/enrolment.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { renameUnclaimed } from '../accounts/unclaimed.ts';
import { audit } from '../audit/audit.ts';
import { followProfile } from '../workers/follow-profile.ts';
import type { NewIdImage } from '../workers/verification/id-images.ts';
import { submitId } from '../workers/verification/submit-id.ts';
import { checkIdUnused } from './check-unused.ts';
import { lockUnclaimed } from './lock-enrolment.ts';

/** Does for an unclaimed worker what a worker does after a mistake or a rejection, under the same rules. */
export async function correctId(
  tx: Tx,
  verifier: Actor,
  userId: string,
  edit: IdCorrection,
  sides: NewIdImage[],
): Promise<void> {
  const enrolment = await lockUnclaimed(tx, userId);
  const stored = { name: enrolment.name, idNumber: tx.keys.unsealText(enrolment.idNumberSealed) };
  const { name = stored.name, idNumber = stored.idNumber } = edit;
  checkEdit(stored, { name: edit.name, idNumber: edit.idNumber, seen: edit.seen });
  if (idNumber !== stored.idNumber) await checkIdUnused(tx, idNumber);

  await followProfile(tx, userId, { name });
  await renameUnclaimed(tx, userId, name);
  await submitId(tx, userId, idNumber, sides);
  await audit(tx, verifier.id, 'enrolment.correctId', userId);
}
