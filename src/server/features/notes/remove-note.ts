import { may } from '../../../contract/rules/staff.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';

export function mayRemove(staff: Actor, authorId: string): boolean {
  return staff.id === authorId || may(staff.staffRole, 'staff');
}

export async function removeNote(tx: Tx, staff: Actor, id: number): Promise<void> {
  const { authorId, userId, requestId } = await tx.db
    .deleteFrom('staffNotes')
    .where('id', '=', id)
    .returning(['authorId', 'userId', 'requestId'])
    .executeTakeFirstOrThrow(notFound);
  // The refusal rolls the deletion back.
  if (!mayRemove(staff, authorId)) throw new Refusal('auth.forbidden');
  await audit(tx, staff.id, userId ? 'account.removeNote' : 'request.removeNote', userId ?? String(requestId));
}
