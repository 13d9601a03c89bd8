import { after, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { sendPhoneLine } from '../messaging/lines.ts';
import { lockUnclaimed } from './lock-enrolment.ts';
import { type EnrolmentRow, INVITATION_PURPOSE } from './queries.ts';

/** The number may be a stranger's, so it says nothing of the worker. */
const INVITATION = 'سجّلت معانا صنايعي؟ ادخل برقمك واستلم حسابك. لو مش إنت، تجاهل الرسالة.';

/** Each invitation brings a fresh set of tries at the ID's digits, so their limit also bounds a stranger's guesses. */
export async function sendInvitation(
  tx: Tx,
  verifier: Actor,
  { userId, phone, invitations }: Pick<EnrolmentRow, 'userId' | 'phone' | 'invitations'>,
): Promise<void> {
  if (tx.phoneProviders.length === 0) throw new Refusal('enrolment.needsPhones');
  await tx.db
    .updateTable('enrolments')
    .set({ invitations: invitations + 1, invitedAt: tx.now, wrongTries: 0 })
    .where('userId', '=', userId)
    .execute();
  await sendPhoneLine(
    tx,
    { to: phone, lang: 'ar', line: INVITATION, path: paths.auth('worker', 'services') },
    // Urgent, since the worker is often still beside the verifier, at any hour.
    { purpose: INVITATION_PURPOSE, about: userId, userId, senderId: verifier.id, isUrgent: true },
  );
}

export async function inviteAgain(tx: Tx, verifier: Actor, userId: string): Promise<void> {
  const enrolment = await lockUnclaimed(tx, userId);
  const { state, invitations, invitedAt } = enrolment;
  if (state === 'numberTaken') throw new Refusal('enrolment.numberHasAccount');
  if (state === 'idTaken') throw new Refusal('enrolment.idHasAccount');
  if (invitations >= limits.invitationsPerNumber) throw new Refusal('enrolment.noInvitationsLeft');
  if (after(invitedAt, MINUTE) > tx.now) throw new Refusal('enrolment.justInvited');

  await sendInvitation(tx, verifier, enrolment);
  await audit(tx, verifier.id, 'enrolment.invite', userId);
}
