import { canMoveJob } from '../../../../contract/rules/lifecycles/job.ts';
import type { Tx } from '../../../platform/context.ts';
import { closeCasesOnSuspension } from '../cases/close-cases.ts';
import { jobStateOf } from '../job-rows.ts';
import type { JobChange, LockedJob } from '../moves.ts';
import { earnedOf } from '../stages/staging.ts';
import { stopProject } from '../stages/stop-project.ts';
import { endAsCancelled } from './cancel-job.ts';
import { endJob } from './end-job.ts';

/** Ends a job because one party's account has closed. Work or a stage that is reported done stays, to be answered. */
export async function removeParty(tx: Tx, job: LockedJob, userId: string): Promise<JobChange | void> {
  const move = userId === job.customerId ? 'removeCustomer' : 'removeWorker';
  if (!canMoveJob(move, jobStateOf(tx, job, job.mover))) return;

  await closeCasesOnSuspension(tx, job, userId);
  if (earnedOf(job) > 0) return stopProject(tx, job);
  return move === 'removeCustomer' ? endAsCancelled(tx, job, move) : endJob(tx, job, move);
}
