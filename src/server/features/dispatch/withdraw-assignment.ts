import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { endAssignment } from '../requests/assignments/close-assignment.ts';
import { type LockedRequest, recordRequestEvent } from '../requests/moves.ts';
import { lockAsSeen } from './version.ts';

export async function withdrawAssignment(tx: Tx, clerk: Actor, id: number, form: { version?: string }): Promise<void> {
  const request = await lockAsSeen(tx, clerk, id, form.version);
  if (!request.assignment) throw new Refusal('dispatch.notAssigned');
  await takeBackAssignment(tx, request);
  await audit(tx, clerk.id, 'request.withdrawAssignment', String(id));
}

export async function takeBackAssignment(tx: Tx, request: LockedRequest): Promise<void> {
  await endAssignment(tx, request, 'withdrawn');
  await recordRequestEvent(tx, request, 'assignmentWithdrawn');
}
