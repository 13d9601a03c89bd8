import type { Quote } from '../../../contract/api/cart/cart.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import { toCartLine } from '../cart/cart-view.ts';
import type { Line } from '../cart/lines.ts';
import { showShipping } from '../delivery/price-shipping.ts';
import { pricePurchase, type PurchaseTerms } from './price-purchase.ts';

/** Shipping is null, and left out of the total, until there is a governorate and something to ship. */
export async function quote(scope: Scope, lines: Line[], terms: PurchaseTerms): Promise<Quote> {
  const purchase = await pricePurchase(scope, lines, terms);
  return {
    lines: purchase.lines.map((line) => toCartLine(line, scope.lang)),
    itemCount: purchase.itemCount,
    listTotal: toPounds(purchase.listTotal),
    discountTotal: toPounds(purchase.discountTotal),
    subtotal: toPounds(purchase.subtotal),
    ...showShipping(purchase.shipping),
    total: toPounds(purchase.total),
  };
}
