// A job is moved through its request, which then follows what became of it.
import { canMoveJob, type FallThrough } from '../../../../contract/rules/lifecycles/job.ts';
import { type OfferStatus, statusAfterJob } from '../../../../contract/rules/lifecycles/request.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { jobStateOf, readJob } from '../../jobs/job-rows.ts';
import { type JobChange, type LockedJob, lockJob } from '../../jobs/moves.ts';
import { tellCustomer } from '../../jobs/tell.ts';
import { recordEvent } from '../../timeline/record-event.ts';
import { announceRequest } from '../announce-request.ts';
import { overtakeAssignment } from '../assignments/close-assignment.ts';
import { expiryOf, isPastItsDay, keepProjectOpen } from '../expiry.ts';
import { hideRequest } from '../hide-request.ts';
import { replaceWorker } from '../menu-jobs/replace-worker.ts';
import { type LockedRequest, lockRequest, setStatus, updateRequest } from '../moves.ts';
import { askForOtherTimes } from '../offers/ask-for-times.ts';
import { openStatuses, setOfferStatus, shiftOffers } from '../offers/offer-statuses.ts';
import { reviveOffers } from '../offers/revive-offers.ts';
import { tell } from '../tell.ts';
import { restartCall } from '../urgent/restart-call.ts';

type Ending = Extract<JobChange, { ending: unknown }>;
export type JobAction = (job: LockedJob) => Promise<JobChange | void>;

export async function moveJob(tx: Tx, user: Actor, requestId: number, action: JobAction): Promise<void> {
  await moveJobOf(tx, await lockRequest(tx, user, requestId), action);
}

/** Locks the request's current job, runs the action on it, and brings the request into line with the result. */
export async function moveJobOf(tx: Tx, request: LockedRequest, action: JobAction): Promise<void> {
  if (!request.jobId) throw new Refusal('request.wrongState');
  const job = await lockJob(tx, request.jobId, request.mover);
  const change = await action(job);
  if (change) await follow(tx, request, job, change);
  else if (request.assignment && !(await mayStillReassign(tx, job))) await overtakeAssignment(tx, request);
}

/** Nobody takes over from a worker who has arrived meanwhile. */
async function mayStillReassign(tx: Tx, { id }: LockedJob): Promise<boolean> {
  return canMoveJob('reassign', jobStateOf(tx, await readJob(tx, id), 'admin'));
}

async function follow(tx: Tx, request: LockedRequest, job: LockedJob, change: JobChange): Promise<void> {
  if ('movedTo' in change) {
    await overtakeAssignment(tx, request);
    if (request.projectId) await keepProjectOpen(tx, { id: request.projectId }, change.movedTo);
    if (job.visit.isFirm) await tx.enqueue(askForOtherTimes, { workerId: job.workerId });
    return updateRequest(tx, request, { startsAt: change.movedTo, termsVersion: request.termsVersion + 1 });
  }

  const { ending, note } = change;
  if (request.projectId) return endInspection(tx, request, request.projectId, job, change);
  await setStatus(tx, request, statusAfterJob(ending));
  if (ending === 'completed') await closeOwnOffer(tx, job, 'completed');
  else if (ending === 'cancelled') await closeOffers(tx, request, job);
  else if (request.kind === 'urgent') await restartCall(tx, request, job, note);
  else if (request.kind === 'menu') await replaceWorker(tx, job, note);
  else await reopen(tx, request, job, ending, note);
}

async function closeOwnOffer(tx: Tx, { offerId }: LockedJob, status: OfferStatus): Promise<void> {
  if (offerId) await setOfferStatus(tx, offerId, status);
}

/** An inspection is never reopened: its project is still open, and has room for another. Its offer is on the project. */
async function endInspection(
  tx: Tx,
  request: LockedRequest,
  projectId: number,
  job: LockedJob,
  { ending, note }: Ending,
): Promise<void> {
  const status = statusAfterJob(ending);
  await setStatus(tx, request, status === 'completed' ? status : 'cancelled');
  await closeOwnOffer(tx, job, status === 'completed' ? status : 'withdrawn');
  if (status === 'completed') return;
  await recordEvent(tx, {
    requestId: projectId,
    kind: 'inspectionDropped',
    mover: 'system',
    startsAt: request.startsAt,
  });
  if (status === 'pending') await tellCustomer(tx, job, 'inspectionFellThrough', { reason: note });
}

/** The job has told its own worker, with the reason. The others hear only that the request is closed. */
async function closeOffers(tx: Tx, request: LockedRequest, job: LockedJob): Promise<void> {
  await closeOwnOffer(tx, job, 'rejected');
  const workerIds = await shiftOffers(tx, request.id, openStatuses, 'rejected');
  const others = workerIds.filter((workerId) => workerId !== job.workerId);
  await tell(tx, others, request, 'requestClosed');
}

async function reopen(
  tx: Tx,
  request: LockedRequest,
  job: LockedJob,
  why: FallThrough,
  reason?: string,
): Promise<void> {
  await updateRequest(tx, request, { expiresAt: expiryOf(request, tx.now) });

  // When only a lower price fell through, the worker's own price comes back like any other offer.
  const isWorkerGone = why === 'gaveUp' || why === 'workerRemoved';
  await closeOwnOffer(tx, job, isWorkerGone ? 'withdrawn' : 'setAside');
  await reviveOffers(tx, request, job.workerId);

  if (isWorkerGone) {
    await hideRequest(tx, job.workerId, request.id);
    await tx.enqueue(announceRequest, { requestId: request.id });
    await tellCustomer(tx, job, noticeOfWait(tx, request) ?? why, { reason });
  }
}

/** A reopened request that no worker can answer yet waits for its customer, who must be told so. */
function noticeOfWait({ now }: Tx, request: LockedRequest) {
  if (request.namedWorkerId) return 'workerGoneFromDirect';
  return isPastItsDay(request, now) ? 'workerGoneAfterDate' : undefined;
}
