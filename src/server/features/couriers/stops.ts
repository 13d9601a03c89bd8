// A run's orders, gathered into stops. How a stop stands is read from its orders, so it follows whatever is done to one
// on the order's own page.
import { sql } from 'kysely';
import type { Door } from '../../../contract/api/couriers/runs.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import { calledOff } from '../../../contract/rules/lifecycles/order.ts';
import { isUnsettled, type StopState, stopStates } from '../../../contract/rules/lifecycles/run.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { stairsOf, tripOf } from '../orders/companions.ts';
import { lockOrders } from '../orders/moves.ts';
import { type ListedOrder, selectOrders, toSummary } from '../orders/views/order-rows.ts';
import { wasRedirectedSince } from '../orders/queries.ts';
import { selectDistricts } from '../places/queries.ts';
import type { RunRow } from './moves.ts';

export function selectOrdersWithDistrict(db: Db) {
  return selectOrders(db)
    .leftJoin(selectDistricts(db).as('district'), 'district.id', 'orders.districtId')
    .select([
      'district.nameAr as districtAr',
      'district.nameEn as districtEn',
      'district.lat as districtLat',
      'district.long as districtLong',
    ]);
}

async function readRunOrders({ db }: Scope, runId: number) {
  const rows = await selectOrdersWithDistrict(db)
    .innerJoin('runOrders', 'runOrders.orderId', 'orders.id')
    .select(['runOrders.position', 'missReason', 'answeredAt', 'outcome'])
    .select(wasRedirectedSince(sql.ref('addedAt')).as('isReaddressed'))
    .where('runId', '=', runId)
    .orderBy('runOrders.position')
    .orderBy('orders.id')
    .execute();
  return rows.map((row) => ({ ...row, standing: row.outcome ?? standingOf(row) }));
}

/** An order's own `state` is its governorate, so how it stands on the run is `standing`. */
export type RunOrderRow = Awaited<ReturnType<typeof readRunOrders>>[number];

function standingOf({ status, missReason }: ListedOrder & { missReason: string | null }): StopState {
  if (status === 'delivered') return 'delivered';
  if (calledOff.includes(status)) return 'calledOff';
  return missReason ? 'missed' : 'waiting';
}

export interface StopRows {
  id: number;
  state: StopState;
  orders: RunOrderRow[];
  /** The orders that stand as the stop does: those to hand over, or those that were. There is at least one. */
  current: Group<RunOrderRow>;
}

export type Group<Item> = [Item, ...Item[]];

/** Keeps the order of the items. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => unknown): Group<Item>[] {
  const groups = new Map<unknown, Group<Item>>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

export async function readStops(scope: Scope, runId: number): Promise<StopRows[]> {
  const rank = ({ standing }: RunOrderRow) => stopStates.indexOf(standing);
  return groupBy(await readRunOrders(scope, runId), ({ position }) => position).map((orders) => {
    const lead = orders.reduce((first, order) => (rank(order) < rank(first) ? order : first));
    const alike = orders.filter((order) => order !== lead && order.standing === lead.standing);
    return { id: orders[0].id, state: lead.standing, orders, current: [lead, ...alike] };
  });
}

/** The stops of a locked run, with the orders that are still on it locked too. `alsoIds` are locked in the same go. */
export async function lockStops(tx: Tx, run: RunRow, alsoIds: number[] = []): Promise<StopRows[]> {
  const onRun = await tx.db
    .selectFrom('runOrders')
    .select('orderId')
    .where('runId', '=', run.id)
    .where('outcome', 'is', null)
    .execute();
  await lockOrders(tx, [...onRun.map(({ orderId }) => orderId), ...alsoIds]);
  return readStops(tx, run.id);
}

export async function lockStop(tx: Tx, run: RunRow, stopId: number): Promise<StopRows> {
  const stop = (await lockStops(tx, run)).find(({ id }) => id === stopId);
  if (!stop) throw notFound();
  return stop;
}

export function ordersOf(stops: StopRows[]): RunOrderRow[] {
  return stops.flatMap(({ orders }) => orders);
}

/** Orders with the same key are one stop: an order, and those that travel with it to the same door. */
export function stopKeyOf(order: ListedOrder): string {
  return `${tripOf(order)} ${order.shippingAddress}`;
}

/** In piastres. */
export function cashOf(orders: ListedOrder[]): number {
  return orders.reduce((sum, { paymentMethod, total }) => sum + (paymentMethod === 'cash' ? total : 0), 0);
}

export function cashAt(stop: StopRows): number {
  return isUnsettled(stop) || stop.state === 'delivered' ? cashOf(stop.current) : 0;
}

/** What the courier has collected, whoever marked the orders as delivered. */
export function cashDueOn(stops: StopRows[]): number {
  return cashOf(ordersOf(stops).filter(({ standing }) => standing === 'delivered'));
}

export function doorOf(orders: Group<ListedOrder>, lang: Lang): Door {
  const notes = [...new Set(orders.flatMap(({ note }) => note ?? []))];
  return { ...toSummary(orders[0], lang), ...stairsOf(orders), notes };
}
