import type { Actor, Tx } from '../../../platform/context.ts';
import type { JobChange, LockedJob } from '../../jobs/moves.ts';
import { findRequestOfStage } from '../../jobs/stages/stage-rows.ts';
import { moveJob } from '../booking/follow-job.ts';
import { releaseIfSuspended } from '../release-account.ts';

/** A stage is moved through its request, as any move of a job is. Gives the request's id. */
export async function onStage(
  tx: Tx,
  user: Actor,
  stageId: number,
  action: (job: LockedJob) => Promise<JobChange | void>,
): Promise<number> {
  const requestId = await findRequestOfStage(tx, stageId);
  await moveJob(tx, user, requestId, async (job) => {
    await releaseIfSuspended(tx, job);
    return action(job);
  });
  return requestId;
}
