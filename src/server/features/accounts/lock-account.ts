// `lockAccount` and `holdAccount` exclude each other, so nothing is begun for an account that is being closed.
import { sql } from 'kysely';
import type { Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';

export function lockAccount({ db }: Tx, userId: string) {
  return db
    .selectFrom('users')
    .selectAll()
    .where('id', '=', userId)
    .where('deletedAt', 'is', null)
    .forUpdate()
    .executeTakeFirstOrThrow(notFound);
}

export type Account = Awaited<ReturnType<typeof lockAccount>>;

/** For an action that commits someone to something. Refuses an account that has closed since the call was let in. */
export async function holdAccount({ db }: Tx, userId: string): Promise<void> {
  await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', userId)
    .where('isActive', 'is', true)
    .forKeyShare()
    .executeTakeFirstOrThrow(() => new Refusal('account.closed'));
}

/** Accounts close one at a time, so that the last two admins cannot both go at once. */
export async function takeTurnToClose({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('close_account'))`.execute(db);
}
