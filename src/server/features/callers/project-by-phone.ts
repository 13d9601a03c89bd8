// A caller's answers on a booked project.
import type { Missing, Stopping } from '../../../contract/api/projects/moves.ts';
import type { Tx } from '../../platform/context.ts';
import { acceptStage, sayMissing } from '../jobs/stages/answer-stage.ts';
import { askToStop, goOn } from '../jobs/stages/stop-project.ts';
import { moveJob } from '../requests/booking/follow-job.ts';
import { onStage } from '../requests/projects/on-stage.ts';
import { readRequest } from '../requests/request-rows.ts';
import type { Deed } from './act-for-caller.ts';
import type { ActiveCaller } from './caller-rows.ts';
import { tellOfRequest } from './tell-caller.ts';

export async function acceptStageByPhone(tx: Tx, caller: ActiveCaller, stageId: number): Promise<Deed> {
  const id = await onStage(tx, caller, stageId, (job) => acceptStage(tx, job, stageId));
  await tellOfRequest(tx, caller, id, 'stageAcceptedByPhone');
  return { action: 'caller.acceptStage', id };
}

export async function sayMissingByPhone(
  tx: Tx,
  caller: ActiveCaller,
  stageId: number,
  missing: Missing,
): Promise<Deed> {
  const id = await onStage(tx, caller, stageId, (job) => sayMissing(tx, job, stageId, missing));
  await tellOfRequest(tx, caller, id, 'stageMissingByPhone');
  return { action: 'caller.sayMissing', id };
}

export async function stopByPhone(tx: Tx, caller: ActiveCaller, id: number, stopping: Stopping): Promise<Deed> {
  await moveJob(tx, caller, id, (job) => askToStop(tx, job, stopping));
  const { status } = await readRequest(tx, id);
  await tellOfRequest(tx, caller, id, status === 'waitingForExecution' ? 'stopAskedByPhone' : 'stoppedByPhone');
  return { action: 'caller.stopProject', id };
}

export async function goOnByPhone(tx: Tx, caller: ActiveCaller, id: number): Promise<Deed> {
  await moveJob(tx, caller, id, (job) => goOn(tx, job));
  await tellOfRequest(tx, caller, id, 'goesOnByPhone');
  return { action: 'caller.goOn', id };
}
