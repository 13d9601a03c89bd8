import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { openAccount } from './open-account.ts';
import { findByProof, registrationsOf } from './registrations.ts';

/**
 * Opens the account of a user who has typed the emailed code, and returns its id. It opens nothing if a stranger may
 * have chosen the password: the user must then set a new one.
 */
export async function verifyEmail(tx: Tx, email: string, proof: string | undefined): Promise<string | undefined> {
  const registrations = await registrationsOf(tx, email);
  const own = registrations.length === 1 ? registrations[0] : findByProof(tx, registrations, proof);
  if (registrations.length > 0 && !own?.passwordHash) return undefined;

  const userId = own?.passwordHash && (await openAccount(tx, own, own.passwordHash));
  if (!userId) throw new Refusal('account.emailTaken');
  return userId;
}
