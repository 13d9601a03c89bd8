import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { tellAccount } from './tell-account.ts';
import { type Account, lockAccount } from './lock-account.ts';
import { endLogins } from './logins.ts';
import { takeTurnToActOn } from './owners-only.ts';

/** Suspending an account that is already suspended only changes the reason. Gives the account as it was. */
export async function suspendAccount(tx: Tx, admin: Actor, userId: string, reason: string): Promise<Account> {
  if (userId === admin.id) throw new Refusal('account.ownSuspension');
  await takeTurnToActOn(tx, admin, userId);
  const account = await lockAccount(tx, userId);
  if (account.suspensionReason === reason) return account;

  await tx.db
    .updateTable('users')
    .set({ suspendedAt: account.suspendedAt ?? tx.now, suspensionReason: reason })
    .where('id', '=', userId)
    .execute();
  await endLogins(tx, userId);
  await tellAccount(tx, account, 'suspended', { by: admin, reason });
  await audit(tx, admin.id, 'account.suspend', userId, { reason });
  return account;
}

export async function restoreAccount(tx: Tx, admin: Actor, userId: string): Promise<Account> {
  await takeTurnToActOn(tx, admin, userId);
  const account = await lockAccount(tx, userId);
  if (!account.suspendedAt) throw new Refusal('account.notSuspended');

  await tx.db
    .updateTable('users')
    .set({ suspendedAt: null, suspensionReason: null })
    .where('id', '=', userId)
    .execute();
  await tellAccount(tx, account, 'restored', { by: admin });
  await audit(tx, admin.id, 'account.restore', userId);
  return account;
}

/** A deleted account has no login to end and no address to mail, so only the mark is set. */
export async function suspendDeletedAccount({ db, now }: Tx, userId: string): Promise<void> {
  await db.updateTable('users').set({ suspendedAt: now }).where('id', '=', userId).execute();
}
