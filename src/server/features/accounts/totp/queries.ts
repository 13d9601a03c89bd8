import { sql } from 'kysely';
import type { TotpState } from '../../../../contract/api/accounts/totp.ts';
import type { Scope } from '../../../platform/context.ts';
import { notFound } from '../../../platform/refusal.ts';
import { isStrictSecurity } from '../../settings/queries.ts';

/** For a query of `users`. */
export const hasTotp = sql<boolean>`((select sealed_secret from totp_secrets where user_id = users.id) is not null)`;

/** For a query of `users`: the account may do nothing until it has set up TOTP. */
export const needsTotp = sql<boolean>`(users.role = 'Admin' and ${isStrictSecurity} and not ${hasTotp})`;

export function readTotpState({ db }: Scope, userId: string): Promise<TotpState> {
  return db
    .selectFrom('users')
    .leftJoin('totpSecrets', 'totpSecrets.userId', 'users.id')
    .select([
      hasTotp.as('isOn'),
      sql<boolean>`users.role = 'Admin' and ${isStrictSecurity}`.as('isRequired'),
      sql<number>`coalesce(cardinality(recovery_hashes), 0)`.as('recoveryCodesLeft'),
    ])
    .where('users.id', '=', userId)
    .executeTakeFirstOrThrow(notFound);
}

export async function isTotpOn({ db }: Scope, userId: string): Promise<boolean> {
  const user = db.selectFrom('users').select('id').where('id', '=', userId);
  return (await user.where(hasTotp).executeTakeFirst()) !== undefined;
}

export function listStaffWithoutTotp({ db }: Scope) {
  return db
    .selectFrom('users')
    .select(['id', 'name'])
    .where('role', '=', 'Admin')
    .where('isActive', 'is', true)
    .where(hasTotp, 'is', false)
    .orderBy('name')
    .execute();
}
