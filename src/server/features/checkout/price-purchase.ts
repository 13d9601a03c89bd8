import { priceBasket } from '../../../contract/rules/shop/basket.ts';
import type { Scope } from '../../platform/context.ts';
import type { ProductRow } from '../catalog/product-rows.ts';
import { priceShipping, type ShippingTerms } from '../delivery/price-shipping.ts';
import { type CouponTerms, discountLines } from './discount-lines.ts';

export type PurchaseLine = ProductRow & { quantity: number };

/** All that changes what a list of products costs, besides the products themselves. */
export type PurchaseTerms = ShippingTerms & CouponTerms;

/**
 * The lines at their unit prices, less the coupon, plus delivery, in piastres. A quote and an order both come from
 * here, so they cannot disagree.
 */
export async function pricePurchase<Line extends PurchaseLine>(scope: Scope, lines: Line[], terms: PurchaseTerms) {
  const basket = priceBasket(lines);
  const discounted = await discountLines(scope, basket.lines, terms);
  const goodsTotal = basket.subtotal - discounted.couponDiscount;
  const shipping = await priceShipping(scope, lines, goodsTotal, terms);
  return {
    ...basket,
    ...discounted,
    shipping,
    shippingFee: shipping.shippingFee,
    total: goodsTotal + shipping.shippingFee,
  };
}
