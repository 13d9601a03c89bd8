// The order line that a return is about.
import type { Tx } from '../../../platform/context.ts';

interface LineKey {
  orderId: number;
  productId: number;
}

export function selectLine({ db }: Tx, { orderId, productId }: LineKey) {
  return db
    .selectFrom('orderLines')
    .selectAll()
    .where((eb) => eb.and({ orderId, productId }));
}

/** Keeps count of the units that are in an open or accepted return, so that none is returned twice. */
export async function countAsReturning({ db }: Tx, { orderId, productId }: LineKey, change: number): Promise<void> {
  await db
    .updateTable('orderLines')
    .set((eb) => ({ returningQuantity: eb('returningQuantity', '+', change) }))
    .where((eb) => eb.and({ orderId, productId }))
    .execute();
}
