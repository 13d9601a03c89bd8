import type { Tx } from '../../../platform/context.ts';
import { createAccount, recordConsents } from '../../accounts/create-account.ts';
import { createWorker } from '../../workers/work.ts';
import { deleteRegistrations, type RegistrationRow } from './registrations.ts';

/**
 * Turns a registration into a customer or a worker, and discards the email's other registrations.
 * Returns the user's id, or undefined if the email already has an account.
 */
export async function openAccount(
  tx: Tx,
  registration: RegistrationRow,
  passwordHash: string,
): Promise<string | undefined> {
  const { email, role, name, phone, city, area, lang, serviceId, experience } = registration;
  await deleteRegistrations(tx, email);
  const user = await createAccount(tx, { email, passwordHash, role, name, phone, city, area, lang });
  if (!user) return undefined;

  await recordConsents(tx, user.id, registration.agreedVersionIds, registration.createdAt);
  if (serviceId !== null && experience !== null)
    await createWorker(tx, { userId: user.id, serviceId, experience, city });
  return user.id;
}
