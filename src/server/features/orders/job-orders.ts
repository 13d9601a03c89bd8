// Orders that are placed for a booked job, and that follow what becomes of it.
import { after, DAY } from '../../../contract/cairo-time.ts';
import { canMove } from '../../../contract/order-lifecycle.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { lockAndMove, type OrderRow, recordEvent, tellAdmins, tellBuyer, updateOrder } from './moves.ts';

/** After this, an order that she has not kept is cancelled, so that it cannot hold its stock for ever. */
const TIME_TO_CHOOSE = 3 * DAY;

function lockUnshipped({ db }: Tx, bookingId: number): Promise<OrderRow[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where((eb) => eb.and({ bookingId, status: 'placed' }))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

async function release(tx: Tx, order: OrderRow): Promise<void> {
  await updateOrder(tx, order, { hold: null, chooseBy: null });
  if (canMove('ship', { ...order, hold: null }, 'admin'))
    await tellAdmins(tx, order, 'orderToShip', { price: order.total });
}

/** The worker has agreed the price. */
export async function releaseJobOrders(tx: Tx, bookingId: number): Promise<void> {
  for (const order of await lockUnshipped(tx, bookingId)) await release(tx, order);
}

export async function moveJobOrders(tx: Tx, bookingId: number, neededBy: Date): Promise<void> {
  for (const order of await lockUnshipped(tx, bookingId)) await updateOrder(tx, order, { neededBy });
}

/** The booking has fallen through. */
export async function strandJobOrders(tx: Tx, bookingId: number): Promise<void> {
  for (const order of await lockUnshipped(tx, bookingId)) {
    await updateOrder(tx, order, { hold: 'choice', chooseBy: after(tx.now, TIME_TO_CHOOSE), neededBy: null });
    await tellBuyer(tx, order, 'orderStranded');
    // It may be half packed.
    if (canMove('ship', order, 'admin')) await tellAdmins(tx, order, 'orderHeld');
  }
}

export async function keepOrder(tx: Tx, buyer: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, buyer, id, 'keep');
  await recordEvent(tx, order, 'kept');
  await release(tx, order);
}
