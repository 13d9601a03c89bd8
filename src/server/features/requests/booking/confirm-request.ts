import { limits } from '../../../../contract/rules/limits.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { confirmPrice } from '../../jobs/lower-price.ts';
import { checkMove } from '../../jobs/moves.ts';
import { tellCustomer } from '../../jobs/tell.ts';
import { findTimeTaken } from '../../jobs/visits/busy-times.ts';
import { acceptAssignment } from '../assignments/answer-assignment.ts';
import { checkTermsVersion, type LockedRequest, lockRequest, move } from '../moves.ts';
import { findOpenOffer } from '../offers/offer-statuses.ts';
import { takeCall } from '../urgent/take-call.ts';
import { bookJob, dealAsPosted } from './book-job.ts';
import { moveJobOf } from './follow-job.ts';

interface Answer {
  /** With `termsVersion`, what the worker's screen showed. */
  price?: number;
  termsVersion?: number;
  /** For a direct request. */
  warrantyDays?: number;
  /** For work that is wanted now. */
  etaMinutes?: number;
  assignmentId?: number;
}

/** The worker's yes to an assignment, a direct request, an urgent call or a lower price. */
export async function confirmRequest(tx: Tx, worker: Actor, id: number, answer: Answer): Promise<void> {
  const request = await lockRequest(tx, worker, id);
  if (request.assignment?.workerId === worker.id) return acceptAssignment(tx, request, request.assignment, answer);
  if (answer.assignmentId) {
    // A yes may come twice over a weak network, or after the same worker's yes by phone.
    if (request.mover === 'bookedWorker') return;
    throw new Refusal('assignment.over');
  }
  if (request.kind === 'urgent') {
    checkUnchanged(request, request.price, answer);
    return takeCall(tx, worker, request, answer.etaMinutes);
  }
  if (request.mover === 'namedWorker') return acceptDirect(tx, worker, request, answer);

  await moveJobOf(tx, request, (job) => {
    checkMove(tx, job, 'confirmPrice');
    checkUnchanged(request, job.price, answer);
    return confirmPrice(tx, job);
  });
}

async function acceptDirect(tx: Tx, worker: Actor, request: LockedRequest, answer: Answer): Promise<void> {
  await move(tx, request, 'acceptDirect');
  checkUnchanged(request, request.price, answer);

  const offer = await findOpenOffer(tx, request.id, worker.id);
  const minutes = offer?.minutes ?? limits.usualVisitMinutes;
  if (await findTimeTaken(tx, { workerId: worker.id, startsAt: request.startsAt, minutes, isFirm: false }))
    throw new Refusal('offer.workerBusy');
  const job = await bookJob(tx, request, {
    ...dealAsPosted(request, worker.id),
    offerId: offer?.id ?? null,
    warrantyDays: answer.warrantyDays ?? offer?.warrantyDays ?? 0,
    minutes,
  });
  await tellCustomer(tx, job, 'bookingConfirmed');
}

function checkUnchanged(request: LockedRequest, price: number, seen: Answer): void {
  if (seen.price !== undefined && toPiastres(seen.price) !== price) throw new Refusal('request.changed');
  checkTermsVersion(request, seen.termsVersion);
}
