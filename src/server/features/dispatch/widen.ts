import type { WidenForm } from '../../../contract/api/dispatch/dispatch.ts';
import { isWidenedByDefault, MOST_WIDENED } from '../../../contract/rules/dispatch.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { announceRequest } from '../requests/announce-request.ts';
import { type LockedRequest, move, recordRequestEvent, updateRequest } from '../requests/moves.ts';
import { readOutreach } from '../requests/outreach/read-outreach.ts';
import { inviteWorkers } from '../requests/outreach/record-outreach.ts';
import { callChosenWorkers } from '../requests/urgent/waves.ts';
import { readWanted } from './assigned-terms.ts';
import { listCandidates, readCandidates } from './list-candidates.ts';
import { lockAsSeen } from './version.ts';

/** Brings a request to workers whom it did not reach. Each is then told, and answers it as any other worker would. */
export async function widen(tx: Tx, clerk: Actor, id: number, form: WidenForm): Promise<void> {
  const request = await lockAsSeen(tx, clerk, id, form.version);
  await move(tx, request, 'widen');

  if (request.namedWorkerId) await openDirect(tx, request, form);
  else {
    const workerIds = await chooseWorkers(tx, request, form.workerIds);
    await (request.kind === 'urgent' ? callChosenWorkers : inviteWorkers)(tx, request, workerIds);
  }
  await recordRequestEvent(tx, request, 'widened');
  await audit(tx, clerk.id, 'request.widen', String(id));
}

/** The customer chose one worker, so showing it to the others takes the customer's word. */
async function openDirect(tx: Tx, request: LockedRequest, { customerAgreed }: WidenForm): Promise<void> {
  if (!customerAgreed) throw new Refusal('dispatch.isDirect');
  await updateRequest(tx, request, { namedWorkerId: null });
  await tx.enqueue(announceRequest, { requestId: request.id });
}

async function chooseWorkers(tx: Tx, request: LockedRequest, chosenIds: string[] | undefined): Promise<string[]> {
  const wanted = await readWanted(tx, request);
  const workers = chosenIds
    ? await readCandidates(tx, wanted, chosenIds)
    : await listCandidates(tx, wanted, await readOutreach(tx, request.id));
  if (chosenIds && workers.length < new Set(chosenIds).size) throw badField('workerIds', 'worker');

  const reachable = workers.filter((worker) => (chosenIds ? worker.mayWiden : isWidenedByDefault(worker)));
  if (reachable.length === 0) throw new Refusal('dispatch.nobodyElse');
  return reachable.slice(0, MOST_WIDENED).map(({ workerId }) => workerId);
}
