import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readJob } from '../../jobs/job-rows.ts';
import { declinePrice } from '../../jobs/lower-price.ts';
import { declineAssignment } from '../assignments/answer-assignment.ts';
import { hideRequest } from '../hide-request.ts';
import { lockRequest, move } from '../moves.ts';
import { findOpenOffer } from '../offers/offer-statuses.ts';
import { withdrawOffer } from '../offers/withdraw-offer.ts';
import { tellCustomer } from '../tell.ts';
import { widenIfAllPassed } from '../urgent/waves.ts';
import { moveJobOf } from './follow-job.ts';

/** The worker's no: to an assignment, a lower price or a direct request. A no to any other request only hides it. */
export async function declineRequest(
  tx: Tx,
  worker: Actor,
  id: number,
  { lowerPrice }: { lowerPrice?: number },
): Promise<void> {
  const request = await lockRequest(tx, worker, id);
  // A no to a price that comes late, or twice, must not be taken as a no to the whole request.
  if (lowerPrice !== undefined) {
    const asked = request.mover === 'bookedWorker' && request.jobId && (await readJob(tx, request.jobId)).price;
    if (asked !== toPiastres(lowerPrice)) throw new Refusal('request.changed');
  }
  if (request.assignment?.workerId === worker.id) return declineAssignment(tx, request, request.assignment);
  if (request.mover === 'bookedWorker') return moveJobOf(tx, request, (job) => declinePrice(tx, job));

  await move(tx, request, 'dismiss');
  const offer = await findOpenOffer(tx, id, worker.id);
  if (offer) await withdrawOffer(tx, worker, offer.id);
  await hideRequest(tx, worker.id, id);
  if (request.kind === 'urgent') await widenIfAllPassed(tx, request);
  if (request.mover === 'namedWorker') await tellCustomer(tx, request, 'directDeclined');
}
