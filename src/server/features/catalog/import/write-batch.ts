import { skuKey } from '../../../../contract/rules/shop/product-input.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import type { Tx } from '../../../platform/context.ts';
import { categoryKey, insertCategory } from '../categories.ts';
import { lockCatalogue } from '../lock-catalogue.ts';
import { isSameProduct } from '../product-details.ts';
import { moveStock } from '../stock.ts';
import { insertProducts, updateProducts } from '../write-products.ts';
import type { Format } from './columns.ts';
import { planSteps } from './plan.ts';
import type { Item } from './read-catalogue.ts';

/**
 * Plans the batch again under the locks, since orders and edits may have changed products after the file was checked.
 */
export async function writeBatch(tx: Tx, format: Format, items: Item[]): Promise<void> {
  await lockCatalogue(tx);
  const { steps } = await planSteps(tx, format, items, { locks: true });

  const made = new Map<string, number>();
  for (const { details, newCategory } of steps) {
    if (newCategory === undefined) continue;
    details.categoryId = made.get(categoryKey(newCategory)) ?? (await insertCategory(tx, newCategory));
    made.set(categoryKey(newCategory), details.categoryId);
  }

  const newIds = await insertProducts(
    tx,
    steps.flatMap(({ old, details }) => (old ? [] : details)),
  );
  await updateProducts(
    tx,
    steps.flatMap(({ old, details }) => (old && !isSameProduct(old, details) ? { ...details, id: old.id } : [])),
  );

  const changes = steps.flatMap(({ item: { sku, stock }, old }) => {
    const productId = old?.id ?? newIds.get(skuKey(sku));
    return productId && stock !== undefined ? { productId, shelf: addQuantities(stock, -(old?.onShelf ?? 0)) } : [];
  });
  await moveStock(tx, { reason: 'imported' }, changes);
}
