// A job's orders that go out together. The first pays for the trip, and each later one `travelsWith` it.
import type { Order } from '../../../contract/api/orders/orders.ts';
import { calledOff } from '../../../contract/rules/lifecycles/order.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { type Address, shipsToSameDoor } from './job-orders.ts';
import type { OrderRow } from './moves.ts';

export type Trip = ReturnType<typeof findTrip>;

/**
 * The trip that a further order to this door can join, given the job's orders by id. One that waits for the buyer to
 * keep it may never leave, so it does not count.
 */
export function findTrip(orders: OrderRow[], door: Address) {
  const waiting = orders.filter(
    (order) => order.status === 'placed' && order.hold !== 'choice' && shipsToSameDoor(order, door),
  );
  if (!waiting[0]) return undefined;
  return {
    travelsWith: waiting[0].id,
    alongKg: addQuantities(...waiting.map(({ weightKg }) => weightKg)),
    floor: waiting.findLast(({ floor }) => floor !== null)?.floor ?? null,
    hasLift: waiting.findLast(({ hasLift }) => hasLift !== null)?.hasLift ?? null,
  };
}

/** For an order that is called off unshipped. The next takes its place, and every price stays as it was agreed. */
export async function leaveTrip({ db }: Tx, order: OrderRow): Promise<void> {
  if (order.requestId === null) return;
  const [next, ...rest] = await db
    .selectFrom('orders')
    .select('id')
    .where('travelsWith', '=', order.id)
    .where('status', 'not in', calledOff)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  if (!next) return;
  await db.updateTable('orders').set({ travelsWith: null }).where('id', '=', next.id).execute();
  for (const { id } of rest)
    await db.updateTable('orders').set({ travelsWith: next.id }).where('id', '=', id).execute();
}

/** The other orders of its trip, unless they were called off. */
export async function listCompanions({ db }: Scope, order: OrderRow): Promise<Order['companions']> {
  if (order.requestId === null) return [];
  const firsts = [order.id, order.travelsWith ?? order.id];
  return db
    .selectFrom('orders')
    .select(['id', 'status', 'paymentStatus', 'paymentMethod', 'receiptStatus', 'hold'])
    .where((eb) => eb('id', 'in', firsts).or('travelsWith', 'in', firsts))
    .where('id', '<>', order.id)
    .where('status', 'not in', calledOff)
    .orderBy('id')
    .execute();
}
