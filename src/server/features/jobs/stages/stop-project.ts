// Stopping a project midway. Its price becomes its accepted stages and approved extras.
import type { Stopping } from '../../../../contract/api/projects/moves.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { closeCasesOnCompletion } from '../cases/close-cases.ts';
import { endJob } from '../endings/end-job.ts';
import { checkMove, type JobChange, type LockedJob, partyOf, recordJobEvent, updateJob } from '../moves.ts';
import { tellIfOverpaid } from '../payments/overpaid.ts';
import { tellBoth, tellOtherParty } from '../tell.ts';
import { earnedOf } from './staging.ts';

/** The first side to call this asks, and the second agrees. */
export async function askToStop(
  tx: Tx,
  job: LockedJob,
  { reason, expectedTotal }: Stopping,
): Promise<JobChange | void> {
  checkMove(tx, job, 'askToStop');
  const price = earnedOf(job);
  if (expectedTotal !== undefined && toPiastres(expectedTotal) !== price) throw new Refusal('request.changed');
  if (job.stopAskedBy === partyOf(job)) return;

  if (job.stopAskedBy === null) {
    await updateJob(tx, job, { stopAskedBy: partyOf(job) });
    await recordJobEvent(tx, job, 'stopAsked', reason);
    return tellOtherParty(tx, job, 'stopAsked', { price, reason });
  }
  if (job.mover === 'owner') await closeCasesOnCompletion(tx, job, 'cancel');
  if (price > 0) return stopProject(tx, job);
  const change = await endJob(tx, job, 'stopWithNothingDone');
  await tellBoth(tx, job, 'stoppedWithNothingDone');
  return change;
}

export async function goOn(tx: Tx, job: LockedJob): Promise<void> {
  checkMove(tx, job, 'goOn');
  await updateJob(tx, job, { stopAskedBy: null });
  await recordJobEvent(tx, job, 'stopDropped');
  await tellOtherParty(tx, job, job.stopAskedBy === partyOf(job) ? 'stopWithdrawn' : 'stopRefused');
}

/** For a project that has earned something. Whatever else would end it unfinished comes here. */
export async function stopProject(tx: Tx, job: LockedJob, reason?: string): Promise<JobChange> {
  const price = earnedOf(job);
  await updateJob(tx, job, { price });
  const change = await endJob(tx, job, 'stop', reason);
  await tellBoth(tx, job, 'projectStopped', { price, reason });
  await tellIfOverpaid(tx, { ...job, status: 'completed', price });
  return change;
}
