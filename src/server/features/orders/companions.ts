// A job's orders that go out together. The first pays for the trip, and each later one `travelsWith` it.
import { sql } from 'kysely';
import type { Order } from '../../../contract/api/orders/orders.ts';
import { calledOff } from '../../../contract/rules/lifecycles/order.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { OrderRow } from './moves.ts';

type Door = Pick<OrderRow, 'shippingAddress' | 'city' | 'state'>;

export type Trip = ReturnType<typeof findTrip>;

/** A trip goes by the id of its first order. */
export function tripOf({ id, travelsWith }: OrderRow): number {
  return travelsWith ?? id;
}

/** Of an `orders` row: it is on one of these trips. */
export function isOnTrip(tripIds: number[]) {
  return sql<boolean>`(orders.id = any(${tripIds}) or travels_with = any(${tripIds}))`;
}

export function shipsToSameDoor(one: Door, other: Door): boolean {
  return one.shippingAddress === other.shippingAddress && one.city === other.city && one.state === other.state;
}

/** A light first order is not asked about the stairs, so a later one may be the only one to know them. */
export function stairsOf(orders: OrderRow[]) {
  return {
    floor: orders.findLast(({ floor }) => floor !== null)?.floor ?? null,
    hasLift: orders.findLast(({ hasLift }) => hasLift !== null)?.hasLift ?? null,
  };
}

export function totalWeightOf(orders: OrderRow[]): number {
  return addQuantities(...orders.map(({ weightKg }) => weightKg));
}

/**
 * The trip that a further order to this door can join, given the job's orders by id. One that waits for the buyer to
 * keep it may never leave, so it does not count. `travelsWith` is unshipped, whereas the trip's first may have left.
 */
export function findTrip(orders: OrderRow[], door: Door) {
  const waiting = orders.filter(
    (order) => order.status === 'placed' && order.hold !== 'choice' && shipsToSameDoor(order, door),
  );
  if (!waiting[0]) return undefined;
  const id = tripOf(waiting[0]);
  const along = waiting.filter((order) => tripOf(order) === id);
  return { id, travelsWith: waiting[0].id, alongKg: totalWeightOf(along), ...stairsOf(along) };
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
    .execute();
  if (!next) return;
  await db.updateTable('orders').set({ travelsWith: null }).where('id', '=', next.id).execute();
  for (const { id } of rest)
    await db.updateTable('orders').set({ travelsWith: next.id }).where('id', '=', id).execute();
}

/** The other orders of its trip, unless they were called off. */
export async function listCompanions({ db }: Scope, order: OrderRow): Promise<Order['companions']> {
  if (order.requestId === null) return [];
  return db
    .selectFrom('orders')
    .select(['id', 'status', 'paymentStatus', 'paymentMethod', 'receiptStatus', 'hold'])
    .where(isOnTrip([tripOf(order)]))
    .where('id', '<>', order.id)
    .where('status', 'not in', calledOff)
    .orderBy('id')
    .execute();
}
