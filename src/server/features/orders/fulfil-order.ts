import type { FailedDelivery } from '../../../contract/api/orders/admin.ts';
import { takesCash } from '../../../contract/rules/lifecycles/order.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { tellWorkerOfLoss } from './job-orders.ts';
import { lockAndMove, type OrderRow, recordEvent, slotOf, tellBuyer, updateOrder } from './moves.ts';
import { moveOrderStock } from './order-stock.ts';
import { giveBack, receivePayment } from './payments/money.ts';

/** Ships an order, and leaves it to the caller to tell the buyer how. */
export async function dispatchOrder(tx: Tx, admin: Actor, id: number, note?: string): Promise<OrderRow> {
  const order = await lockAndMove(tx, admin, id, 'ship');
  await moveOrderStock(tx, order, 'shipped');
  await recordEvent(tx, order, 'shipped', { note });
  return order;
}

export async function shipOrder(tx: Tx, admin: Actor, id: number, { note }: { note?: string }): Promise<void> {
  const order = await dispatchOrder(tx, admin, id, note);
  // A slot that has passed is no promise to repeat.
  const slot = order.slotEndsAt && order.slotEndsAt > tx.now ? slotOf(order) : undefined;
  await tellBuyer(tx, order, order.isPickUp ? 'orderReady' : 'orderShipped', { reason: note, slot });
}

export async function deliverOrder(tx: Tx, mover: Actor | 'courier', id: number): Promise<void> {
  const order = await lockAndMove(tx, mover, id, 'deliver');
  await updateOrder(tx, order, { deliveredAt: tx.now });
  await recordEvent(tx, order, 'delivered');
  if (takesCash(order)) await receivePayment(tx, order);
  await tellBuyer(tx, order, order.isPickUp ? 'orderCollected' : 'orderDelivered');
}

export async function failDelivery(
  tx: Tx,
  admin: Actor,
  id: number,
  { reason, restock }: FailedDelivery,
): Promise<void> {
  const order = await lockAndMove(tx, admin, id, 'failDelivery');
  await recordEvent(tx, order, 'undelivered', { note: reason });
  if (restock) await moveOrderStock(tx, order, 'undelivered');
  await giveBack(tx, order, 'undelivered');
  await tellWorkerOfLoss(tx, order);
  await tellBuyer(tx, order, order.isPickUp ? 'orderUncollected' : 'orderUndelivered', { reason });
}
