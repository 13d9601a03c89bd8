import { cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { answerDeadline } from '../deadlines.ts';
import { checkOwnPhoto } from '../job-photos.ts';
import { checkMove, type LockedJob, recordJobEvent } from '../moves.ts';
import { tellCustomer } from '../tell.ts';
import { closeOnArrival } from '../visits/alerts/alert-rows.ts';
import { NO_PROPOSAL, touchVisit } from '../visits/visit-rows.ts';
import { lapseStopRequest } from './lapse-stop.ts';
import { listStageRows, moveStage } from './stage-rows.ts';

export async function deliverStage(tx: Tx, job: LockedJob, id: number, photoIds: number[] = []): Promise<void> {
  const stage = await moveStage(tx, job, id, 'deliver', { deliveredAt: tx.now, dueAt: answerDeadline(tx.now) });
  for (const photoId of photoIds) {
    await checkOwnPhoto(tx, job.workerId, photoId, 'photoIds');
    await tx.db
      .insertInto('stagePhotos')
      .values({ stageId: id, photoId })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  await noteWorkerCame(tx, job);
  await lapseStopRequest(tx, job);
  await recordJobEvent(tx, job, 'stageDelivered', stage.title);
  await tellCustomer(tx, job, 'stageDelivered', { stage: stage.title, price: stage.amount });
}

/** Whoever delivers work has been there, with or without saying so. A first visit on a later day is still to come. */
async function noteWorkerCame(tx: Tx, { visit }: LockedJob): Promise<void> {
  if (cairoDay(visit.startsAt) > cairoDay(tx.now)) return touchVisit(tx, visit, NO_PROPOSAL);
  await touchVisit(tx, visit, { ...NO_PROPOSAL, progress: 'arrived', arrivesAt: null });
  await closeOnArrival(tx, visit, { hasCode: false });
}

/** What the worker's "finished" means while a job has stages that are not accepted. */
export async function deliverRemaining(tx: Tx, job: LockedJob): Promise<void> {
  checkMove(tx, job, 'finish');
  const remaining = (await listStageRows(tx, job.id)).filter(({ status }) => status === 'pending');
  if (remaining.length === 0) throw new Refusal('stage.delivered');
  await lapseStopRequest(tx, job);
  for (const { id } of remaining) await deliverStage(tx, { ...job, stopAskedBy: null }, id);
}
