// The ways in which a call that nobody has taken ends, apart from being cancelled.
import { timeForOffers } from '../../../../contract/rules/urgent-calls.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { selectJobsOf } from '../../jobs/queries.ts';
import { announceRequest } from '../announce-request.ts';
import { overtakeAssignment } from '../assignments/close-assignment.ts';
import { expiryOf } from '../expiry.ts';
import { type LockedRequest, lockRequest, move, recordRequestEvent, updateRequest } from '../moves.ts';
import { tellCustomer } from '../tell.ts';
import { stopCalling } from './waves.ts';

export async function expireCall(tx: Tx, request: LockedRequest): Promise<void> {
  await move(tx, request, 'expire');
  await recordRequestEvent(tx, request, 'expired');
  await stopCalling(tx, request);
  await tellCustomer(tx, request, 'urgentExpired');
}

/** A worker may have taken the call while its customer was choosing something else, and two must not come. */
async function lockUntaken(tx: Tx, customer: Actor, id: number): Promise<LockedRequest> {
  const request = await lockRequest(tx, customer, id);
  if (request.kind !== 'urgent') throw new Refusal('request.wrongState');
  if (request.jobId) throw new Refusal('urgent.workerComing', { data: { requestId: id } });
  return request;
}

/** The request keeps its words, pictures and place. */
export async function askForOffers(tx: Tx, customer: Actor, id: number): Promise<void> {
  const { db, now } = tx;
  const request = await lockUntaken(tx, customer, id);
  await move(tx, request, 'askForOffers');
  if (request.repostedAs) throw new Refusal('request.wrongState');
  await stopCalling(tx, request);
  await overtakeAssignment(tx, request);

  // A worker who could not come at once may well come later. One who took the call and gave it up stays out.
  await db
    .deleteFrom('requestDismissals')
    .where('requestId', '=', id)
    .where((eb) =>
      eb.not(
        eb.exists(selectJobsOf(db, eb.ref('requestDismissals.workerId')).select('id').where('jobs.requestId', '=', id)),
      ),
    )
    .execute();
  const startsAt = timeForOffers(now);
  const change = {
    startsAt,
    expiresAt: expiryOf({ ...request, startsAt }, now),
    termsVersion: request.termsVersion + 1,
  };
  await updateRequest(tx, request, { kind: 'offers', ...change });
  await recordRequestEvent(tx, { ...request, startsAt }, 'posted');
  await tx.enqueue(announceRequest, { requestId: id });
}

/** For a booking that is made instead of the call, in that booking's transaction: if it is refused, the call goes on. */
export async function endCallForBooking(tx: Tx, customer: Actor, id: number): Promise<void> {
  const request = await lockUntaken(tx, customer, id);
  if (request.status !== 'pending') return;
  await move(tx, request, 'cancel');
  await recordRequestEvent(tx, request, 'cancelled');
  await stopCalling(tx, request);
}
