import { sql } from 'kysely';
import type { Profile } from '../../../contract/api/accounts/accounts.ts';
import { type Permission, rolesWith } from '../../../contract/rules/staff.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { selectVersionPages } from '../settings/pages.ts';
import { avatarUrl } from './avatars.ts';
import { trustedPhone } from './idle-numbers.ts';
import { needsTotp } from './totp/queries.ts';

export function selectUserByEmail(db: Db, email: string) {
  return db.selectFrom('users').select(['id', 'role', 'passwordHash', 'lang']).where('email', '=', email);
}

export function findUser({ db }: Scope, email: string) {
  return selectUserByEmail(db, email).executeTakeFirst();
}

/** What an account can prove itself with. */
export function readCredentials({ db }: Scope, userId: string) {
  return db
    .selectFrom('users')
    .select(['email', 'passwordHash', 'loginPhone'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
}

export async function readProfile({ db, now }: Scope, userId: string): Promise<Profile> {
  const { avatarKey, email, ...profile } = await db
    .selectFrom('users')
    .select(['id', 'role', 'email', 'name', 'phone', 'loginPhone', 'city', 'area', 'address', 'gender', 'lang'])
    .select([
      'staffRole',
      'avatarKey',
      sql<boolean>`password_hash is not null`.as('hasPassword'),
      needsTotp.as('needsTotp'),
      sql<boolean>`${trustedPhone(now)} is not null`.as('isLoginPhoneTrusted'),
    ])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
  return { ...profile, email: email ?? '', profileImage: avatarUrl(avatarKey) };
}

/** The staff who have the permission, and so are told of its work. */
export async function listStaffIds({ db }: Scope, permission: Permission): Promise<string[]> {
  const admins = await db
    .selectFrom('users')
    .select('id')
    .where('role', '=', 'Admin')
    .where('staffRole', 'in', rolesWith(permission))
    .where('isActive', 'is', true)
    .execute();
  return admins.map(({ id }) => id);
}

export function listConsents({ db }: Scope, userId: string) {
  return db
    .selectFrom('consents')
    .innerJoin(selectVersionPages(db).as('agreed'), 'agreed.id', 'consents.versionId')
    .select(['page', 'versionId as version', 'at'])
    .where('userId', '=', userId)
    .orderBy('versionId')
    .execute();
}

/** A subquery for the id and full name of the user whose id is in `column`. For the admin console only. */
export function someoneIn(column: string) {
  return sql<{ id: string; name: string }>`(select json_build_object('id', id, 'name', name)
    from users where users.id = ${sql.ref(column)})`;
}

export function readAccountState({ db }: Scope, userId: string) {
  return db
    .selectFrom('users')
    .select(['name', 'isActive', 'staffRole'])
    .where('id', '=', userId)
    .executeTakeFirstOrThrow();
}
