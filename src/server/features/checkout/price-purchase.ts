import type { QuoteTerms } from '../../../contract/api/cart/cart.ts';
import { priceBasket } from '../../../contract/rules/shop/basket.ts';
import type { Scope } from '../../platform/context.ts';
import type { ProductRow } from '../catalog/product-rows.ts';
import { shippingFeeTo } from '../settings/shop-settings.ts';

export type PurchaseLine = ProductRow & { quantity: number };

/** All that changes what a list of products costs, besides the products themselves. */
export type PurchaseTerms = QuoteTerms;

/** In piastres. A quote and an order both come from here, so they cannot disagree. */
export async function pricePurchase<Line extends PurchaseLine>(scope: Scope, lines: Line[], { state }: PurchaseTerms) {
  const fee = state && lines.length > 0 ? await shippingFeeTo(scope, state) : undefined;
  return { ...priceBasket(lines, fee), isShippingKnown: fee !== undefined };
}
