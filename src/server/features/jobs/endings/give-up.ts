import type { Tx } from '../../../platform/context.ts';
import type { JobChange, LockedJob } from '../moves.ts';
import { tellCustomer } from '../tell.ts';
import { endJob } from './end-job.ts';

export async function giveUp(tx: Tx, job: LockedJob, { reason }: { reason: string }): Promise<JobChange> {
  const change = await endJob(tx, job, 'giveUp', reason);
  await tellCustomer(tx, job, 'gaveUp', { reason });
  return change;
}
