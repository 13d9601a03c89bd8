// A coupon on a menu job. The customer pays the worker less, and the site makes up the rest on the worker's statement.
import type { Scope, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { type TriedCoupon, tryCoupon } from '../../coupons/try-coupon.ts';
import { claimUse, lockCoupon } from '../../coupons/uses.ts';

/** "First order only" means that the customer has no job yet, booked or done, of any kind. A guest has no `customerId`. */
export function tryJobCoupon(scope: Scope, code: string, price: number, customerId?: string): Promise<TriedCoupon> {
  const customer = customerId ? { id: customerId, hasBoughtBefore: () => hasBooked(scope, customerId) } : undefined;
  return tryCoupon(scope, code, { purpose: 'menuJobs', lines: [{ lineTotal: price }], customer });
}

/** Gives the request's columns. A booking that is refused later takes the use back with it. */
export async function claimJobCoupon(tx: Tx, customerId: string, code: string | undefined, price: number) {
  if (!code) return { couponUseId: null, couponDiscount: 0 };
  await lockCoupon(tx, code, 'menuJobs');
  const coupon = await tryJobCoupon(tx, code, price, customerId);
  if (coupon instanceof Refusal) throw coupon;
  return { couponUseId: await claimUse(tx, customerId, coupon), couponDiscount: coupon.discount };
}

/** One that has lost its worker, and still holds its discount, counts too. */
async function hasBooked({ db }: Scope, customerId: string): Promise<boolean> {
  const booked = await db
    .selectFrom('requests')
    .select('id')
    .where('customerId', '=', customerId)
    .where((eb) =>
      eb.or([
        eb('status', 'in', ['waitingForExecution', 'completed']),
        eb('status', '=', 'pending').and('couponUseId', 'is not', null),
      ]),
    )
    .limit(1)
    .executeTakeFirst();
  return booked !== undefined;
}
