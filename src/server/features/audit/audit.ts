import type { AuditAction } from '../../../contract/rules/audit-actions.ts';
import type { Scope } from '../../platform/context.ts';

/** `details` may speak of a person only when she is the subject, since only those are erased with her. */
export async function audit(
  { db, now }: Scope,
  actorId: string,
  action: AuditAction,
  subject: string,
  details: object = {},
): Promise<void> {
  await db.insertInto('auditLog').values({ actorId, action, subject, details, at: now }).execute();
}

/** What was written about a person goes with her account. That it was done stays. */
export async function eraseAuditDetails({ db }: Scope, userId: string): Promise<void> {
  await db.updateTable('auditLog').set({ details: {} }).where('subject', '=', userId).execute();
}
