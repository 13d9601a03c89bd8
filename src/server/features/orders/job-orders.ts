// Orders that are placed for a booked job, and that follow what becomes of it.
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { calledOff, canMove } from '../../../contract/rules/lifecycles/order.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { notify } from '../notifications/notify.ts';
import { lockAndMove, type OrderRow, recordEvent, tellAdmins, tellBuyer, updateOrder } from './moves.ts';

/** After this, an order that she has not kept is cancelled, so that it cannot hold its stock for ever. */
const TIME_TO_CHOOSE = 3 * DAY;

/** Those of any of a request's bookings, unless they were called off. */
export function selectLiveOrders({ db }: Scope, requestId: number) {
  return db
    .selectFrom('orders')
    .where('orders.bookingId', 'in', db.selectFrom('bookings').select('id').where('requestId', '=', requestId))
    .where('orders.status', 'not in', calledOff)
    .orderBy('orders.id');
}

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
  for (const order of await lockUnshipped(tx, bookingId)) if (order.hold === 'price') await release(tx, order);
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

/** What she ordered with a booking that fell through is for the next one. An order that waits for her answer goes on waiting. */
export async function passOnJobOrders(tx: Tx, requestId: number, bookingId: number, neededBy: Date): Promise<void> {
  for (const order of await selectLiveOrders(tx, requestId).selectAll().forNoKeyUpdate().execute())
    await updateOrder(tx, order, { bookingId, neededBy });
}

/** Or he would arrive to find no materials. */
export async function tellWorkerOfLoss(tx: Tx, { bookingId }: OrderRow): Promise<void> {
  if (bookingId === null) return;
  const booking = await tx.db
    .selectFrom('bookings')
    .select(['workerId', 'requestId'])
    .where((eb) => eb.and({ id: bookingId, status: 'open' }))
    .executeTakeFirst();
  if (booking)
    await notify(tx, [booking.workerId], 'materialsLost', `/Offers/${booking.requestId}`, { id: booking.requestId });
}

export async function keepOrder(tx: Tx, buyer: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, buyer, id, 'keep');
  await recordEvent(tx, order, 'kept');
  await release(tx, order);
}
