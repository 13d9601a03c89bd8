import type { WantedLine } from '../../../contract/api/cart/cart.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { formatPounds, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';
import { Refusal } from '../../platform/refusal.ts';
import { checkBasket } from '../cart/lines.ts';
import { lockProducts } from '../catalog/product-rows.ts';
import { lockCoupon } from '../coupons/uses.ts';
import { selectUnpaidOrders } from '../orders/queries.ts';
import { pricePurchase, type PurchaseLine, type PurchaseTerms } from './price-purchase.ts';

type PricedOrder = Awaited<ReturnType<typeof priceOrder>>;

/** Locks the products and the coupon, so that these figures hold until the commit. The caller has locked the buyer's cart. */
export async function priceOrder(tx: Tx, buyer: Actor, wanted: WantedLine[], terms: PurchaseTerms) {
  if ((await countRows(tx.db, selectUnpaidOrders(tx.db, buyer.id))) >= limits.openUnpaidOrders) {
    throw new Refusal('order.tooManyUnpaid');
  }
  const lines = await lockLines(tx, wanted);
  if (terms.couponCode) await lockCoupon(tx, terms.couponCode, 'goods');
  const purchase = await pricePurchase(tx, lines, { ...terms, buyerId: buyer.id });
  checkBasket(tx, purchase);
  if (purchase.couponRefusal) throw purchase.couponRefusal;
  return purchase;
}

export function checkTotal({ total }: PricedOrder, expectedTotal: number | undefined): void {
  if (expectedTotal === undefined || toPiastres(expectedTotal) === total) return;
  const pounds = toPounds(total);
  throw new Refusal('order.totalChanged', { values: { total: formatPounds(pounds) }, data: { total: pounds } });
}

/** With the stock and the prices as they are under the lock. */
async function lockLines(tx: Tx, wanted: WantedLine[]): Promise<PurchaseLine[]> {
  const products = await lockProducts(
    tx,
    wanted.map(({ productId }) => productId),
  );
  return wanted.map(({ productId, quantity, note }) => {
    const product = products.find(({ id }) => id === productId);
    if (!product) throw new Refusal('cart.noSuchProduct');
    return { ...product, quantity, note };
  });
}
