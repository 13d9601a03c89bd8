import type { Tx } from '../../platform/context.ts';
import { ERASED, ERASED_NAME } from '../../platform/db/erased.ts';
import { listReceiptKeys, receipts } from './payments/receipts.ts';

/** Erases a deleted buyer's details. The orders keep their goods, amounts, dates and governorate. */
export async function eraseBuyer(tx: Tx, buyerId: string): Promise<void> {
  const { db } = tx;
  const ownOrders = db.selectFrom('orders').select('id').where('buyerId', '=', buyerId);
  await receipts.discard(tx, await listReceiptKeys(tx, buyerId));
  await db
    .updateTable('orders')
    .set({ fullName: ERASED_NAME, email: '', phone: '', shippingAddress: ERASED, city: ERASED, receiptKey: null })
    .where('buyerId', '=', buyerId)
    .execute();
  await db.updateTable('orderEvents').set({ note: null, receiptKey: null }).where('orderId', 'in', ownOrders).execute();
  await db.updateTable('returns').set({ note: null, answer: null }).where('orderId', 'in', ownOrders).execute();
}
