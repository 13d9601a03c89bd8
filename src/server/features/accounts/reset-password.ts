import type { Role } from '../../../contract/api/endpoint.ts';
import type { Tx } from '../../platform/context.ts';
import { randomToken } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { storeSecret, redeemSecret } from './codes.ts';
import { endLogins } from './logins.ts';
import { type NewAccount, openAccount, provenAmong, registrationsOf, voidPasswords } from './registrations.ts';

/** For someone who has just proved the email hers, and has no password that she can show to be. */
export async function issueResetToken(tx: Tx, email: string): Promise<string> {
  const token = randomToken();
  await storeSecret(tx, email, 'resetToken', token);
  await voidPasswords(tx, email);
  return token;
}

interface Reset {
  email: string;
  passwordHash: string;
  resetToken: string;
  /** These two tell which of an unverified email's registrations is hers. */
  proof: string | undefined;
  role: Role | undefined;
}

/** Returns the account, if the email had only registrations until now. */
export async function resetPassword(
  tx: Tx,
  { email, passwordHash, resetToken, proof, role }: Reset,
): Promise<NewAccount | undefined> {
  if (!(await redeemSecret(tx, email, 'resetToken', resetToken))) throw new Refusal('auth.resetUnproven');

  const user = await tx.db
    .updateTable('users')
    .set({ passwordHash })
    .where('email', '=', email)
    .returning('id')
    .executeTakeFirst();
  if (user) {
    await endLogins(tx, user.id);
    return undefined;
  }

  // Her name and phone can be mended later. Her role cannot, so a stranger must not be the one to choose it.
  const claims = await registrationsOf(tx, email);
  const hers = provenAmong(tx, claims, proof) ?? claims.find((claim) => claim.role === role) ?? claims[0];
  const account = hers && (await openAccount(tx, hers, passwordHash));
  if (!account) throw new Refusal('auth.resetUnproven');
  return account;
}
