// What can go wrong with a delivery without ending the order.
import { takesCash } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockProducts } from '../catalog/product-rows.ts';
import { notify } from '../notifications/notify.ts';
import { askToKeep, isStranded } from './job-orders.ts';
import { lockAndMove, lockOrder, type OrderRow, recordEvent, tellBuyer, updateOrder } from './moves.ts';
import { moveOrderStock, readQuantities } from './order-stock.ts';
import { renewPassedSlot } from './slots/adjust-slot.ts';

/** The goods are still with the courier, who may try again. */
export async function missDelivery(tx: Tx, id: number): Promise<void> {
  const order = await lockAndMove(tx, 'courier', id, 'missDelivery');
  await recordEvent(tx, order, 'deliveryMissed');
  await tellBuyer(tx, order, 'deliveryMissed');
}

/** For the orders of one stop. Their goods are on the shelf again, held for them, and they keep their payments. */
export async function bringBack(tx: Tx, admin: Actor, ids: number[]): Promise<void> {
  const orders: OrderRow[] = [];
  for (const id of ids) orders.push(await lockAndMove(tx, admin, id, 'bringBack'));
  for (const id of ids) await waitToShipAgain(tx, id);

  // In one go, since products are locked in the order of their ids.
  const productIds = [];
  for (const id of ids) productIds.push(...(await readQuantities(tx, id)).map(({ productId }) => productId));
  await lockProducts(tx, productIds);
  for (const order of orders) await moveOrderStock(tx, order, 'broughtBack');

  const { requestId, awaitedBy } = orders[0] ?? {};
  if (requestId && awaitedBy)
    await notify(tx, [awaitedBy], 'materialsBroughtBack', paths.request(requestId), { id: requestId });
}

async function waitToShipAgain(tx: Tx, id: number): Promise<void> {
  // Read afresh, since it moves with the slot of any order that it travels with.
  const order = await lockOrder(tx, 'system', id);
  await recordEvent(tx, order, 'broughtBack');
  if (await isStranded(tx, order)) return askToKeep(tx, order);
  await tellBuyer(tx, order, 'orderBroughtBack');
  await renewPassedSlot(tx, order);
}

/** For an order that was marked as delivered by mistake. Its cash was never taken, so that payment goes too. */
export async function undoDelivery(tx: Tx, mover: Actor | 'courier', id: number): Promise<void> {
  const order = await lockAndMove(tx, mover, id, 'undoDelivery');
  if (await hasBuyerActed(tx, order)) throw new Refusal('order.deliveryStands');

  await updateOrder(tx, order, { deliveredAt: null });
  if (takesCash(order)) {
    await tx.db.deleteFrom('payments').where('orderId', '=', id).where('isApplied', 'is', true).execute();
    await updateOrder(tx, order, { paymentStatus: 'waitingForPayment' });
  }
  await recordEvent(tx, order, 'deliveryUndone');
  await tellBuyer(tx, order, 'deliveryUndone');
}

/** Asking for a return and deleting the account both rest on the order having been delivered. */
async function hasBuyerActed({ db }: Tx, { id, buyerId }: OrderRow): Promise<boolean> {
  const asked = await db.selectFrom('returns').select('id').where('orderId', '=', id).executeTakeFirst();
  const buyer = await db.selectFrom('users').select('deletedAt').where('id', '=', buyerId).executeTakeFirstOrThrow();
  return asked !== undefined || buyer.deletedAt !== null;
}
