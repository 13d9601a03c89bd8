import type { Insertable } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Tables } from '../../platform/db/tables.ts';

/** Returns undefined if the email already has an account, which is left unchanged. */
export function createAccount({ db, now }: Scope, details: Omit<Insertable<Tables['users']>, 'createdAt'>) {
  return db
    .insertInto('users')
    .values({ ...details, createdAt: now })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
}

/** Records that the user agreed to these versions of the legal pages. */
export async function recordConsents({ db }: Tx, userId: string, versionIds: number[], at: Date): Promise<void> {
  const consents = versionIds.map((versionId) => ({ userId, versionId, at }));
  if (consents.length > 0) await db.insertInto('consents').values(consents).execute();
}
