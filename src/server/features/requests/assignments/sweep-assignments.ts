import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import { sweepEach } from '../../../platform/queue/sweep-each.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { type LockedRequest, lockRequest, recordRequestEvent } from '../moves.ts';
import { endAssignment, tellStaffOfAssignment } from './close-assignment.ts';

/** Brings a worker's silence back to the staff: first as a warning, and then by ending the assignment. */
export const sweepAssignments = defineTask({
  name: 'sweep-assignments',
  every: MINUTE,
  async run(context) {
    const { db, now } = context;
    const due = await db
      .selectFrom('assignments')
      .select('requestId')
      .where('status', '=', 'waiting')
      .where((eb) => eb('lapsesAt', '<=', now).or(eb('overdueAt', '<=', now).and('isOverdue', 'is', false)))
      .execute();
    const ids = due.map(({ requestId }) => requestId);
    await sweepEach(context, ids, actIfDue, "An assignment's deadline failed");
  },
});

async function actIfDue(tx: Tx, id: number): Promise<void> {
  const request = await lockRequest(tx, 'system', id);
  const { assignment } = request;
  if (!assignment) return;
  if (new Date(assignment.lapsesAt) <= tx.now) return lapseAssignment(tx, request);
  if (assignment.isOverdue || new Date(assignment.overdueAt) > tx.now) return;

  await tx.db.updateTable('assignments').set({ isOverdue: true }).where('id', '=', assignment.id).execute();
  await tellStaffOfAssignment(tx, request, 'assignmentOverdue');
}

export async function lapseAssignment(tx: Tx, request: LockedRequest): Promise<void> {
  await endAssignment(tx, request, 'lapsed');
  await recordRequestEvent(tx, request, 'assignmentLapsed');
}
