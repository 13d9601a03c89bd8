import type { Tx } from '../../platform/context.ts';
import { deleteRegistrations } from './enrolment/registrations.ts';

export async function eraseCredentials(tx: Tx, email: string): Promise<void> {
  await tx.db.deleteFrom('codes').where('email', '=', email).execute();
  await deleteRegistrations(tx, email);
}
