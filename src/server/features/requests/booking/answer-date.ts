import type { Tx } from '../../../platform/context.ts';
import type { JobChange, LockedJob } from '../../jobs/moves.ts';
import { type DateAnswer, moveVisit, settleProposal } from '../../jobs/visits/move-date.ts';
import { moveProject } from '../projects/working-days.ts';

export async function answerDate(tx: Tx, job: LockedJob, answer: DateAnswer): Promise<JobChange | void> {
  const agreed = await settleProposal(tx, job, answer);
  if (agreed) return job.stageTotals ? moveProject(tx, job, agreed) : moveVisit(tx, job, agreed);
}
