import type { Scope, Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { notFound } from '../../platform/refusal.ts';
import { avatars, setAvatar } from './avatars.ts';
import { forgetDevices } from './known-devices.ts';
import type { Account } from './lock-account.ts';
import { endLogins, lastUseOf } from './logins.ts';
import { deleteSecrets } from './totp/remove-totp.ts';

export async function exportAccount({ db }: Scope, userId: string) {
  const account = await db
    .selectFrom('users')
    .select(['id', 'role', 'name', 'email', 'phone', 'city', 'area', 'address', 'gender', 'lang', 'createdAt'])
    .select(['loginPhone', 'lastUsedAt', 'suspendedAt', 'suspensionReason'])
    .where('id', '=', userId)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(notFound);
  return { ...account, email: account.email ?? '' };
}

export async function exportLogins({ db }: Scope, userId: string) {
  const logins = await db
    .selectFrom('logins')
    .select(['browser', 'system', 'startedAt', 'expiresAt'])
    .where('userId', '=', userId)
    .orderBy('expiresAt')
    .execute();
  return logins.map(({ expiresAt, ...login }) => ({ ...login, lastUsedAt: lastUseOf(expiresAt) }));
}

export async function listAvatarFiles({ db }: Scope, userId: string): Promise<string[]> {
  const rows = await db.selectFrom('users').select('avatarKey').where('id', '=', userId).execute();
  return rows.flatMap(({ avatarKey }) => (avatarKey ? avatars.path(avatarKey) : []));
}

/**
 * Erases a user's personal details. The row stays, since jobs and orders refer to it. The id replaces the email: it is
 * unique, and no form accepts it as an email.
 */
export async function eraseAccount(tx: Tx, { id, deletedAt }: Account): Promise<void> {
  await setAvatar(tx, id, null);
  await endLogins(tx, id);
  await forgetDevices(tx, id);
  await deleteSecrets(tx, id);
  await tx.db
    .updateTable('users')
    .set({
      email: id,
      passwordHash: '',
      name: ERASED_NAME,
      area: ERASED,
      phone: null,
      loginPhone: null,
      lastUsedAt: null,
      address: null,
      gender: null,
      suspensionReason: null,
      deletedAt: deletedAt ?? tx.now,
    })
    .where('id', '=', id)
    .execute();
}
