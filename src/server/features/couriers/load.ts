import type { Run } from '../../../contract/api/couriers/runs.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import type { Scope } from '../../platform/context.ts';
import { selectProducts } from '../catalog/product-rows.ts';
import { type ListedOrder, toOrderLine } from '../orders/views/order-rows.ts';
import { groupBy } from './stops.ts';

/** The orders' goods, added up by product. Those of unshipped orders are checked against the shelf. */
export async function readLoad(scope: Scope, orders: ListedOrder[], isPlanned: boolean): Promise<Run['load']> {
  const lines = orders.flatMap(({ id, status, lines: own }) =>
    own.map((line) => ({
      ...toOrderLine(line, scope.lang),
      orderId: id,
      needsShelf: isPlanned && status === 'placed',
    })),
  );
  const shelf = await readShelf(
    scope,
    lines.filter(({ needsShelf }) => needsShelf).map(({ productId }) => productId),
  );
  const sumOf = (some: typeof lines) => addQuantities(...some.map(({ quantity }) => quantity));

  const load = groupBy(lines, ({ productId }) => productId).map((same) => {
    const needed = sumOf(same.filter(({ needsShelf }) => needsShelf));
    return {
      ...same[0],
      quantity: sumOf(same),
      notes: same.flatMap(({ orderId, note }) => (note ? [{ orderId, note }] : [])),
      shortBy: Math.max(0, addQuantities(needed, -(shelf.get(same[0].productId) ?? 0))),
    };
  });
  return load.toSorted((one, other) => one.sku.localeCompare(other.sku, 'en', { numeric: true }));
}

async function readShelf(scope: Scope, ids: number[]): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const rows = await selectProducts(scope).clearSelect().select(['id', 'onShelf']).where('id', 'in', ids).execute();
  return new Map(rows.map(({ id, onShelf }) => [id, onShelf]));
}
