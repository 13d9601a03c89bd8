// What a buyer has received and not sent back, for the logs of the buyer's homes.
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/database.ts';

/** Of an `orderLines` row. Goods whose return is still undecided are with the buyer. */
const keptQuantity = sql<number>`(order_lines.quantity - (select coalesce(sum(returns.quantity), 0) from returns
  where returns.order_id = order_lines.order_id and returns.product_id = order_lines.product_id and returns.status = 'accepted'))`;

/** Delivered orders of which something was kept. One that was picked up went to no address. */
export function selectKeptOrders(db: Db, buyerId: string) {
  return db
    .selectFrom('orders')
    .select(['id', 'districtId', 'state as city', 'city as area', 'shippingAddress as line', 'lat', 'long'])
    .select(sql<Date>`coalesce(delivered_at, created_at)`.as('at'))
    .where((eb) => eb.and({ buyerId, status: 'delivered', isPickUp: false }))
    .where(sql<boolean>`exists (select from order_lines where order_id = orders.id and ${keptQuantity} > 0)`);
}

/** The lines as they were ordered, each with the quantity that was kept. */
export function selectKeptLines(db: Db, orderIds: number[]) {
  return db
    .selectFrom('orderLines')
    .select(['orderId', 'productId', 'sku', 'nameAr', 'nameEn', 'optionValues', 'note', 'price'])
    .select(['unit', 'addedUnit', 'quantityStep', keptQuantity.as('quantity')])
    .where((eb) => eb('orderId', '=', eb.fn.any(eb.val(orderIds))))
    .where(keptQuantity, '>', 0)
    .orderBy('orderId')
    .orderBy('position');
}
