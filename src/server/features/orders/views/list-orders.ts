import { type RawBuilder, sql } from 'kysely';
import type { OrderFilter } from '../../../../contract/api/orders/admin.ts';
import type { OrderSummary, OwnOrderFilter } from '../../../../contract/api/orders/orders.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { cleanDigits } from '../../../../contract/rules/input.ts';
import type { OrderQueue, PaymentStatus } from '../../../../contract/rules/lifecycles/order.ts';
import type { Scope } from '../../../platform/context.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';
import { countRows, readPage } from '../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../platform/db/table-query.ts';
import { selectOrders, toSummary } from './order-rows.ts';
import { isReadyToShip } from '../queries.ts';

export function listOwnOrders(
  { db, lang }: Scope,
  buyerId: string,
  filter: OwnOrderFilter,
): Promise<Page<OrderSummary>> {
  const query = selectOrders(db)
    .where((eb) => eb.and({ buyerId, paymentStatus: filter.paymentStatus }))
    .orderBy('id', 'desc');
  return readPage(db, query, filter, (row) => toSummary(row, lang));
}

export async function countOwnOrders({ db }: Scope, buyerId: string): Promise<Record<PaymentStatus, number>> {
  const rows = await db
    .selectFrom('orders')
    .select(['paymentStatus', sql<number>`count(*)`.as('count')])
    .where('buyerId', '=', buyerId)
    .groupBy('paymentStatus')
    .execute();
  const counts = Object.fromEntries(rows.map(({ paymentStatus, count }) => [paymentStatus, count]));
  return { waitingForPayment: 0, paid: 0, notPaid: 0, ...counts };
}

const queues: Record<OrderQueue, RawBuilder<boolean>> = {
  toShip: isReadyToShip,
  transfers: sql`receipt_status = 'pending'`,
  returns: sql`id in (select order_id from returns where status = 'asked')`,
  refunds: sql`id in (select order_id from refunds where made_at is null)`,
  shipped: sql`status = 'shipped'`,
  all: sql`true`,
};

/** The end of an order's slot, or the start of its job's visit if that is sooner. */
const dueBy = sql`least(slot_ends_at, needed_by)`;

const sorts = { id: 'id', buyer: 'fullName', total: 'total', dueBy };

function usualOrderOf(queue: OrderQueue): RawBuilder<unknown> {
  if (queue === 'toShip') return sql`${dueBy} nulls last, id`;
  return queue === 'all' ? sql`id desc` : sql`id`;
}

export function listOrders({ db, lang }: Scope, filter: OrderFilter): Promise<Page<OrderSummary>> {
  const { queue = 'all', q, districtId, orderStatus } = filter;
  let query = selectOrders(db)
    .where(queues[queue])
    .where((eb) => eb.and({ districtId, status: orderStatus }))
    .where(isInPeriod('createdAt', filter))
    .orderBy(chosenOrder(filter, sorts, 'id') ?? usualOrderOf(queue));
  if (q) {
    const digits = cleanDigits(q).replace(/^#/, '');
    query = query.where(
      sql<boolean>`(id::text = ${digits} or buyer_id::text = ${q} or ${holdsPhone('phone', q)} or ${holdsName('fullName', q)}
        or buyer_id in (select id from users where ${holdsName('name', q)}))`,
    );
  }
  return readPage(db, query, filter, (row) => toSummary(row, lang));
}

export async function countQueues({ db }: Scope) {
  const count = (queue: OrderQueue) => countRows(db, db.selectFrom('orders').where(queues[queue]));
  return {
    toShip: await count('toShip'),
    transfers: await count('transfers'),
    returns: await count('returns'),
    refunds: await count('refunds'),
  };
}
