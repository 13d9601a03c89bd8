// The worker's lock covers the enrolment too, so a claim, a review, a correction and an erasure all take turns.
import type { Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { lockIfWorker } from '../workers/lock-worker.ts';
import { type EnrolmentRow, findClaimable, selectEnrolments } from './queries.ts';

export async function lockEnrolment(tx: Tx, userId: string): Promise<EnrolmentRow | undefined> {
  await lockIfWorker(tx, userId);
  return selectEnrolments(tx.db).where('userId', '=', userId).executeTakeFirst();
}

/** For what a verifier does. After the claim, the account is the worker's alone. */
export async function lockUnclaimed(tx: Tx, userId: string): Promise<EnrolmentRow> {
  const enrolment = await lockEnrolment(tx, userId);
  if (!enrolment) throw notFound();
  if (enrolment.claimedAt) throw new Refusal('enrolment.claimed');
  return enrolment;
}

/** For what the number's holder does. */
export async function lockClaimable(tx: Tx, phone: string): Promise<EnrolmentRow> {
  const found = await findClaimable(tx, phone);
  if (found) await lockIfWorker(tx, found.userId);
  const enrolment = found && (await findClaimable(tx, phone));
  if (!enrolment || enrolment.userId !== found.userId) throw new Refusal('enrolment.gone');
  return enrolment;
}
