import type { AuditAction } from '../../../contract/rules/audit-actions.ts';
import type { Scope } from '../../platform/context.ts';

/**
 * Logs an admin's action. `details` may describe a user only if that user is the `subject`, since deleting an account
 * erases only those details.
 */
export async function audit(
  { db, now }: Scope,
  actorId: string,
  action: AuditAction,
  subject: string,
  details: object = {},
): Promise<void> {
  await db.insertInto('auditLog').values({ actorId, action, subject, details, at: now }).execute();
}
