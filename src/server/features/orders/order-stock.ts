import type { Wanted, WantedLine } from '../../../contract/api/cart/cart.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { lockProducts } from '../catalog/product-rows.ts';
import { moveStock } from '../catalog/stock.ts';
import type { OrderRow } from './moves.ts';

/** How each event changes, per unit, the stock on the shelf and the stock that orders hold. */
const effects = {
  released: { shelf: 0, held: -1 },
  shipped: { shelf: -1, held: -1 },
  undelivered: { shelf: 1, held: 0 },
  broughtBack: { shelf: 1, held: 1 },
  returned: { shelf: 1, held: 0 },
};

export function readQuantities({ db }: Scope, orderId: number): Promise<WantedLine[]> {
  return db
    .selectFrom('orderLines')
    .select(['productId', 'quantity', 'note'])
    .where('orderId', '=', orderId)
    .orderBy('position')
    .execute();
}

/** Moves the stock of the whole order, or of `part` only. */
export async function moveOrderStock(
  tx: Tx,
  order: OrderRow,
  reason: keyof typeof effects,
  part?: Wanted,
): Promise<void> {
  const { shelf, held } = effects[reason];
  const lines = part ? [part] : await readQuantities(tx, order.id);
  const changes = lines.map(({ productId, quantity }) => ({
    productId,
    shelf: shelf * quantity,
    held: held * quantity,
  }));

  for (const product of await lockProducts(
    tx,
    lines.map(({ productId }) => productId),
  )) {
    // A recount may have found fewer on the shelf than the order needs.
    if (changes.some((change) => change.productId === product.id && product.onShelf < -change.shelf)) {
      throw new Refusal('order.notOnShelf', { values: { name: nameIn(tx.lang, product), onShelf: product.onShelf } });
    }
  }
  await moveStock(tx, { reason: reason === 'broughtBack' ? 'undelivered' : reason, orderId: order.id }, changes);
}
