// Works out what a file's items would change in the catalogue.
import { fill, type Lang } from '../../../../contract/rules/lang.ts';
import { skuKey } from '../../../../contract/rules/shop/product-input.ts';
import type { Scope } from '../../../platform/context.ts';
import { categoryKey, readCategoryIds } from '../categories.ts';
import { applyChange, blankProduct, faultIn } from '../product-details.ts';
import { type ProductRow, selectProducts } from '../product-rows.ts';
import type { ProductDetails } from '../tables.ts';
import { type Format, template } from './columns.ts';
import { importTexts } from './import-texts.ts';
import type { Item, RowNote } from './read-catalogue.ts';

export interface Step {
  item: Item;
  old: ProductRow | undefined;
  details: ProductDetails;
  /** The name of a category that must be made first. */
  newCategory: string | undefined;
}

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

  const steps: Step[] = [];
  const problems: RowNote[] = [];
  for (const given of items) {
    const old = known.get(skuKey(given.sku));
    // Other shops allow a product with no category.
    const needsCategory = !old && format !== 'taamol';
    const item = needsCategory ? { ...given, category: given.category ?? importTexts.uncategorised.ar } : given;

    const categoryId = item.category === undefined ? undefined : categoryIds.get(categoryKey(item.category));
    const details = applyChange(old ?? blankProduct, { ...item, sku: old?.sku ?? item.sku, categoryId }, scope.now);
    const message =
      (old ? undefined : missingForNewProduct(item, scope.lang)) ??
      (faultIn(details, old ?? blankProduct, {}) && importTexts.free[scope.lang]);
    if (message) problems.push({ row: item.row, message });
    else steps.push({ item, old, details, newCategory: categoryId === undefined ? item.category : undefined });
  }
  return { steps, problems };
}

function missingForNewProduct({ sku, nameAr, category, costPrice }: Item, lang: Lang): string | undefined {
  const needs = [
    [nameAr, template.name],
    [category, template.category],
    [costPrice, template.price],
  ] as const;
  const lacking = needs.flatMap(([value, column]) => (value === undefined ? column[lang] : []));
  if (lacking.length === 0) return undefined;
  return fill(importTexts.missingForNew[lang], { sku, columns: lacking.join(lang === 'ar' ? '، ' : ', ') });
}
