// What other features may ask about orders, as parts of their own queries.
import { type Expression, sql } from 'kysely';
import { calledOff } from '../../../contract/rules/lifecycles/order.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';

/** Of an `orders` row: the lifecycle's `ship` is possible. */
export const isReadyToShip = sql<boolean>`status = 'placed' and hold is null and (payment_method = 'cash' or payment_status = 'paid')`;

/** Of an `orders` row: its address has changed since then. */
export function wasRedirectedSince(since: Expression<unknown>) {
  return sql<boolean>`exists (select from order_events
    where order_events.order_id = orders.id and kind = 'redirected' and at > ${since})`;
}

export function orderIdsOf(buyerId: string) {
  return sql<number>`(select id from orders where buyer_id = ${buyerId})`;
}

export function orderCountOf(buyerId: string) {
  return sql<number>`(select count(*) from orders where buyer_id = ${buyerId})`;
}

/** Whether the buyer still waits for goods, for an answer to a receipt or a return, or for a refund. */
export function hasOpenOrder(buyerId: string) {
  return sql<boolean>`exists (select from orders where buyer_id = ${buyerId} and (
    status in ('placed', 'shipped') or receipt_status = 'pending'
    or exists (select from returns where order_id = orders.id and status = 'asked')
    or exists (select from refunds where order_id = orders.id and made_at is null)))`;
}

/** Whether the product has been delivered to the buyer. */
export function hasReceived(buyerId: Expression<string>, productId: Expression<number>) {
  return sql<boolean>`exists (select from orders join order_lines on order_id = orders.id
    where buyer_id = ${buyerId} and product_id = ${productId} and status = 'delivered')`;
}

/** The shop's takings, as rows of `amount` and `at`. A refund is negative, and has no `at` until it is made. */
export const takings = sql`select amount, at from payments where is_applied
  union all select -refunds.amount, made_at from refunds join payments on payments.id = payment_id where is_applied`;

/** An order that was called off does not count. */
export async function hasOrdered({ db }: Scope, buyerId: string): Promise<boolean> {
  const orders = db.selectFrom('orders').select('id').where('buyerId', '=', buyerId);
  return (await orders.where('status', 'not in', calledOff).limit(1).executeTakeFirst()) !== undefined;
}

export function selectUnpaidOrders(db: Db, buyerId: string) {
  return db.selectFrom('orders').where('buyerId', '=', buyerId).where('paymentStatus', '=', 'waitingForPayment');
}
