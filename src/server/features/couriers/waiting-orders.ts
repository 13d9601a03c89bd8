// The orders that may ship with a courier, and are on no run.
import { sql } from 'kysely';
import type { WaitingStop } from '../../../contract/api/couriers/runs.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { isOnTrip, totalWeightOf, tripOf } from '../orders/companions.ts';
import type { ListedOrder } from '../orders/views/order-rows.ts';
import { isReadyToShip } from '../orders/queries.ts';
import { cashOf, doorOf, groupBy, selectOrdersWithDistrict, stopKeyOf } from './stops.ts';

/** The console filters them itself. Later ones show as these are put on runs. */
const MOST_LISTED = 500;

function selectShippable(db: Db) {
  return selectOrdersWithDistrict(db).where(isReadyToShip).where('isPickUp', 'is', false);
}

export async function listWaitingStops({ db, lang }: Scope): Promise<{ stops: WaitingStop[]; hasMore: boolean }> {
  const rows = await selectShippable(db)
    .where('orders.id', 'not in', db.selectFrom('runOrders').select('orderId').where('outcome', 'is', null))
    .orderBy(sql`coalesce(slot_starts_at, needed_by, orders.created_at)`)
    .orderBy('orders.id')
    .limit(MOST_LISTED + 1)
    .execute();

  const stops = groupBy(rows.slice(0, MOST_LISTED), stopKeyOf).map((orders) => {
    const [{ id, city, districtAr, districtEn, neededBy }] = orders;
    return {
      id,
      orderIds: orders.map((order) => order.id),
      cash: toPounds(cashOf(orders)),
      weightKg: totalWeightOf(orders),
      door: doorOf(orders, lang),
      district: (lang === 'ar' ? districtAr : districtEn) ?? city,
      neededBy: neededBy?.toISOString() ?? null,
    };
  });
  return { stops, hasMore: rows.length > MOST_LISTED };
}

/** The ids of the other orders that may ship, and belong at the same stop as one of these. */
export async function findCompanions({ db }: Scope, orders: ListedOrder[]): Promise<number[]> {
  if (orders.length === 0) return [];
  const related = await selectShippable(db)
    .where(isOnTrip(orders.map(tripOf)))
    .orderBy('orders.id')
    .execute();
  const [keys, ids] = [new Set(orders.map(stopKeyOf)), new Set(orders.map(({ id }) => id))];
  return related.filter((order) => keys.has(stopKeyOf(order)) && !ids.has(order.id)).map(({ id }) => id);
}
