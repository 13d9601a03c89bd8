import type { Scope } from '../../../platform/context.ts';
import { privatePictures } from '../../media/pictures.ts';

/** The photos that prove a transfer: a buyer's for an order, or a worker's for commission. */
export const receipts = privatePictures({ folder: 'receipts', size: { side: 1600 } });

/** Includes the receipts that an admin refused. */
export async function listReceiptKeys({ db }: Scope, buyerId: string): Promise<string[]> {
  const ownOrders = db.selectFrom('orders').where('buyerId', '=', buyerId);
  const rows = await ownOrders
    .select('receiptKey')
    .union(db.selectFrom('orderEvents').select('receiptKey').where('orderId', 'in', ownOrders.select('id')))
    .execute();
  return rows.flatMap(({ receiptKey }) => receiptKey ?? []);
}
