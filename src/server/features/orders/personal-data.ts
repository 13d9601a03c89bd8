import { sql } from 'kysely';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { inPounds, readRecords } from '../../platform/db/records.ts';
import { eraseQuotedNotes } from '../notifications/personal-data.ts';
import { listReceiptKeys, receipts } from './payments/receipts.ts';

export function exportBuyer({ db }: Scope, buyerId: string) {
  const ownOrders = sql`(select id from orders where buyer_id = ${buyerId})`;
  return readRecords(db, {
    orders: sql`select id, status, payment_status, payment_method, way_to_pay,
      full_name, email, phone, shipping_address, city, state,
      district_id, lat, long, note, slot_starts_at, slot_ends_at,
      is_pick_up, floor, has_lift, weight_kg, ${inPounds('weight_fee')}, ${inPounds('carrying_fee')},
      coupon_code, ${inPounds('coupon_discount')},
      ${inPounds('shipping_fee')}, ${inPounds('total')}, created_at from orders where buyer_id = ${buyerId}`,
    orderLines: sql`select order_id, sku, name_ar, quantity, note, ${inPounds('price')}, ${inPounds('coupon_discount')}
      from order_lines where order_id in ${ownOrders}`,
    orderSteps: sql`select id, order_id, kind, note, ${inPounds('amount')}, at
      from order_events where order_id in ${ownOrders}`,
    orderPayments: sql`select id, order_id, method, ${inPounds('amount')}, currency, at from payments where order_id in ${ownOrders}`,
    refunds: sql`select id, order_id, payment_id, cause, ${inPounds('amount')}, created_at, made_at
      from refunds where order_id in ${ownOrders}`,
    returns: sql`select id, order_id, product_id, quantity, ${inPounds('goods_amount')}, reason, note, status, answer, created_at
      from returns where order_id in ${ownOrders}`,
  });
}

export async function listReceiptFiles(scope: Scope, buyerId: string): Promise<string[]> {
  return (await listReceiptKeys(scope, buyerId)).map((key) => receipts.path(key));
}

/** Erases a deleted buyer's details. The orders keep their goods, amounts, dates and governorate. */
export async function eraseBuyer(tx: Tx, buyerId: string): Promise<void> {
  const { db } = tx;
  const ownOrders = db.selectFrom('orders').select('id').where('buyerId', '=', buyerId);
  await receipts.discard(tx, await listReceiptKeys(tx, buyerId));
  // The admins' notices quote an order's note.
  const noted = await ownOrders.where('note', 'is not', null).execute();
  await eraseQuotedNotes(
    tx,
    noted.map(({ id }) => paths.admin.orders(id)),
  );
  await db
    .updateTable('orders')
    .set({
      fullName: ERASED_NAME,
      email: '',
      phone: '',
      shippingAddress: ERASED,
      city: ERASED,
      districtId: null,
      lat: null,
      long: null,
      floor: null,
      hasLift: null,
      note: null,
      receiptKey: null,
    })
    .where('buyerId', '=', buyerId)
    .execute();
  await db.updateTable('orderEvents').set({ note: null, receiptKey: null }).where('orderId', 'in', ownOrders).execute();
  await db.updateTable('orderLines').set({ note: null }).where('orderId', 'in', ownOrders).execute();
  await db.updateTable('returns').set({ note: null, answer: null }).where('orderId', 'in', ownOrders).execute();
}
