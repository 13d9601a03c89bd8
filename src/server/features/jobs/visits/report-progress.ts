import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { areAllAccepted } from '../../../../contract/rules/projects/staging.ts';
import type { Tx } from '../../../platform/context.ts';
import type { NoticeKind } from '../../notifications/notice-kinds.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { checkMove, type JobChange, type LockedJob, recordJobEvent } from '../moves.ts';
import { deliverRemaining } from '../stages/deliver-stage.ts';
import { tellCustomer, tellWorker } from '../tell.ts';
import { closeOnArrival } from './alerts/alert-rows.ts';
import { findTimeTaken } from './busy-times.ts';
import { endIfFinishedAt, NO_PROPOSAL, touchVisit, updateVisit } from './visit-rows.ts';

/** `notice` is how the customer hears of the arrival time. */
export async function setOff(
  tx: Tx,
  job: LockedJob,
  { etaMinutes }: { etaMinutes?: number },
  notice: NoticeKind = 'onTheWayWithTime',
): Promise<void> {
  // Taking an urgent call sets its worker off, and a client that goes through every step says so again.
  const isRepeat = job.kind === 'urgent' && job.visit.progress === 'onTheWay';
  checkMove(tx, job, isRepeat ? 'sayDelayed' : 'setOff');
  if (isRepeat && !etaMinutes) return;

  const arrivesAt = etaMinutes ? after(tx.now, etaMinutes * MINUTE) : job.visit.arrivesAt;
  await touchVisit(tx, job.visit, { progress: 'onTheWay', arrivesAt });
  if (!isRepeat) await recordJobEvent(tx, job, 'onTheWay');
  if (etaMinutes) await tellCustomer(tx, job, notice, { when: arrivesAt?.toISOString() });
  else await tellCustomer(tx, job, 'onTheWay');
}

export async function finishVisit(tx: Tx, job: LockedJob): Promise<JobChange | void> {
  if (job.stageTotals && !areAllAccepted(job.stageTotals)) return deliverRemaining(tx, job);
  checkMove(tx, job, 'finish');
  const endsAt = endIfFinishedAt(job.visit, tx.now);
  // Finished work has no date left to move.
  await touchVisit(tx, job.visit, { ...NO_PROPOSAL, progress: 'finished', arrivesAt: null, endsAt });
  await closeOnArrival(tx, job.visit, { hasCode: false });
  await recordJobEvent(tx, job, 'finished');
  await tellCustomer(tx, job, 'finished');
  if (job.kind === 'urgent') return moveBackIfEarly(tx, job);
}

/**
 * An urgent visit starts at the promised arrival. One that is finished before then moves back to the time since its
 * call was taken, so that its worker can be called again.
 */
async function moveBackIfEarly(
  tx: Tx,
  { id, visit, workerId, createdAt: startsAt }: LockedJob,
): Promise<JobChange | void> {
  const isEarly = startsAt < tx.now && tx.now <= visit.startsAt;
  // One that was moved to a later day keeps that time, in case the customer denies that it is finished.
  if (!isEarly || visit.startsAt > after(startsAt, limits.etaMinutes * MINUTE)) return;

  await lockWorker(tx, workerId);
  const minutes = Math.ceil((tx.now.getTime() - startsAt.getTime()) / MINUTE);
  if (await findTimeTaken(tx, { workerId, startsAt, minutes, isFirm: true, exceptJobId: id })) return;
  await updateVisit(tx, visit, { startsAt, endsAt: tx.now });
  return { movedTo: startsAt };
}

/** The customer answers that the work is not finished after all. */
export async function denyFinish(tx: Tx, job: LockedJob, { reason }: { reason?: string }): Promise<void> {
  checkMove(tx, job, 'denyFinish');
  await touchVisit(tx, job.visit, { progress: 'arrived', arrivedAt: null });
  await recordJobEvent(tx, job, 'notFinished', reason);
  await tellWorker(tx, job, 'notFinished', { reason });
}
