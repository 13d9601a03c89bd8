// The account of an enrolled worker, until the worker claims it. It is inactive, so it is listed nowhere. Its number is
// only a contact, so nobody can log in to it, and no notice reaches that number.
import type { Tx } from '../../platform/context.ts';

/** `phone` is the number that may claim it. The caller has locked that number. */
export async function markUnclaimed({ db }: Tx, userId: string, phone: string): Promise<void> {
  await db.updateTable('users').set({ isUnclaimed: true, phone }).where('id', '=', userId).execute();
}

export async function renameUnclaimed({ db }: Tx, userId: string, name: string): Promise<void> {
  await db.updateTable('users').set({ name }).where('id', '=', userId).execute();
}

/** The caller has locked the number, and its holder has proved it. */
export async function markClaimed({ db, now, lang }: Tx, userId: string, loginPhone: string): Promise<void> {
  await db
    .updateTable('users')
    .set({ isUnclaimed: false, loginPhone, lastUsedAt: now, lang })
    .where('id', '=', userId)
    .execute();
}
