import type { Quote } from '../../../contract/api/cart/cart.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { toCartLine } from '../cart/cart-view.ts';
import type { Line } from '../cart/lines.ts';
import { type Caller, countCouponGuess } from '../coupons/limit-guesses.ts';
import { toQuotedCoupon } from '../coupons/try-coupon.ts';
import { showShipping } from '../delivery/price-shipping.ts';
import { pricePurchase, type PurchaseTerms } from './price-purchase.ts';

/** Shipping is null, and left out of the total, until there is a governorate and something to ship. */
export async function quote(call: Caller, lines: Line[], terms: PurchaseTerms): Promise<Quote> {
  const tooManyTries = await countCouponGuess(call, terms.couponCode);
  const couponCode = tooManyTries ? undefined : terms.couponCode;
  const purchase = await pricePurchase(call, lines, { ...terms, couponCode, buyerId: call.user?.id });
  const tried = tooManyTries ?? purchase.couponRefusal ?? purchase.coupon;
  return {
    lines: purchase.lines.map((line) => toCartLine(line, call.lang)),
    itemCount: purchase.itemCount,
    listTotal: toPounds(purchase.listTotal),
    discountTotal: toPounds(purchase.discountTotal),
    subtotal: toPounds(purchase.subtotal),
    coupon: terms.couponCode && tried ? toQuotedCoupon(call, terms.couponCode, tried) : null,
    couponDiscount: toPounds(purchase.couponDiscount),
    ...showShipping(purchase.shipping),
    total: toPounds(purchase.total),
  };
}
