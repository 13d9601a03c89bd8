import type { QuoteTerms } from '../../../contract/api/cart/cart.ts';
import { priceBasket } from '../../../contract/rules/shop/basket.ts';
import type { Scope } from '../../platform/context.ts';
import type { ProductRow } from '../catalog/product-rows.ts';
import { priceShipping, type ShippingTerms } from '../delivery/price-shipping.ts';

export type PurchaseLine = ProductRow & { quantity: number };

/** All that changes what a list of products costs, besides the products themselves. */
export type PurchaseTerms = Omit<QuoteTerms, keyof ShippingTerms> & ShippingTerms;

/** In piastres. A quote and an order both come from here, so they cannot disagree. */
export async function pricePurchase<Line extends PurchaseLine>(scope: Scope, lines: Line[], terms: PurchaseTerms) {
  const basket = priceBasket(lines);
  const shipping = await priceShipping(scope, lines, basket.subtotal, terms);
  return { ...basket, shipping, shippingFee: shipping.shippingFee, total: basket.subtotal + shipping.shippingFee };
}
