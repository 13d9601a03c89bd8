import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type NewAccount, openAccount, provenAmong, registrationsOf } from './registrations.ts';

/** Opens the account if a password can be nobody's but hers. Gives undefined when she must first set a new one. */
export async function verifyEmail(tx: Tx, email: string, proof: string | undefined): Promise<NewAccount | undefined> {
  const claims = await registrationsOf(tx, email);
  const hers = claims.length === 1 ? claims[0] : provenAmong(tx, claims, proof);
  if (claims.length > 0 && !hers?.passwordHash) return undefined;

  const account = hers?.passwordHash && (await openAccount(tx, hers, hers.passwordHash));
  if (!account) throw new Refusal('account.emailTaken');
  return account;
}
