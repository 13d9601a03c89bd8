// Works out what a file's items would change in the catalogue.
import { skuKey } from '../../../../contract/rules/shop/product-input.ts';
import type { Scope } from '../../../platform/context.ts';
import { categoryKey, readCategoryIds } from '../categories.ts';
import { applyChange, blankProduct } from '../product-details.ts';
import { selectProducts } from '../product-rows.ts';
import type { Format } from './columns.ts';
import { importTexts } from './import-texts.ts';
import type { Item, RowNote } from './read-catalogue.ts';
import { problemFinder, type Step } from './step-problems.ts';

export async function planSteps(
  scope: Scope,
  format: Format,
  items: Item[],
  { locks }: { locks: boolean },
): Promise<{ steps: Step[]; problems: RowNote[] }> {
  const categoryIds = await readCategoryIds(scope);
  const rows = await selectProducts(scope)
    .select('skuKey')
    .where((eb) => eb('skuKey', '=', eb.fn.any(eb.val(items.map(({ sku }) => skuKey(sku))))))
    // Locks in id order, as placing an order does.
    .$if(locks, (query) => query.orderBy('id').forNoKeyUpdate())
    .execute();
  const known = new Map(rows.map((row) => [row.skuKey, row]));
  const findProblem = await problemFinder(scope, items);

  const steps: Step[] = [];
  const problems: RowNote[] = [];
  for (const given of items) {
    const old = known.get(skuKey(given.sku));
    // Other shops allow a product with no category.
    const needsCategory = !old && format !== 'taamol';
    const item = needsCategory ? { ...given, category: given.category ?? importTexts.uncategorised.ar } : given;

    const categoryId = item.category === undefined ? undefined : categoryIds.get(categoryKey(item.category));
    const change = {
      ...item,
      sku: old?.sku ?? item.sku,
      barcode: withItsZeros(item.barcode, old?.barcode),
      categoryId,
    };
    const details = applyChange(old ?? blankProduct, change, scope.now);
    const step = { item, old, details, newCategory: categoryId === undefined ? item.category : undefined };
    const message = findProblem(step);
    if (message) problems.push({ row: item.row, message });
    else steps.push(step);
  }
  return { steps, problems };
}

/** Excel drops the leading zeros of what it takes for a number. That is no change of barcode. */
function withItsZeros(given: Item['barcode'], stored: Item['barcode']): Item['barcode'] {
  return given && stored?.replace(/^0+/, '') === given ? stored : given;
}
