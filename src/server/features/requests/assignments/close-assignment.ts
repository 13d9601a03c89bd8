// The ways in which an assignment ends without a booking. The request's lock covers them all.
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { factsOf } from '../../jobs/tell.ts';
import { notify } from '../../notifications/notify.ts';
import type { RequestRow } from '../request-rows.ts';
import { tell, tellCustomer } from '../tell.ts';
import type { AssignmentEnding } from './tables.ts';

/** Returns whether one was still waiting. */
export async function closeAssignment(
  { db, now }: Tx,
  request: RequestRow,
  status: AssignmentEnding,
): Promise<boolean> {
  if (!request.assignment) return false;
  const closed = await db
    .updateTable('assignments')
    .set({ status, closedAt: now })
    .where((eb) => eb.and({ id: request.assignment?.id, status: 'waiting' }))
    .returning('id')
    .executeTakeFirst();
  return closed !== undefined;
}

/** For a request that has ended, changed, or gone to someone else. Its customer hears of that anyway. */
export async function overtakeAssignment(tx: Tx, request: RequestRow): Promise<void> {
  if (request.assignment && (await closeAssignment(tx, request, 'overtaken')))
    await tell(tx, [request.assignment.workerId], request, 'assignmentOver');
}

/** Tells the customer, and whichever of the worker and the staff did not end it. */
export async function endAssignment(
  tx: Tx,
  request: RequestRow,
  ending: 'declined' | 'withdrawn' | 'lapsed',
): Promise<void> {
  const { assignment } = request;
  if (!assignment) return;

  await closeAssignment(tx, request, ending);
  await tellCustomer(tx, request, request.jobId ? 'takeOverFailed' : 'assignmentFailed', {
    name: assignment.workerName,
  });
  if (ending !== 'declined') await tell(tx, [assignment.workerId], request, 'assignmentOver');
  if (ending !== 'withdrawn')
    await tellStaffOfAssignment(tx, request, ending === 'declined' ? 'assignmentDeclined' : 'assignmentLapsed');
}

/** Everyone who works on requests is told, since the clerk who assigned it may have gone home. */
export async function tellStaffOfAssignment(
  tx: Tx,
  request: RequestRow,
  kind: 'assignmentDeclined' | 'assignmentLapsed' | 'assignmentOverdue',
): Promise<void> {
  const { id, startsAt, assignment } = request;
  const facts = { ...factsOf(request, startsAt), id, name: assignment?.workerName };
  await notify(tx, await listStaffIds(tx, 'requests'), kind, paths.admin.request(id), facts);
}
