// Someone who has proved a number may take it off the account that has it. That account is kept.
import { sql } from 'kysely';
import type { Context, Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import type { Account } from '../accounts/lock-account.ts';
import { lockNumber } from '../accounts/login-names.ts';
import { tellAccount } from '../accounts/tell-account.ts';
import { isInDebt } from '../commission/balances.ts';
import { holdsDeposit } from '../jobs/payments/money-left.ts';
import { withdrawLines } from '../messaging/lines.ts';
import { hasOpenOrder } from '../orders/queries.ts';
import { openRequestCountOf } from '../requests/queries.ts';
import { makeClaim } from './claims/make-claim.ts';
import { replaceNumber } from './replace-number.ts';

/** A suspended or indebted account keeps its number, or its owner could shed either by calling the number new. */
async function isHeld(scope: Scope, { id, suspendedAt }: Account): Promise<boolean> {
  if (suspendedAt) return true;
  const { owes } = await scope.db
    .selectFrom('users')
    .select(sql<boolean>`${isInDebt(scope.db)} or ${holdsDeposit(scope, id)}`.as('owes'))
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return owes;
}

/** Whether the account is in use, has a request or an order under way, and has no way in but its number. */
async function wouldBeStranded({ db }: Scope, { id, email, trustedPhone }: Account): Promise<boolean> {
  if (email || !trustedPhone) return false;
  const { isBusy } = await db
    .selectNoFrom(sql<boolean>`${openRequestCountOf(db, id)} > 0 or ${hasOpenOrder(id)}`.as('isBusy'))
    .executeTakeFirstOrThrow();
  return isBusy;
}

/** If only the operator may free the number, asks the operator for it in this name, and refuses. */
export async function referIfHeld(context: Context, phone: string, name: string): Promise<void> {
  const isReferred = await context.transaction(async (tx) => {
    const holder = await lockNumber(tx, phone);
    if (!holder || !(await isHeld(tx, holder))) return false;
    await makeClaim(tx, holder, 'number', name);
    return true;
  });
  // Thrown after the commit, which keeps the claim.
  if (isReferred) throw new Refusal('phone.withOperator');
}

/** Call `referIfHeld` first. The caller has locked the number. */
export async function freeNumber(tx: Tx, holder: Account): Promise<void> {
  // It has become held since then. The next try refers it.
  if (await isHeld(tx, holder)) throw new Refusal('phone.taken');
  if (await wouldBeStranded(tx, holder)) throw new Refusal('phone.inUse');
  await takeNumberOff(tx, holder);
}

export async function takeNumberOff(tx: Tx, holder: Account): Promise<void> {
  if (holder.loginPhone) await withdrawLines(tx, holder.loginPhone, holder.id);
  await replaceNumber(tx, holder, null);
  await tellAccount(tx, holder, 'numberLost');
}
