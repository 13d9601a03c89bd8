// Anyone can register with anyone's email, so a registration is only a claim, and several may compete for one address.
import type { Selectable } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { isSame } from '../../platform/keys.ts';

export type Claim = Selectable<Tables['registrations']>;

/** Newest first. */
export function registrationsOf({ db }: Scope, email: string): Promise<Claim[]> {
  return db.selectFrom('registrations').selectAll().where('email', '=', email).orderBy('id', 'desc').execute();
}

/** Given, as a cookie, to whoever made the registration or knows its password. */
export function proofOf({ keys }: Scope, registration: { id: number; email: string }): string {
  return keys.sign('registration', registration.email, registration.id);
}

export function provenAmong(scope: Scope, claims: Claim[], proof = ''): Claim | undefined {
  return claims.find((claim) => isSame(proof, proofOf(scope, claim)));
}

/** For when the email's owner has turned up and none of these passwords is known to be hers. */
export async function voidPasswords({ db }: Tx, email: string): Promise<void> {
  await db.updateTable('registrations').set({ passwordHash: null }).where('email', '=', email).execute();
}

export type NewAccount = Claim & { userId: string };

/** Turns one claim into the account, and ends the others. Gives undefined if the email has an account already. */
export async function openAccount(tx: Tx, claim: Claim, passwordHash: string): Promise<NewAccount | undefined> {
  const { email, role, name, phone, city, area, lang } = claim;
  await tx.db.deleteFrom('registrations').where('email', '=', email).execute();
  const user = await tx.db
    .insertInto('users')
    .values({ email, passwordHash, role, name, phone, city, area, lang, createdAt: tx.now })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!user) return undefined;

  const consents = claim.agreedVersionIds.map((versionId) => ({ userId: user.id, versionId, at: claim.createdAt }));
  if (consents.length > 0) await tx.db.insertInto('consents').values(consents).execute();
  return { ...claim, userId: user.id };
}
