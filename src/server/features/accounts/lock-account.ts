// Closing an account (deleting or suspending it) takes `lockAccount`. Booking, ordering and the like take
// `holdAccount`. Each waits for the other, so nothing new starts for an account that is being closed.
import { sql } from 'kysely';
import type { Scope, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { trustedPhone } from './idle-numbers.ts';

export function selectAccounts({ db, now }: Scope) {
  return db.selectFrom('users').selectAll().select(trustedPhone(now).as('trustedPhone'));
}

function selectToLock(tx: Tx, userId: string) {
  return selectAccounts(tx).where('id', '=', userId).where('deletedAt', 'is', null).forUpdate();
}

/** It does not find an unclaimed account, so staff cannot suspend one, or hand it to a number. */
export function lockAccount(tx: Tx, userId: string) {
  return selectToLock(tx, userId).where('isUnclaimed', '=', false).executeTakeFirstOrThrow(notFound);
}

/** The same lock, on an unclaimed account too. */
export function lockAccountToErase(tx: Tx, userId: string) {
  return selectToLock(tx, userId).executeTakeFirstOrThrow(notFound);
}

export type Account = Awaited<ReturnType<typeof lockAccount>>;

/**
 * Takes a shared lock on the user's row, so that the account cannot be closed meanwhile. Refuses if it has been closed
 * since the call passed its access check.
 */
export async function holdAccount({ db }: Tx, userId: string): Promise<void> {
  await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where('isActive', 'is', true)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => new Refusal('account.closed'));
}

/** Makes accounts close one at a time, so that the last two owners cannot both be closed at once. */
export async function takeTurnToClose({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('close_account'))`.execute(db);
}
