import { obstacleToRun, ORDERS_ON_A_RUN } from '../../../contract/rules/lifecycles/run.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { type ListedOrder, selectOrders } from '../orders/views/order-rows.ts';
import { beginMove, checkSameIds, type RunRow, updateRunOrders } from './moves.ts';
import { lockStops, ordersOf, readStops, stopKeyOf } from './stops.ts';
import { findCompanions } from './waiting-orders.ts';

export async function addOrders(tx: Tx, admin: Actor, id: number, { orderIds }: { orderIds: number[] }): Promise<void> {
  await putOnRun(tx, await beginMove(tx, admin, id, 'add', { orderIds }), orderIds);
}

/** Each order becomes the last stop, unless it travels with one that is there. An order that is there already stays. */
export async function putOnRun(tx: Tx, run: RunRow, orderIds: number[]): Promise<void> {
  const wanted = [...new Set(orderIds), ...(await findCompanions(tx, await readOrders(tx, orderIds)))];
  const present = ordersOf(await lockStops(tx, run, wanted));
  const newIds = wanted.filter((id) => !present.some((order) => order.id === id));
  if (present.length + newIds.length > ORDERS_ON_A_RUN) throw new Refusal('run.full');

  const positions = new Map(present.map((order) => [stopKeyOf(order), order.position]));
  let last = present.at(-1)?.position ?? 0;
  for (const order of await readOrders(tx, newIds)) {
    checkCanGo(order);
    const position = positions.get(stopKeyOf(order)) ?? (last += 1);
    positions.set(stopKeyOf(order), position);
    await claim(tx, run, order.id, position);
  }
}

/** In the order of `ids`. */
async function readOrders({ db }: Tx, ids: number[]): Promise<ListedOrder[]> {
  const rows = ids.length > 0 ? await selectOrders(db).where('id', 'in', ids).execute() : [];
  if (rows.length < new Set(ids).size) throw notFound();
  return rows.toSorted((one, other) => ids.indexOf(one.id) - ids.indexOf(other.id));
}

export function checkCanGo(order: ListedOrder): void {
  const obstacle = obstacleToRun(order);
  if (obstacle) throw new Refusal(`run.order.${obstacle}`, { values: { id: order.id } });
}

/** The index `run_orders_one_run` decides which of two runs gets the order. */
async function claim({ db, now }: Tx, run: RunRow, orderId: number, position: number): Promise<void> {
  const added = await db
    .insertInto('runOrders')
    .values({ runId: run.id, orderId, position, addedAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning('orderId')
    .executeTakeFirst();
  if (!added) throw new Refusal('run.order.taken', { values: { id: orderId } });
}

/** An order that could still go takes its whole stop with it, since they travel together. */
export async function removeOrder(tx: Tx, admin: Actor, id: number, orderId: number): Promise<void> {
  await beginMove(tx, admin, id, 'remove', { orderIds: [orderId] });
  const orders = ordersOf(await readStops(tx, id));
  const order = orders.find((one) => one.id === orderId);
  if (!order) return;
  const leaving = obstacleToRun(order) ? { orderId } : { position: order.position };
  await tx.db
    .deleteFrom('runOrders')
    .where((eb) => eb.and({ runId: id, ...leaving }))
    .execute();
}

export async function reorderStops(tx: Tx, admin: Actor, id: number, { stopIds }: { stopIds: number[] }) {
  const run = await beginMove(tx, admin, id, 'reorder');
  const stops = await readStops(tx, id);
  checkSameIds(stopIds, stops);
  for (const { id: stopId, orders, current } of stops) {
    const position = stopIds.indexOf(stopId) + 1;
    if (position !== current[0].position) await updateRunOrders(tx, run, orders, { position });
  }
}
