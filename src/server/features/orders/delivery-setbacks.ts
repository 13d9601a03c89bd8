// What can go wrong with a delivery without ending the order.
import { takesCash } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { notify } from '../notifications/notify.ts';
import { lockAndMove, type OrderRow, recordEvent, tellBuyer, updateOrder } from './moves.ts';
import { moveOrderStock } from './order-stock.ts';

/** The goods are still with the courier, who may try again. */
export async function missDelivery(tx: Tx, id: number): Promise<void> {
  const order = await lockAndMove(tx, 'courier', id, 'missDelivery');
  await recordEvent(tx, order, 'deliveryMissed');
  await tellBuyer(tx, order, 'deliveryMissed');
}

/** The goods are on the shelf again, held for the order, which keeps its payment and waits to ship. */
export async function bringBack(tx: Tx, admin: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, admin, id, 'bringBack');
  await moveOrderStock(tx, order, 'broughtBack');
  await recordEvent(tx, order, 'broughtBack');
  await tellBuyer(tx, order, 'orderBroughtBack');
  const { requestId, awaitedBy } = order;
  if (requestId && awaitedBy)
    await notify(tx, [awaitedBy], 'materialsBroughtBack', paths.request(requestId), { id: requestId });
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
