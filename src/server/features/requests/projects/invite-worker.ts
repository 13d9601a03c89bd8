import { limits } from '../../../../contract/rules/limits.ts';
import type { Actor, Scope, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { selectBlockedIds } from '../../chat/block.ts';
import { findApprovedWorker } from '../../workers/queries.ts';
import { lockAndMove } from '../moves.ts';
import { addInvitations, recordTold } from '../outreach/record-outreach.ts';
import { districtFactOf, tell } from '../tell.ts';
import { listInspections } from './inspections.ts';

/** Asking the same worker again succeeds, and tells nobody. */
export async function inviteWorker(
  tx: Tx,
  customer: Actor,
  id: number,
  { workerId }: { workerId: string },
): Promise<void> {
  const project = await lockAndMove(tx, customer, id, 'invite');
  const invited = await listInvited(tx, id);
  if (invited.includes(workerId)) return;
  // An inspector is among them without having been asked.
  if (invited.length - (await listInspections(tx, id)).length >= limits.projectInvitations)
    throw new Refusal('project.tooManyInvitations');

  const worker = await findApprovedWorker(tx, workerId);
  const blocked = await selectBlockedIds(tx.db, customer.id).execute();
  if (!worker || blocked.some(({ otherId }) => otherId === workerId)) throw badField('workerId', 'worker');
  if (!worker.takesJobs) throw new Refusal('worker.takesNoJobs');
  if (!worker.serviceIds.includes(project.serviceId)) throw badField('workerId', 'workerLacksService');

  await addInvitations(tx, id, [workerId]);
  // A worker who hid the project did not know that its customer would ask for them.
  await tx.db
    .deleteFrom('requestDismissals')
    .where((eb) => eb.and({ requestId: id, workerId }))
    .execute();
  await recordTold(tx, id, [workerId]);
  await tell(tx, [workerId], project, 'projectDirect', await districtFactOf(tx, project));
}

export async function listInvited({ db }: Scope, requestId: number): Promise<string[]> {
  const rows = await db
    .selectFrom('requestInvitations')
    .select('workerId')
    .where('requestId', '=', requestId)
    .execute();
  return rows.map(({ workerId }) => workerId);
}
