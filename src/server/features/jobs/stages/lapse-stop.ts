import type { Tx } from '../../../platform/context.ts';
import { type LockedJob, recordJobEvent, updateJob } from '../moves.ts';
import { tellBoth } from '../tell.ts';

/** Whoever asked to stop did so for the work as it then stood. Once that changes, it must be asked again. */
export async function lapseStopRequest(tx: Tx, job: LockedJob): Promise<void> {
  if (!job.stopAskedBy) return;
  await updateJob(tx, job, { stopAskedBy: null });
  await recordJobEvent(tx, job, 'stopDropped');
  await tellBoth(tx, job, 'stopLapsed');
}
