// The order line that a return is about.
import type { Selectable } from 'kysely';
import { lineTotal } from '../../../../contract/rules/shop/basket.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import type { Unreturned } from '../../../../contract/rules/shop/prices/return-amount.ts';
import type { Tx } from '../../../platform/context.ts';
import type { Tables } from '../../../platform/db/tables.ts';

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

export function unreturnedOf(line: Selectable<Tables['orderLines']>): Unreturned {
  return {
    quantity: addQuantities(line.quantity, -line.returningQuantity),
    amount: lineTotal(line) - line.couponDiscount - line.returningAmount,
  };
}

/** Keeps count of the units and the money that are in open or accepted returns, so that none is returned twice. */
export async function countAsReturning(
  { db }: Tx,
  { orderId, productId }: LineKey,
  change: { quantity: number; amount: number },
): Promise<void> {
  await db
    .updateTable('orderLines')
    .set((eb) => ({
      returningQuantity: eb('returningQuantity', '+', change.quantity),
      returningAmount: eb('returningAmount', '+', change.amount),
    }))
    .where((eb) => eb.and({ orderId, productId }))
    .execute();
}
