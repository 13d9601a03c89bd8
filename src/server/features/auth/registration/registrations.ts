// A registration waits for its email to be verified. Anyone can register with anyone's email, so one email may have
// several registrations, and only one of them can be its owner's.
import type { Selectable } from 'kysely';
import type { Scope, Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';
import { isSame } from '../../../platform/keys.ts';

export type RegistrationRow = Selectable<Tables['registrations']>;

/** Newest first. */
export function registrationsOf({ db }: Scope, email: string): Promise<RegistrationRow[]> {
  return db.selectFrom('registrations').selectAll().where('email', '=', email).orderBy('id', 'desc').execute();
}

/** A signature that is given, as a cookie, to whoever made the registration or knows its password. */
export function proofOf({ keys }: Scope, registration: { id: number; email: string }): string {
  return keys.sign('registration', registration.email, registration.id);
}

export function findByProof(scope: Scope, registrations: RegistrationRow[], proof = ''): RegistrationRow | undefined {
  return registrations.find((registration) => isSame(proof, proofOf(scope, registration)));
}

/** Discards the passwords of an email's registrations, when a stranger may have chosen any of them. */
export async function voidPasswords({ db }: Tx, email: string): Promise<void> {
  await db.updateTable('registrations').set({ passwordHash: null }).where('email', '=', email).execute();
}

export async function deleteRegistrations({ db }: Tx, email: string): Promise<void> {
  await db.deleteFrom('registrations').where('email', '=', email).execute();
}
