import { after, HOUR, MINUTE } from '../../../contract/cairo-time.ts';
import type { Wanted } from '../../../contract/cart.ts';
import { limits } from '../../../contract/limits.ts';
import { formatPounds, type PaymentMethod, toPiastres, toPounds } from '../../../contract/money.ts';
import type { Checkout } from '../../../contract/orders.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { checkBuyable, lockCart, removeLines } from '../cart/lines.ts';
import { subtotalOf } from '../cart/quote.ts';
import { lockProducts, type ProductRow } from '../catalog/product-rows.ts';
import { moveStock } from '../catalog/stock.ts';
import { readSettings } from '../settings/queries.ts';
import { shippingFeeTo } from '../settings/shop-settings.ts';
import { recordEvent, tellAdmins } from './moves.ts';

/** How long an unpaid order holds its stock. */
export const timeToPay = { creditCard: 30 * MINUTE, bankTransfer: 48 * HOUR };

/** Orders the cart, and empties it. A refusal leaves it as it was. */
export async function placeOrder(tx: Tx, buyer: Actor, form: Checkout, offered: PaymentMethod[]): Promise<number> {
  const { paymentMethod = 'cash', expectedTotal, ...delivery } = form;
  if (!offered.includes(paymentMethod)) throw badField('paymentMethod', 'notOffered');

  const cart = await lockCart(tx, buyer.id);
  if (cart.length === 0) throw new Refusal('cart.empty');
  await checkUnpaidOrders(tx, buyer);
  const { vatBasisPoints, sellerDetails } = await readSettings(tx);
  const shippingFee = await shippingFeeTo(tx, delivery.state);

  const lines = await lockLines(
    tx,
    cart.map(({ id, quantity }) => ({ productId: id, quantity })),
  );
  const subtotal = subtotalOf(lines);
  const total = subtotal + shippingFee;
  if (expectedTotal !== undefined && toPiastres(expectedTotal) !== total) {
    const pounds = toPounds(total);
    throw new Refusal('order.totalChanged', { values: { total: formatPounds(pounds) }, data: { total: pounds } });
  }

  const order = await tx.db
    .insertInto('orders')
    .values({
      ...delivery,
      buyerId: buyer.id,
      status: 'placed',
      paymentStatus: 'waitingForPayment',
      paymentMethod,
      payBy: paymentMethod === 'cash' ? null : after(tx.now, timeToPay[paymentMethod]),
      subtotal,
      shippingFee,
      total,
      vatBasisPoints,
      sellerDetails,
      createdAt: tx.now,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await insertLines(tx, order.id, lines);
  await removeLines(tx, buyer.id);

  await recordEvent(tx, order, 'placed');
  // The others wait for their money first, and the admin hears of them when it comes.
  if (paymentMethod === 'cash') await tellAdmins(tx, order, 'orderToShip', { price: total });
  return order.id;
}

async function checkUnpaidOrders({ db }: Tx, buyer: Actor): Promise<void> {
  const unpaid = db
    .selectFrom('orders')
    .where('buyerId', '=', buyer.id)
    .where('paymentStatus', '=', 'waitingForPayment');
  if ((await countRows(db, unpaid)) >= limits.openUnpaidOrders) throw new Refusal('order.tooManyUnpaid');
}

type LockedLine = ProductRow & { quantity: number };

/** With the stock and the prices as they are under the lock. Refuses the first line that cannot be bought, by name. */
async function lockLines(tx: Tx, wanted: Wanted[]): Promise<LockedLine[]> {
  const products = await lockProducts(
    tx,
    wanted.map(({ productId }) => productId),
  );
  return wanted.map(({ productId, quantity }) => {
    const product = products.find(({ id }) => id === productId);
    if (!product) throw new Refusal('cart.noSuchProduct');
    checkBuyable(tx, product, quantity);
    return { ...product, quantity };
  });
}

async function insertLines(tx: Tx, orderId: number, lines: LockedLine[]): Promise<void> {
  const rows = lines.map(({ id, sku, nameAr, nameEn, unit, listPrice, price, quantity, isReturnable }, position) => {
    return { orderId, productId: id, position, sku, nameAr, nameEn, unit, listPrice, price, quantity, isReturnable };
  });
  await tx.db.insertInto('orderLines').values(rows).execute();
  await moveStock(
    tx,
    { reason: 'ordered', orderId },
    rows.map(({ productId, quantity }) => ({ productId, held: quantity })),
  );
}
