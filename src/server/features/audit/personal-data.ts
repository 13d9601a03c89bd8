import type { Scope } from '../../platform/context.ts';

/** Erases the details of the entries about a deleted user. The entries themselves stay. */
export async function eraseAuditDetails({ db }: Scope, userId: string): Promise<void> {
  await db.updateTable('auditLog').set({ details: {} }).where('subject', '=', userId).execute();
}
