import type { QuotedCoupon } from '../../../contract/api/coupons/coupons.ts';
import { couponKey } from '../../../contract/rules/shop/prices/coupons.ts';

/** What a quote says of this code. Nothing while the quote on screen is still that of an earlier one. */
export function quotedFor(code: string, quoted: QuotedCoupon | null | undefined): QuotedCoupon | undefined {
  return code && quoted && couponKey(quoted.code) === couponKey(code) ? quoted : undefined;
}
