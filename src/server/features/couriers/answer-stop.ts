// What the courier says about a stop. Each answer may be repeated, since its reply is easily lost.
import { after } from '../../../contract/rules/cairo-time.ts';
import { isUnsettled, type MissReason, TIME_TO_UNDO } from '../../../contract/rules/lifecycles/run.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { listStaffIds } from '../accounts/queries.ts';
import { notify } from '../notifications/notify.ts';
import { missDelivery, undoDelivery } from '../orders/delivery-setbacks.ts';
import { deliverOrder } from '../orders/fulfil-order.ts';
import { type RunRow, updateRunOrders } from './moves.ts';
import { cashAt, type StopRows } from './stops.ts';

export async function reportDelivered(tx: Tx, run: RunRow, stop: StopRows, { cash }: { cash: number }): Promise<void> {
  if (stop.state === 'delivered') return;
  if (!isUnsettled(stop)) throw new Refusal('stop.settled');
  if (toPiastres(cash) !== cashAt(stop))
    throw new Refusal('stop.cashChanged', { values: { cash: toPounds(cashAt(stop)) } });
  for (const { id } of stop.current) await deliverOrder(tx, 'courier', id);
  await updateRunOrders(tx, run, stop.current, { missReason: null, answeredAt: tx.now });
}

export async function reportMissed(
  tx: Tx,
  run: RunRow,
  stop: StopRows,
  { reason }: { reason: MissReason },
): Promise<void> {
  if (!isUnsettled(stop)) throw new Refusal('stop.settled');
  await updateRunOrders(tx, run, stop.current, { missReason: reason, answeredAt: tx.now });
  if (stop.state === 'missed') return;
  for (const { id } of stop.current) await missDelivery(tx, id);
  await notify(tx, await listStaffIds(tx, 'orders'), 'stopMissed', paths.admin.runs(run.id), {
    id: stop.current[0].id,
  });
}

/** The courier's own "delivered", while it is fresh. It is not one that the shop marked. */
export function listUndoable({ now }: Scope, { orders }: StopRows) {
  return orders.filter(
    ({ standing, missReason, answeredAt }) =>
      standing === 'delivered' && !missReason && answeredAt && after(answeredAt, TIME_TO_UNDO) > now,
  );
}

export async function undoDelivered(tx: Tx, run: RunRow, stop: StopRows): Promise<void> {
  if (isUnsettled(stop)) return;
  const orders = listUndoable(tx, stop);
  if (orders.length === 0) throw new Refusal('stop.settled');
  for (const { id } of orders) await undoDelivery(tx, 'courier', id);
  await updateRunOrders(tx, run, orders, { answeredAt: null });
}
