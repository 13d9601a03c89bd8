// A step that someone with a borrowed phone must not take needs the password, or a fresh code.
import { after, MINUTE } from '../../../contract/rules/cairo-time.ts';
import type { Actor, Context, Scope } from '../../platform/context.ts';
import { sha256 } from '../../platform/keys.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { readSettings } from '../settings/queries.ts';
import { confirmPassword } from './confirm-password.ts';
import { readCredentials } from './queries.ts';

/** Long enough to wait for a code on a new number, and to ask for it again. */
const CONFIRMATION_LIFE = 15 * MINUTE;

/** The context of a call that is logged in. */
export type LoginContext = Context & { user: Actor; bearerToken: string | undefined };

type Caller = Pick<LoginContext, 'bearerToken'>;

const loginOf = ({ bearerToken = '' }: Caller) => sha256(bearerToken);

/** Wrong tries are counted per login, so that someone who holds one cannot stop the owner from ending it. */
export function confirmOwnPassword(call: LoginContext, field: string, typed: string): Promise<string> {
  return confirmPassword(call, call.user.id, { field, typed, guesser: loginOf(call) });
}

/** Lets the calling login, and no other, take sensitive steps for a while. */
export async function markConfirmed({ db, now }: Scope, call: LoginContext): Promise<void> {
  await db.updateTable('logins').set({ confirmedAt: now }).where('tokenHash', '=', loginOf(call)).execute();
}

export async function isConfirmed(call: Scope & Caller): Promise<boolean> {
  const login = await call.db
    .selectFrom('logins')
    .select('userId')
    .where('tokenHash', '=', loginOf(call))
    .where('confirmedAt', '>', after(call.now, -CONFIRMATION_LIFE))
    .executeTakeFirst();
  return login !== undefined;
}

export async function requireConfirmed(call: LoginContext): Promise<void> {
  if (!(await isConfirmed(call))) throw new Refusal('auth.confirmationNeeded');
}

/** For the steps of staff that strict security guards. With it off, a login is enough. */
export async function requireConfirmedIfStrict(scope: Scope, { bearerToken }: Caller): Promise<void> {
  const { isStrictSecurity } = await readSettings(scope);
  if (isStrictSecurity && !(await isConfirmed({ ...scope, bearerToken }))) throw new Refusal('auth.passwordNeeded');
}

/** For a step that can also take the password in a field of its own. Returns the hash that the account had. */
export async function requirePasswordOrConfirmed(
  call: LoginContext,
  field: string,
  typed: string | undefined,
): Promise<string | null> {
  if (typed !== undefined) return confirmOwnPassword(call, field, typed);
  const { passwordHash } = await readCredentials(call, call.user.id);
  if (await isConfirmed(call)) return passwordHash;
  throw passwordHash ? badField(field, 'required') : new Refusal('auth.confirmationNeeded');
}
