import type { Tx } from '../../platform/context.ts';
import type { Account } from '../accounts/lock-account.ts';
import { dropChallenges } from './challenges/challenges.ts';
import { deleteRegistrations } from './registration/registrations.ts';

export async function eraseCredentials(tx: Tx, { id, email, loginPhone }: Account): Promise<void> {
  await dropChallenges(tx, id);
  if (loginPhone) await tx.db.deleteFrom('challenges').where('recipient', '=', loginPhone).execute();
  if (!email) return;
  await tx.db.deleteFrom('codes').where('email', '=', email).execute();
  await deleteRegistrations(tx, email);
}
