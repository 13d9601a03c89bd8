import { after, DAY } from '../../../contract/cairo-time.ts';
import type { Role, Standing } from '../../../contract/endpoint.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { randomToken, sha256 } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';

/** Counted from the last use. */
const LOGIN_LIFE = 90 * DAY;

/** Returns the token. Only its hash is stored. */
export async function startLogin(
  tx: Tx,
  user: { id: string; passwordHash: string },
  fcmToken: string | undefined,
): Promise<string> {
  // A reset may have come while the old password was being checked, and no login may outlive a reset.
  await tx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', user.id)
    .where('passwordHash', '=', user.passwordHash)
    .forShare()
    .executeTakeFirstOrThrow(() => new Refusal('auth.wrongCredentials'));

  const token = randomToken();
  await tx.db
    .insertInto('logins')
    .values({ tokenHash: sha256(token), userId: user.id, fcmToken, expiresAt: after(tx.now, LOGIN_LIFE) })
    .execute();
  return token;
}

export async function authenticate({ db, now }: Scope, token: string): Promise<Actor | undefined> {
  const tokenHash = sha256(token);
  const login = await db
    .selectFrom('logins')
    .innerJoin('users', 'users.id', 'logins.userId')
    .leftJoin('workers', 'workers.userId', 'users.id')
    .select(['users.id', 'users.role', 'workers.status', 'logins.expiresAt'])
    .where('tokenHash', '=', tokenHash)
    .where('logins.expiresAt', '>', now)
    .executeTakeFirst();
  if (!login) return undefined;

  // Renewed once a day at most, so that most calls write nothing.
  if (login.expiresAt < after(now, LOGIN_LIFE - DAY)) {
    await db
      .updateTable('logins')
      .set({ expiresAt: after(now, LOGIN_LIFE) })
      .where('tokenHash', '=', tokenHash)
      .execute();
  }
  return { id: login.id, role: login.role, standing: standingOf(login.role, login.status === 'approved') };
}

function standingOf(role: Role, isApproved: boolean): Standing {
  if (role === 'Worker') return isApproved ? 'approvedWorker' : 'unapprovedWorker';
  return role === 'Admin' ? 'admin' : 'customer';
}

export async function endLogin({ db }: Scope, token: string): Promise<void> {
  await db.deleteFrom('logins').where('tokenHash', '=', sha256(token)).execute();
}
