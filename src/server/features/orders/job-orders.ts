// Orders of materials for a job. The jobs feature says which they are, and calls these as the job moves.
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import { calledOff, canMove } from '../../../contract/rules/lifecycles/order.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { notify } from '../notifications/notify.ts';
import { shipsToSameDoor } from './companions.ts';
import {
  lockAndMove,
  lockOrder,
  lockOrders,
  type OrderIds,
  type OrderRow,
  recordEvent,
  tellAdmins,
  tellBuyer,
  updateOrder,
} from './moves.ts';
import { returnedAmount, selectOrders } from './views/order-rows.ts';
import { announceReady } from './ready-to-ship.ts';
import { followVisit } from './slots/adjust-slot.ts';

/** After this, a held order that the buyer has not kept is cancelled, so that it cannot hold its stock for ever. */
const TIME_TO_CHOOSE = 3 * DAY;

export type Address = Pick<
  OrderRow,
  'fullName' | 'phone' | 'shippingAddress' | 'city' | 'state' | 'districtId' | 'lat' | 'long'
>;

/** Which request an order is for, and where, when and by which worker it is awaited. */
export type Destination = Address & { requestId: number; awaitedBy: string; neededBy: Date };

/** Those of any of a request's jobs, unless they were called off. */
export function listLiveOrders({ db }: Scope, requestId: number) {
  return selectOrders(db)
    .select(returnedAmount.as('returned'))
    .where('requestId', '=', requestId)
    .where('status', 'not in', calledOff)
    .orderBy('id')
    .execute();
}

async function lockListed(tx: Tx, ids: OrderIds): Promise<OrderRow[]> {
  if ((await lockOrders(tx, ids)).length === 0) return [];
  return tx.db.selectFrom('orders').selectAll().where('id', 'in', ids).orderBy('id').execute();
}

export async function lockUnshipped(tx: Tx, ids: OrderIds): Promise<OrderRow[]> {
  return (await lockListed(tx, ids)).filter(({ status }) => status === 'placed');
}

async function release(tx: Tx, order: OrderRow): Promise<void> {
  await updateOrder(tx, order, { hold: null, chooseBy: null });
  if (canMove('ship', { ...order, hold: null }, 'admin')) await announceReady(tx, order);
}

/** The worker has agreed to the job's price. */
export async function releasePriceHolds(tx: Tx, ids: OrderIds): Promise<void> {
  for (const order of await lockUnshipped(tx, ids)) if (order.hold === 'price') await release(tx, order);
}

/** An order that is out gets the new time too, since it may come back. */
export async function reschedule(tx: Tx, ids: OrderIds, neededBy: Date): Promise<void> {
  const orders = (await lockListed(tx, ids)).filter(({ status }) => status === 'placed' || status === 'shipped');
  for (const order of orders) await updateOrder(tx, order, { neededBy });
  await followVisit(
    tx,
    orders.filter(({ status, hold }) => status === 'placed' && hold !== 'choice'),
  );
}

/** The job has ended, so no worker is waiting for them. */
export async function stopAwaiting(tx: Tx, ids: OrderIds): Promise<void> {
  for (const order of await lockListed(tx, ids)) await updateOrder(tx, order, { awaitedBy: null });
}

/** The job has fallen through or been cancelled, so the buyer is asked whether to keep them. */
export async function holdForChoice(tx: Tx, ids: OrderIds): Promise<void> {
  for (const order of await lockListed(tx, ids)) {
    if (order.status === 'placed') await askToKeep(tx, order);
    if (order.status === 'shipped') await updateOrder(tx, order, { neededBy: null });
  }
}

export async function askToKeep(tx: Tx, order: OrderRow): Promise<void> {
  await updateOrder(tx, order, { hold: 'choice', chooseBy: after(tx.now, TIME_TO_CHOOSE), neededBy: null });
  await tellBuyer(tx, order, 'orderStranded');
  // It may be half packed.
  if (canMove('ship', order, 'admin')) await tellAdmins(tx, order, 'orderHeld');
}

/** Whether its job fell through while it was out, so that its buyer was never asked whether to keep it. */
export async function isStranded({ db }: Scope, { id, requestId, neededBy }: OrderRow): Promise<boolean> {
  if (requestId === null || neededBy !== null) return false;
  const kept = db.selectFrom('orderEvents').select('id').where('orderId', '=', id).where('kind', '=', 'kept');
  return (await kept.executeTakeFirst()) === undefined;
}

/**
 * Gives a request's live orders to its new job, and returns their ids. `keepAddress` is the buyer's answer about the
 * unshipped ones. Without an answer they follow the job, and a held one stays held.
 */
export async function passOn(tx: Tx, destination: Destination, keepAddress: boolean | undefined): Promise<number[]> {
  const { requestId, awaitedBy, neededBy, ...address } = destination;
  const locked = await lockOrders(tx, tx.db.selectFrom('orders').select('id').where('requestId', '=', requestId));
  const orders = locked.filter(({ status }) => !calledOff.includes(status));
  for (const order of orders) await updateOrder(tx, order, { awaitedBy, neededBy });
  const unshipped = orders.filter(({ status }) => status === 'placed');
  if (!keepAddress) for (const order of unshipped) await readdress(tx, order, address);

  // A buyer who says where an order should go still wants it.
  const wanted = unshipped.filter(({ hold }) => hold !== 'choice' || keepAddress !== undefined);
  await followVisit(tx, wanted);
  for (const { id, hold } of wanted) if (hold === 'choice') await keep(tx, await lockOrder(tx, 'system', id));
  return orders.map(({ id }) => id);
}

/** The shipping fee stays as it was ordered, since the order may have been paid. The old door's stairs are forgotten. */
async function readdress(tx: Tx, order: OrderRow, address: Address): Promise<void> {
  const isMoved = !shipsToSameDoor(order, address);
  const details = ['fullName', 'phone', 'lat', 'long'] as const;
  if (!isMoved && details.every((name) => order[name] === address[name])) return;

  await updateOrder(tx, order, { ...address, ...(isMoved && { floor: null, hasLift: null }) });
  // Its label may have been written.
  if (canMove('ship', order, 'admin')) await tellAdmins(tx, order, 'orderAddressChanged');
  if (isMoved) {
    await recordEvent(tx, order, 'redirected');
    await tellBuyer(tx, order, 'orderRedirected');
  }
}

/** Tells the booked worker that the job's materials will not arrive. */
export async function tellWorkerOfLoss(tx: Tx, { requestId, awaitedBy }: OrderRow): Promise<void> {
  if (requestId && awaitedBy)
    await notify(tx, [awaitedBy], 'materialsLost', paths.request(requestId), { id: requestId });
}

export async function keepOrder(tx: Tx, buyer: Actor, id: number): Promise<void> {
  await keep(tx, await lockAndMove(tx, buyer, id, 'keep'));
}

async function keep(tx: Tx, order: OrderRow): Promise<void> {
  await recordEvent(tx, order, 'kept');
  await release(tx, order);
}

/** A buyer who pays for a held order has chosen to keep it. Gives the order as it then stands. */
export async function keepByPaying(tx: Tx, order: OrderRow): Promise<OrderRow> {
  if (order.hold !== 'choice') return order;
  const released = { hold: null, chooseBy: null };
  await updateOrder(tx, order, released);
  await recordEvent(tx, order, 'kept');
  return { ...order, ...released };
}
