import { may } from '../../../contract/rules/staff.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { keepStaffForOwners } from '../accounts/owners-only.ts';
import { readRequest } from '../requests/request-rows.ts';

/** What a note is about. One on a request outlasts a change of worker. */
export type Subject = { userId: string } | { requestId: number };

/** Refuses a subject that does not exist, or that this member of staff has no page for. */
export async function checkSubject(scope: Scope, staff: Actor, subject: Subject): Promise<void> {
  if ('requestId' in subject) {
    await readRequest(scope, subject.requestId);
    return;
  }
  await keepStaffForOwners(scope, staff, subject.userId);
  const { role } = await scope.db
    .selectFrom('users')
    .select('role')
    .where((eb) => eb.and({ id: subject.userId, deletedAt: null }))
    .executeTakeFirstOrThrow(notFound);
  if (role !== 'Worker' && !may(staff.staffRole, 'people')) throw new Refusal('auth.forbidden');
}
