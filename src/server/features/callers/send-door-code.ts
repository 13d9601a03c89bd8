import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { checkMove } from '../jobs/moves.ts';
import { moveJob } from '../requests/booking/follow-job.ts';
import type { Deed } from './act-for-caller.ts';
import type { ActiveCaller } from './caller-rows.ts';
import { tellOfRequest } from './tell-caller.ts';

/** For a lost message, or a job that got its worker after the call. */
export async function sendDoorCode(tx: Tx, caller: ActiveCaller, id: number): Promise<Deed> {
  await moveJob(tx, caller, id, async (job) => {
    checkMove(tx, job, 'shareVisit');
    if (tx.phoneProviders.length === 0) throw new Refusal('caller.noMessages');
    await tellOfRequest(tx, caller, id, 'visitToldByPhone');
  });
  return { action: 'caller.sendDoorCode', id };
}
