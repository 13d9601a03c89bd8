// Works out what a file's items would change in the catalogue.
import { skuKey } from '../../../../contract/rules/shop/product-input.ts';
import type { Scope } from '../../../platform/context.ts';
import { categoryKey, readCategoryIds } from '../categories.ts';
import { applyChange, blankProduct } from '../product-details.ts';
import { selectProducts } from '../product-rows.ts';
import type { Format } from './columns.ts';
import { importTexts } from './import-texts.ts';
import type { Item, RowNote } from './read-catalogue.ts';
import { barcodeSettler } from './settle-barcodes.ts';
import { problemFinder, type Step } from './step-problems.ts';

export async function planSteps(
  scope: Scope,
  format: Format,
  items: Item[],
  { locks }: { locks: boolean },
): Promise<{ steps: Step[]; problems: RowNote[]; leftOut: RowNote[] }> {
  const categoryIds = await readCategoryIds(scope);
  const rows = await selectProducts(scope)
    .select('skuKey')
    .where((eb) => eb('skuKey', '=', eb.fn.any(eb.val(items.map(({ sku }) => skuKey(sku))))))
    // Locks in id order, as placing an order does.
    .$if(locks, (query) => query.orderBy('id').forNoKeyUpdate())
    .execute();
  const known = new Map(rows.map((row) => [row.skuKey, row]));
  const findProblem = await problemFinder(scope, items);
  const settleBarcode = await barcodeSettler(scope, items);

  const steps: Step[] = [];
  const problems: RowNote[] = [];
  const leftOut: RowNote[] = [];
  for (const given of items) {
    const old = known.get(skuKey(given.sku));
    // Other shops allow a product with no category.
    const needsCategory = !old && format !== 'taamol';
    const item = needsCategory ? { ...given, category: given.category ?? importTexts.uncategorised.ar } : given;

    const categoryId = item.category === undefined ? undefined : categoryIds.get(categoryKey(item.category));
    const { barcode, whyLeftOut } = settleBarcode(item, old);
    if (whyLeftOut) leftOut.push({ row: item.row, message: whyLeftOut });
    const change = { ...item, sku: old?.sku ?? item.sku, barcode, categoryId };
    const details = applyChange(old ?? blankProduct, change, scope.now);
    const step = { item, old, details, newCategory: categoryId === undefined ? item.category : undefined };
    const message = findProblem(step);
    if (message) problems.push({ row: item.row, message });
    else steps.push(step);
  }
  return { steps, problems, leftOut };
}
