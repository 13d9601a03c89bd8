import { canMoveJob } from '../../../../contract/rules/lifecycles/job.ts';
import type { Tx } from '../../../platform/context.ts';
import { endAsCancelled } from '../../jobs/endings/cancel-job.ts';
import { jobStateOf } from '../../jobs/job-rows.ts';
import { moveJobOf } from '../booking/follow-job.ts';
import { type LockedRequest, lockRequest } from '../moves.ts';
import { listInspections } from './inspections.ts';

/**
 * Calls off the inspections of those workers who have no more reason to come, which by default is all of them. An
 * inspection whose time has come stays, since a worker need not report any step.
 */
export async function callOffInspections(
  tx: Tx,
  project: LockedRequest,
  isOut: (workerId: string) => boolean = () => true,
): Promise<void> {
  if (!project.project) return;
  for (const { requestId, workerId } of await listInspections(tx, project.id)) {
    const inspection = await lockRequest(tx, 'system', requestId);
    if (!isOut(workerId) || !inspection.jobId || inspection.startsAt <= tx.now) continue;
    await moveJobOf(tx, inspection, async (job) => {
      if (canMoveJob('callOffInspection', jobStateOf(tx, job, 'system')))
        return endAsCancelled(tx, job, 'callOffInspection');
    });
  }
}
