// An order's row with its lines, and the shape in which lists show it.
import { type RawBuilder, sql } from 'kysely';
import { jsonArrayFrom } from 'kysely/helpers/postgres';
import type { OrderLine, OrderSummary } from '../../../../contract/api/orders/orders.ts';
import { lineTotal } from '../../../../contract/rules/shop/basket.ts';
import { toDeliverySlot } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import { type Lang, nameIn } from '../../../../contract/rules/lang.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { unitNameIn } from '../../../../contract/rules/shop/product-rules.ts';
import type { Db } from '../../../platform/db/database.ts';
import { coverUrl } from '../../catalog/photo-files.ts';
import { selectProductLabels } from '../../catalog/product-rows.ts';

const sumOfRefunds = (condition: RawBuilder<unknown>) => sql<number>`(
  select coalesce(sum(refunds.amount), 0) from refunds join payments on payments.id = payment_id
  where refunds.order_id = orders.id and currency = 'EGP' and ${condition})`;

/** Of an `orders` row: what its accepted returns give back. */
export const returnedAmount = sql<number>`(
  select coalesce(sum(amount), 0) from refunds where order_id = orders.id and cause = 'return')`;

export function selectOrders(db: Db) {
  return db
    .selectFrom('orders')
    .selectAll('orders')
    .select((eb) => [
      jsonArrayFrom(
        eb
          .selectFrom('orderLines')
          .innerJoin(selectProductLabels(db).as('product'), 'product.id', 'orderLines.productId')
          .selectAll('orderLines')
          .select('photoKeys')
          .whereRef('orderId', '=', 'orders.id')
          .orderBy('position'),
      ).as('lines'),
      // The refund of a duplicate payment does not count, since the order is still paid in full.
      sumOfRefunds(sql`made_at is not null and (is_applied or orders.payment_status <> 'paid')`).as('refunded'),
      sumOfRefunds(sql`made_at is null`).as('refundDue'),
    ]);
}

export type ListedOrder = Awaited<ReturnType<ReturnType<typeof selectOrders>['executeTakeFirstOrThrow']>>;

export function toOrderLine(line: ListedOrder['lines'][number], lang: Lang): OrderLine {
  return {
    ...line,
    name: nameIn(lang, line),
    unitName: unitNameIn(lang, line),
    image: coverUrl(line.photoKeys),
    costPrice: toPounds(line.listPrice),
    price: toPounds(line.price),
    lineTotal: toPounds(lineTotal(line)),
    couponDiscount: toPounds(line.couponDiscount),
  };
}

export function toSummary(row: ListedOrder, lang: Lang): OrderSummary {
  return {
    ...row,
    products: row.lines.map((line) => toOrderLine(line, lang)),
    wayToPay: row.wayToPay ?? row.paymentMethod,
    subtotal: toPounds(row.subtotal),
    couponDiscount: toPounds(row.couponDiscount),
    shippingFee: toPounds(row.shippingFee),
    baseFee: toPounds(row.shippingFee - row.weightFee - row.carryingFee),
    weightFee: toPounds(row.weightFee),
    carryingFee: toPounds(row.carryingFee),
    total: toPounds(row.total),
    refundedAmount: toPounds(row.refunded),
    refundDue: toPounds(row.refundDue),
    payBy: row.payBy?.toISOString() ?? null,
    neededBy: row.neededBy?.toISOString() ?? null,
    deliverySlot: row.slotStartsAt && row.slotEndsAt && toDeliverySlot(row.slotStartsAt, row.slotEndsAt),
    chooseBy: row.chooseBy?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}
