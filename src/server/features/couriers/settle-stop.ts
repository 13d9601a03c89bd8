// What the shop says about a stop of a run that is out.
import { isUnsettled } from '../../../contract/rules/lifecycles/run.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { bringBack, undoDelivery } from '../orders/delivery-setbacks.ts';
import { deliverOrder } from '../orders/fulfil-order.ts';
import { beginMove, updateRunOrders } from './moves.ts';
import { lockStop } from './stops.ts';

async function begin(tx: Tx, admin: Actor, id: number, stopId: number) {
  const run = await beginMove(tx, admin, id, 'settle', { orderIds: [stopId] });
  return { run, stop: await lockStop(tx, run, stopId) };
}

export async function deliverStop(tx: Tx, admin: Actor, id: number, stopId: number): Promise<void> {
  const { stop } = await begin(tx, admin, id, stopId);
  if (stop.state === 'delivered') return;
  if (!isUnsettled(stop)) throw new Refusal('run.changed');
  for (const order of stop.current) await deliverOrder(tx, admin, order.id);
}

export async function undoStop(tx: Tx, admin: Actor, id: number, stopId: number): Promise<void> {
  const { run, stop } = await begin(tx, admin, id, stopId);
  const delivered = stop.orders.filter(({ standing }) => standing === 'delivered');
  for (const order of delivered) await undoDelivery(tx, admin, order.id);
  await updateRunOrders(tx, run, delivered, { missReason: null, answeredAt: null });
}

/** Its orders leave the run at once, so that another can take them before this one is closed. */
export async function bringStopBack(tx: Tx, admin: Actor, id: number, stopId: number): Promise<void> {
  const { run, stop } = await begin(tx, admin, id, stopId);
  if (stop.state === 'broughtBack') return;
  if (!isUnsettled(stop)) throw new Refusal('run.changed');
  await bringBack(
    tx,
    admin,
    stop.current.map((order) => order.id),
  );
  await updateRunOrders(tx, run, stop.current, { outcome: 'broughtBack' });
}
