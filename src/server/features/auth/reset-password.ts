import type { Role } from '../../../contract/api/endpoint.ts';
import type { Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { replacePassword } from '../accounts/change-password.ts';
import { type Device, keepOnlyDevice } from '../accounts/known-devices.ts';
import { storeResetToken, consumeSecrets } from './codes/secrets.ts';
import { openAccount } from './registration/open-account.ts';
import { findByProof, type RegistrationRow, registrationsOf, voidPasswords } from './registration/registrations.ts';

/** Returns a token with which a user who has just typed the emailed code can set a new password. */
export async function issueResetToken(tx: Tx, email: string): Promise<string> {
  const token = await storeResetToken(tx, email);
  await voidPasswords(tx, email);
  return token;
}

interface Reset {
  email: string;
  passwordHash: string;
  resetToken: string;
  device: Device;
  /** These pick out the user's own registration, if the email is unverified. */
  proof: string | undefined;
  role?: Role;
  phone?: string;
  exactRegistration?: boolean;
}

/**
 * Sets the password of the email's account. If the email has only registrations, it opens the account. The device
 * becomes known, so that a stranger's guesses cannot hold up the login that follows.
 */
export async function resetPassword(tx: Tx, reset: Reset): Promise<void> {
  const { email, passwordHash, resetToken, device } = reset;
  const tokenHash = tx.keys.sign('resetToken', email, resetToken);
  if (!(await consumeSecrets(tx, email, ['resetToken', 'resetPassword', 'verifyEmail'], tokenHash)))
    throw new Refusal('auth.resetUnproven');

  const userId = (await replacePassword(tx, email, passwordHash)) ?? (await openOwnRegistration(tx, reset));
  if (!userId) throw new Refusal('auth.resetUnproven');
  await keepOnlyDevice(tx, { id: userId, email }, device);
}

async function openOwnRegistration(tx: Tx, reset: Reset): Promise<string | undefined> {
  const registrations = await registrationsOf(tx, reset.email);
  if (registrations.length === 0) return undefined;
  const own = findByProof(tx, registrations, reset.proof) ?? findByDetails(registrations, reset);
  if (!own) throw new Refusal('auth.registrationUnclear');
  return openAccount(tx, own, reset.passwordHash);
}

/** Any of the registrations may be a stranger's. Released clients cannot ask the user, so they get the best guess. */
function findByDetails(registrations: RegistrationRow[], { role, phone, exactRegistration }: Reset) {
  const withRole = registrations.filter((registration) => registration.role === role);
  if (exactRegistration) return withRole.find((registration) => registration.phone === phone);
  return withRole[0] ?? registrations[0];
}
