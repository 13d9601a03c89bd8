import type { NumberCorrection } from '../../../contract/api/enrolment/enrolment.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { checkEdit } from '../../platform/edits.ts';
import { eraseOutgoingMessages } from '../../platform/messages/personal-data.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { markUnclaimed } from '../accounts/unclaimed.ts';
import { audit } from '../audit/audit.ts';
import { checkNumberUnused } from './check-unused.ts';
import { sendInvitation } from './invite.ts';
import { lockUnclaimed } from './lock-enrolment.ts';

export async function correctNumber(tx: Tx, verifier: Actor, userId: string, edit: NumberCorrection): Promise<void> {
  const { phone } = edit;
  await lockNumber(tx, phone);
  const enrolment = await lockUnclaimed(tx, userId);
  checkEdit({ phone: enrolment.phone }, edit);
  if (phone === enrolment.phone) throw new Refusal('enrolment.sameNumber', { field: 'phone' });
  if (enrolment.state === 'idTaken') throw new Refusal('enrolment.idHasAccount');
  await checkNumberUnused(tx, phone);

  // The old number is a stranger's. It must get no queued invitation, and must not be in the worker's export.
  await eraseOutgoingMessages(tx, { id: userId, email: null });
  await markUnclaimed(tx, userId, phone);
  await sendInvitation(tx, verifier, { userId, phone, invitations: 0 });
  await audit(tx, verifier.id, 'enrolment.correctNumber', userId, { from: enrolment.phone, to: phone });
}
