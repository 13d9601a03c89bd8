/**
 * What the customer pays the worker, in piastres. A coupon's part of the price comes from the site instead, and
 * commission is still on the whole price.
 */
export function amountToPay({ price, couponDiscount }: { price: number; couponDiscount: number }): number {
  return price - couponDiscount;
}
