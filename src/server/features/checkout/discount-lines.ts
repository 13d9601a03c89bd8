import type { Scope } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { tryCoupon } from '../coupons/try-coupon.ts';
import { hasOrdered } from '../orders/queries.ts';

export interface CouponTerms {
  couponCode?: string;
  /** Absent in a guest's quote. */
  buyerId?: string;
}

/** Gives each line its share of the coupon's discount. A code that is refused takes nothing off. */
export async function discountLines<Line extends { lineTotal: number; categoryId: number }>(
  scope: Scope,
  lines: Line[],
  { couponCode, buyerId }: CouponTerms,
) {
  const customer = buyerId ? { id: buyerId, hasBoughtBefore: () => hasOrdered(scope, buyerId) } : undefined;
  const tried = couponCode ? await tryCoupon(scope, couponCode, { purpose: 'goods', lines, customer }) : undefined;
  const coupon = tried instanceof Refusal ? undefined : tried;
  return {
    coupon,
    couponRefusal: tried instanceof Refusal ? tried : undefined,
    couponDiscount: coupon?.discount ?? 0,
    lines: lines.map((line, index) => ({ ...line, couponDiscount: coupon?.shares[index] ?? 0 })),
  };
}
