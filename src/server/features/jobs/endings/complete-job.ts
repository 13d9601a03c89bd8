import type { Tx } from '../../../platform/context.ts';
import { closeCasesOnCompletion } from '../cases/close-cases.ts';
import type { JobChange, LockedJob } from '../moves.ts';
import { tellWorker } from '../tell.ts';
import { endJob } from './end-job.ts';

export async function completeJob(tx: Tx, job: LockedJob): Promise<JobChange | void> {
  // Accepting its last stage has completed it, and a client that goes through every step says so again.
  if (job.stageTotals && job.status === 'completed' && job.stageTotals.dropped === 0) return;
  const change = await endJob(tx, job, 'complete');
  await tellWorker(tx, job, 'completed');
  await closeCasesOnCompletion(tx, job);
  return change;
}
