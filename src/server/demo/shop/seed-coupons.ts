import type { CouponForm } from '../../../contract/api/coupons/coupons.ts';
import { addDays, cairoDay, startOfDay } from '../../../contract/rules/cairo-time.ts';
import { addCoupon } from '../../features/coupons/save-coupon.ts';
import type { Actor, Tx } from '../../platform/context.ts';

export const goodsCoupon = 'AHLAN10';
export const jobCoupon = 'SANAYEI50';

/** The first two have no end, so that they work however long a demo is kept. */
export async function offerCoupons(tx: Tx, admin: Actor): Promise<void> {
  const endsAt = startOfDay(addDays(cairoDay(tx.now), 7)).toISOString();
  const coupons: CouponForm[] = [
    { code: goodsCoupon, percent: 10, minimum: 200, maxUses: 500 },
    { code: jobCoupon, purpose: 'menuJobs', amount: 50, usesPerCustomer: 3 },
    { code: 'الافتتاح', amount: 100, minimum: 1000, isFirstOrderOnly: true, endsAt },
  ];
  for (const coupon of coupons.toReversed()) await addCoupon(tx, admin, coupon);
}
