import type { Scope } from '../../platform/context.ts';

export async function audit(
  { db, now }: Scope,
  adminId: string,
  action: string,
  subject: string,
  details: object = {},
): Promise<void> {
  await db.insertInto('auditLog').values({ adminId, action, subject, details, at: now }).execute();
}
