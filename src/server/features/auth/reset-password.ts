import type { Role } from '../../../contract/api/endpoint.ts';
import type { Tx } from '../../platform/context.ts';
import { randomToken } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { replacePassword } from '../accounts/change-password.ts';
import { redeemSecret, storeSecret } from './codes/codes.ts';
import { openAccount } from './enrolment/open-account.ts';
import { findByProof, registrationsOf, voidPasswords } from './enrolment/registrations.ts';

/** Returns a token with which a user who has just typed the emailed code can set a new password. */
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
  /** `proof` and `role` pick out the user's own registration, when an unverified email has several. */
  proof: string | undefined;
  role: Role | undefined;
}

/** Sets the password of the email's account. If the email has only registrations, it opens the account. */
export async function resetPassword(tx: Tx, { email, passwordHash, resetToken, proof, role }: Reset): Promise<void> {
  if (!(await redeemSecret(tx, email, 'resetToken', resetToken))) throw new Refusal('auth.resetUnproven');
  if (await replacePassword(tx, email, passwordHash)) return;

  // A wrong name or phone can be corrected later. A role cannot, so a stranger's registration must not decide it.
  const registrations = await registrationsOf(tx, email);
  const own =
    findByProof(tx, registrations, proof) ?? registrations.find((other) => other.role === role) ?? registrations[0];
  const userId = own && (await openAccount(tx, own, passwordHash));
  if (!userId) throw new Refusal('auth.resetUnproven');
}
