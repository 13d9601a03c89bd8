import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockProducts } from '../catalog/product-rows.ts';
import { dispatchOrder } from '../orders/fulfil-order.ts';
import { tellBuyer } from '../orders/moves.ts';
import { checkCanGo } from './arrange-stops.ts';
import { newLink } from './links.ts';
import { readLoad } from './load.ts';
import { beginMove, checkSameIds, updateRun } from './moves.ts';
import { cashOf, lockStops, ordersOf, type RunOrderRow } from './stops.ts';
import { findCompanions } from './waiting-orders.ts';

/** All of it goes or none. An order is never dropped or added unasked, since the van has been loaded from the list. */
export async function sendRun(
  tx: Tx,
  admin: Actor,
  id: number,
  { expectedOrderIds }: { expectedOrderIds?: number[] },
): Promise<void> {
  const run = await beginMove(tx, admin, id, 'send');
  const orders = ordersOf(await lockStops(tx, run));
  if (expectedOrderIds) checkSameIds(expectedOrderIds, orders);
  await checkReady(tx, orders);

  for (const order of orders) {
    if (order.status === 'placed') await dispatchOrder(tx, admin, order.id);
    const price = cashOf([order]);
    await tellBuyer(tx, order, price > 0 ? 'orderOutForCash' : 'orderOut', { price });
  }
  await updateRun(tx, run, { status: 'out', sentAt: tx.now, ...newLink(tx, run.day) });
}

async function checkReady(tx: Tx, orders: RunOrderRow[]): Promise<void> {
  if (orders.length === 0) throw new Refusal('run.empty');
  for (const order of orders) checkCanGo(order);
  const [leftBehind] = await findCompanions(tx, orders);
  if (leftBehind) throw new Refusal('run.order.leftBehind', { values: { id: leftBehind } });

  // In one go, since products are locked in the order of their ids.
  await lockProducts(
    tx,
    orders.flatMap(({ lines }) => lines.map(({ productId }) => productId)),
  );
  const short = (await readLoad(tx, orders, true)).find(({ shortBy }) => shortBy > 0);
  if (short) throw new Refusal('run.short', { values: { name: short.name, shortBy: short.shortBy } });
}
