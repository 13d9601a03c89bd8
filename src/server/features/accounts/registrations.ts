// Anyone can register with anyone's email, so a registration is only a claim, and several may compete for one address.
import type { Scope, Tx } from '../../platform/context.ts';
import { isSame } from '../../platform/keys.ts';

/** Newest first. */
export function registrationsOf({ db }: Scope, email: string) {
  return db.selectFrom('registrations').selectAll().where('email', '=', email).orderBy('id', 'desc').execute();
}

/** Given, as a cookie, to whoever made the registration or knows its password. */
export function proofOf({ keys }: Scope, registration: { id: number; email: string }): string {
  return keys.sign('registration', registration.email, registration.id);
}

/**
 * Makes the account for an email whose owner has just proved it hers, if it has only registrations.
 * A password is kept only when it can be nobody else's.
 */
export async function activateRegistration(tx: Tx, email: string, proof = '') {
  const claims = await tx.db.deleteFrom('registrations').where('email', '=', email).returningAll().execute();
  const proven = claims.find((claim) => isSame(proof, proofOf(tx, claim)));
  const chosen = proven ?? claims.toSorted((a, b) => b.id - a.id)[0];
  if (!chosen) return undefined;

  const { role, name, phone, city, area, lang } = chosen;
  const passwordHash = proven || claims.length === 1 ? chosen.passwordHash : null;
  const user = await tx.db
    .insertInto('users')
    .values({ email, passwordHash, role, name, phone, city, area, lang, createdAt: tx.now })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  return user && { ...chosen, userId: user.id, hasPassword: passwordHash !== null };
}
