// The assigned worker's yes and no.
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { selectBlockedIds } from '../../chat/block.ts';
import { amountToPay } from '../../jobs/amount-to-pay.ts';
import { checkTakesJobs } from '../../workers/debt-stop.ts';
import { hideRequest } from '../hide-request.ts';
import { checkTermsVersion, type LockedRequest, recordRequestEvent } from '../moves.ts';
import { findOpenOffer } from '../offers/offer-statuses.ts';
import { termsAskedIn, type WaitingAssignment } from './assignment-view.ts';
import { bookAssigned } from './book-assigned.ts';
import { closeAssignment, endAssignment } from './close-assignment.ts';

interface Yes {
  /** With `price` and `termsVersion`, what the worker's screen showed. */
  assignmentId?: number;
  price?: number;
  termsVersion?: number;
  etaMinutes?: number;
}

export async function acceptAssignment(
  tx: Tx,
  request: LockedRequest,
  assignment: WaitingAssignment,
  yes: Yes,
): Promise<void> {
  const { id, workerId, price } = assignment;
  const isBlocked = await selectBlockedIds(tx.db, workerId)
    .where('own.otherId', '=', request.customerId)
    .executeTakeFirst();
  if (isBlocked || new Date(assignment.lapsesAt) <= tx.now) throw new Refusal('assignment.over');
  await checkTakesJobs(tx, workerId, 'worker');

  const isOtherPrice = yes.price !== undefined && toPiastres(yes.price) !== amountToPay({ ...request, price });
  if (isOtherPrice || (yes.assignmentId ?? id) !== id) throw new Refusal('request.changed');
  checkTermsVersion(request, yes.termsVersion);

  await closeAssignment(tx, request, 'accepted');
  const terms = termsAskedIn(assignment);
  await bookAssigned(tx, { ...request, mover: 'bookedWorker' }, terms, { workerId, etaMinutes: yes.etaMinutes }).catch(
    (error: unknown) => {
      // The usual words ask for another time, which this worker cannot choose.
      throw error instanceof Refusal && error.code === 'slot.taken' ? new Refusal('assignment.workerBusy') : error;
    },
  );
}

/** A no to the request's price leaves the worker's own offer as it is. */
export async function declineAssignment(
  tx: Tx,
  request: LockedRequest,
  { workerId }: WaitingAssignment,
): Promise<void> {
  await endAssignment(tx, request, 'declined');
  await recordRequestEvent(tx, request, 'assignmentDeclined');
  if (!(await findOpenOffer(tx, request.id, workerId))) await hideRequest(tx, workerId, request.id);
}
