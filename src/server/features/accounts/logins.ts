import { sql } from 'kysely';
import { after, DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { STRICT_LOGIN_HOURS } from '../../../contract/rules/logins.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import type { Tables } from '../../platform/db/tables.ts';
import { announce, defineTopic } from '../../platform/hub/topic.ts';
import { randomToken, sha256 } from '../../platform/keys.ts';
import { Refusal } from '../../platform/refusal.ts';
import { isStrictSecurity } from '../settings/queries.ts';
import { noteUse } from './idle-numbers.ts';
import { isTotpOn } from './totp/queries.ts';

/** A login expires this long after its last use. */
const LOGIN_LIFE = 90 * DAY;

/** The account, with the hash of its password if that is what was checked. */
export interface ProvenUser {
  id: string;
  passwordHash?: string;
  hasGivenOtp?: boolean;
}

/** Returns the token. Only its hash is stored. Every login starts here, so none can skip the second factor. */
export async function startLogin(
  tx: Tx,
  { id, passwordHash, hasGivenOtp }: ProvenUser,
  device: Pick<Tables['logins'], 'browser' | 'system'>,
): Promise<string> {
  // The password may have been reset while the old one was being checked, and a reset must end every login.
  const { suspensionReason: reason } = await tx.db
    .selectFrom('users')
    .select('suspensionReason')
    .where((eb) => eb.and({ id, passwordHash }))
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new Refusal('auth.wrongCredentials'));
  if (!hasGivenOtp && (await isTotpOn(tx, id))) throw new Refusal('auth.otpNeeded');
  if (reason !== null) throw new Refusal('auth.suspended', { values: { reason } });

  const token = randomToken();
  await tx.db
    .insertInto('logins')
    .values({
      tokenHash: sha256(token),
      userId: id,
      startedAt: tx.now,
      expiresAt: after(tx.now, LOGIN_LIFE),
      ...device,
    })
    .execute();
  await noteUse(tx, id);
  return token;
}

/** Whether strict security has ended a staff login for its age. One whose start is unknown counts as too old. */
function isOverdue(now: Given<Date>) {
  const life = sql.lit(`${STRICT_LOGIN_HOURS} hours`);
  return sql<boolean>`(${isStrictSecurity}
    and (logins.started_at is null or logins.started_at + interval ${life} <= ${now})
    and (select role from users where users.id = logins.user_id) = 'Admin')`;
}

/** The logins that have not expired. */
export function selectLiveLogins(db: Db, now: Given<Date>) {
  return db
    .selectFrom('logins')
    .select(['tokenHash', 'userId', 'expiresAt'])
    .where('expiresAt', '>', now)
    .where(isOverdue(now), 'is', false);
}

/** When a login was last renewed. Its last use was within an hour of that. */
export function lastUseOf(expiresAt: Date): Date {
  return after(expiresAt, -LOGIN_LIFE);
}

/** Renews a login once an hour at most, so that most calls write nothing. */
export async function renewLogin(
  scope: Scope,
  { tokenHash, userId, expiresAt }: { tokenHash: string; userId: string; expiresAt: Date },
): Promise<void> {
  const { db, now } = scope;
  if (lastUseOf(expiresAt) >= after(now, -HOUR)) return;
  await db
    .updateTable('logins')
    .set({ expiresAt: after(now, LOGIN_LIFE) })
    .where('tokenHash', '=', tokenHash)
    .execute();
  await noteUse(scope, userId);
}

/** Refuses if the login has ended since the call passed its access check. */
export async function lockLogin({ db }: Tx, tokenHash: string): Promise<void> {
  await db
    .selectFrom('logins')
    .select('userId')
    .where('tokenHash', '=', tokenHash)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => new Refusal('auth.required'));
}

export const loginsEnded = defineTopic<string>({
  name: 'loginsEnded',
  deliver: (_context, clients, userId) => clients.recheck(userId),
  async catchUp(_context, clients) {
    for (const userId of clients.userIds()) await clients.recheck(userId);
  },
});

/** Ends one of the user's logins or, without a token, all of them. Their hub connections and pushes end too. */
export async function endLogins(tx: Tx, userId: string, token?: string): Promise<void> {
  const tokenHash = token === undefined ? undefined : sha256(token);
  await tx.db
    .deleteFrom('logins')
    .where((eb) => eb.and({ userId, tokenHash }))
    .execute();
  await announce(tx, loginsEnded, userId);
}

/** For a logout that could not reach the server at the time. `proof` is the token's hash, or the token. */
export async function endLoginByProof(tx: Tx, proof: string): Promise<void> {
  const ended = await tx.db
    .deleteFrom('logins')
    .where('tokenHash', 'in', [proof, sha256(proof)])
    .returning('userId')
    .execute();
  for (const { userId } of ended) await announce(tx, loginsEnded, userId);
}

export async function endOtherLogins(tx: Tx, userId: string, keptToken: string): Promise<void> {
  await tx.db.deleteFrom('logins').where('userId', '=', userId).where('tokenHash', '<>', sha256(keptToken)).execute();
  await announce(tx, loginsEnded, userId);
}

export async function endExpiredLogins(scope: Scope): Promise<void> {
  const expired = await scope.db.deleteFrom('logins').where('expiresAt', '<=', scope.now).returning('userId').execute();
  for (const { userId } of expired) await announce(scope, loginsEnded, userId);
}

export async function endOverdueStaffLogins(scope: Scope): Promise<void> {
  const ended = await scope.db
    .deleteFrom('logins')
    .where('userId', 'in', scope.db.selectFrom('users').select('id').where('role', '=', 'Admin'))
    .where(isOverdue(scope.now))
    .returning('userId')
    .execute();
  for (const { userId } of ended) await announce(scope, loginsEnded, userId);
}
