// Only owners act on staff. No owner can remove or demote themselves, so whoever makes a change is still an owner after it.
import { may } from '../../../contract/rules/staff.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { holdAccount, takeTurnToClose } from './lock-account.ts';

async function readStaffRole({ db }: Scope, userId: string) {
  return (await db.selectFrom('users').select('staffRole').where('id', '=', userId).executeTakeFirst())?.staffRole;
}

/** For a route that takes any account's id. It needs no lock, since no account becomes or stops being staff. */
export async function keepStaffForOwners(scope: Scope, admin: Actor, userId: string): Promise<void> {
  if (!may(admin.staffRole, 'staff') && (await readStaffRole(scope, userId))) throw new Refusal('staff.ownersOnly');
}

/**
 * Waits for other changes to accounts' standing, and then checks the admin again, who may have been removed or demoted
 * by one of them. So of two owners who remove each other at once, one stays.
 */
export async function takeTurnToActOn(tx: Tx, admin: Actor, userId: string): Promise<void> {
  await takeTurnToClose(tx);
  await holdAccount(tx, admin.id);
  await keepStaffForOwners(tx, { ...admin, staffRole: (await readStaffRole(tx, admin.id)) ?? undefined }, userId);
}
