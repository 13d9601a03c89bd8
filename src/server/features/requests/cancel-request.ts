// A request that has a job is cancelled by cancelling the job.
import type { Actor, Tx } from '../../platform/context.ts';
import { audit } from '../audit/audit.ts';
import { cancelJob, endAsCancelled } from '../jobs/endings/cancel-job.ts';
import { type JobAction, moveJobOf } from './booking/follow-job.ts';
import { type LockedRequest, lockRequest, move, recordRequestEvent } from './moves.ts';
import { openStatuses, shiftOffers } from './offers/offer-statuses.ts';
import { callOffInspections } from './projects/call-off-inspections.ts';
import { readRequest } from './request-rows.ts';
import { namedWorkerOf, tell, tellCustomer } from './tell.ts';
import { stopCalling } from './urgent/waves.ts';

interface Why {
  reason: string;
}

export async function cancelRequest(tx: Tx, customer: Actor, id: number, { reason }: Why): Promise<void> {
  const request = await lockRequest(tx, customer, id);
  if (request.jobId) await cancelBooked(tx, request, (job) => cancelJob(tx, job, { reason }));
  else await cancelUnbooked(tx, request, 'cancel', reason);
}

export async function removeRequest(tx: Tx, admin: Actor, id: number, { reason }: Why): Promise<void> {
  const request = await lockRequest(tx, admin, id);
  if (request.jobId) await cancelBooked(tx, request, (job) => endAsCancelled(tx, job, 'remove', reason));
  else await cancelUnbooked(tx, request, 'remove', reason);
  // A project that had earned something has stopped instead, and both sides have been told.
  if ((await readRequest(tx, id)).status === 'cancelled') await tellCustomer(tx, request, 'requestRemoved', { reason });
  await audit(tx, admin.id, 'request.cancel', String(id));
}

async function cancelBooked(tx: Tx, request: LockedRequest, cancel: JobAction): Promise<void> {
  await moveJobOf(tx, request, cancel);
  // It may only have opened a case.
  if (request.project && !(await readRequest(tx, request.id)).jobId) await callOffInspections(tx, request);
}

/** Closes the request's offers, and tells every worker who was waiting on it. */
export async function cancelUnbooked(
  tx: Tx,
  request: LockedRequest,
  name: 'cancel' | 'remove' | 'removeCustomer',
  reason?: string,
): Promise<void> {
  await move(tx, request, name);
  const offering = await shiftOffers(tx, request.id, openStatuses, 'rejected');
  await recordRequestEvent(tx, request, 'cancelled', reason);
  await stopCalling(tx, request);
  await callOffInspections(tx, request);
  const waiting = [...new Set([...offering, ...namedWorkerOf(request)])];
  await tell(tx, waiting, request, reason ? 'requestCancelled' : 'requestClosed', { reason });
}
