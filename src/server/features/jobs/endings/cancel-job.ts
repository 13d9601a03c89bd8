import { isContested } from '../../../../contract/rules/lifecycles/job.ts';
import type { Tx } from '../../../platform/context.ts';
import { openCase } from '../cases/open-case.ts';
import { jobStateOf } from '../job-rows.ts';
import { checkMove, type JobChange, type LockedJob } from '../moves.ts';
import { earnedOf } from '../stages/staging.ts';
import { stopProject } from '../stages/stop-project.ts';
import { tellWorker } from '../tell.ts';
import { endJob } from './end-job.ts';

/** Work that is reported finished, or a project that is under way, cannot be cancelled on the customer's word alone, so that opens a case. */
export async function cancelJob(tx: Tx, job: LockedJob, { reason }: { reason: string }): Promise<JobChange | void> {
  if (!isContested(jobStateOf(tx, job, job.mover))) return endAsCancelled(tx, job, 'cancel', reason);
  checkMove(tx, job, 'cancelFinished');
  await openCase(tx, job, 'cancelAfterFinish', reason);
}

/** Whoever cancels the job, its worker is told. A project that has earned something stops instead. */
export async function endAsCancelled(
  tx: Tx,
  job: LockedJob,
  move: 'cancel' | 'remove' | 'ruleCancel' | 'removeCustomer' | 'callOffInspection',
  reason?: string,
): Promise<JobChange> {
  checkMove(tx, job, move);
  if (earnedOf(job) > 0) return stopProject(tx, job, reason);
  const change = await endJob(tx, job, move, reason);
  await tellWorker(tx, job, reason ? 'requestCancelled' : 'jobCancelled', { reason });
  return change;
}
