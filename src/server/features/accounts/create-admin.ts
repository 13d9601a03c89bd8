import type { Scope } from '../../platform/context.ts';

/** Gives undefined when the email already has an account, which stays as it is. */
export function createAdmin({ db, lang, now }: Scope, admin: { email: string; name: string; passwordHash: string }) {
  return db
    .insertInto('users')
    .values({ ...admin, role: 'Admin', lang, createdAt: now })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returning('id')
    .executeTakeFirst();
}
