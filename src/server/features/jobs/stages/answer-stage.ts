// The customer's answer to a delivered stage, or the system's after 7 days of silence.
import type { Missing } from '../../../../contract/api/projects/moves.ts';
import { areAllAccepted, hasExtraDaysAhead } from '../../../../contract/rules/projects/staging.ts';
import type { Tx } from '../../../platform/context.ts';
import { claimVoiceNote } from '../../media/voice-notes.ts';
import { closeCasesOnCompletion } from '../cases/close-cases.ts';
import { endJob } from '../endings/end-job.ts';
import { readJob } from '../job-rows.ts';
import { type JobChange, type LockedJob, recordJobEvent } from '../moves.ts';
import { tellBoth, tellCustomer, tellWorker } from '../tell.ts';
import { touchVisit } from '../visits/visit-rows.ts';
import { lapseStopRequest } from './lapse-stop.ts';
import { acceptedNow, listStageRows, moveStage } from './stage-rows.ts';

/** Accepting the last one completes the job, unless an extra's days are still ahead. */
export async function acceptStage(tx: Tx, job: LockedJob, id: number): Promise<JobChange | void> {
  const stage = await moveStage(tx, job, id, 'accept', acceptedNow(tx));
  await touchVisit(tx, job.visit);
  await recordJobEvent(tx, job, 'stageAccepted', stage.title);
  const facts = { stage: stage.title, price: stage.amount };
  await tellWorker(tx, job, 'stageAccepted', facts);
  if (job.mover === 'system') await tellCustomer(tx, job, 'stageAcceptedBySilence', facts);

  const { stageTotals, stopAskedBy } = await readJob(tx, job.id);
  const isDone = stageTotals && areAllAccepted(stageTotals) && !hasExtraDaysAhead(stageTotals, tx.now);
  if (!isDone) return lapseStopRequest(tx, { ...job, stopAskedBy });
  const change = await endJob(tx, job, 'completeByStages');
  await (job.mover === 'system' ? tellBoth : tellWorker)(tx, job, 'completed');
  await closeCasesOnCompletion(tx, job);
  return change;
}

export async function sayMissing(tx: Tx, job: LockedJob, id: number, { reason, voiceNoteId }: Missing): Promise<void> {
  const stage = await moveStage(tx, job, id, 'sayMissing', {
    dueAt: null,
    missing: reason ?? null,
    missingVoiceNoteId: await claimVoiceNote(tx, job.customerId, voiceNoteId),
  });
  await touchVisit(tx, job.visit);
  await recordJobEvent(tx, job, 'stageMissing', reason);
  await tellWorker(tx, job, 'stageMissing', { stage: stage.title, reason });
}

export async function listUnansweredIds(tx: Tx, job: LockedJob): Promise<number[]> {
  const stages = job.stageTotals?.deliveredCount ? await listStageRows(tx, job.id) : [];
  return stages.filter(({ dueAt }) => dueAt && dueAt <= tx.now).map(({ id }) => id);
}
