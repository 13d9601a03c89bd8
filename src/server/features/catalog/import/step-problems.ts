// What can be wrong with a row only once it is laid over the catalogue.
import { fill, type Lang } from '../../../../contract/rules/lang.ts';
import { isOnStep, nearestQuantities, type QuantityRange } from '../../../../contract/rules/shop/quantity.ts';
import type { Scope } from '../../../platform/context.ts';
import type { RefusalTexts } from '../../../platform/refusal-texts.ts';
import { isCountable, lineRange, listNearest, stockRange } from '../check-step.ts';
import { blankProduct, faultIn } from '../product-details.ts';
import type { ProductRow } from '../product-rows.ts';
import { catalogRefusals } from '../refusals.ts';
import type { ProductDetails } from '../tables.ts';
import { readUnits } from '../units/units.ts';
import { template } from './columns.ts';
import { importTexts } from './import-texts.ts';
import type { Item } from './read-catalogue.ts';

export interface Step {
  item: Item;
  old: ProductRow | undefined;
  details: ProductDetails;
  /** The name of a category that must be made first. */
  newCategory: string | undefined;
}

/** Reads what these items refer to, and gives the way to find a step's first problem. */
export async function problemFinder(scope: Scope, items: Item[]): Promise<(step: Step) => string | undefined> {
  const { lang } = scope;
  const units = items.some(({ unitId }) => unitId) ? await readUnits(scope) : [];
  const unitGone = ({ item: { unitId } }: Step) =>
    unitId && units.every(({ id }) => id !== unitId) ? importTexts.unitGone[lang] : undefined;
  return (step) => missingForNewProduct(step, lang) ?? offStep(step, lang) ?? badPrices(step, lang) ?? unitGone(step);
}

function missingForNewProduct({ item: { sku, nameAr, category, costPrice }, old }: Step, lang: Lang) {
  const needs = [
    [nameAr, template.name],
    [category, template.category],
    [costPrice, template.price],
  ] as const;
  const lacking = needs.flatMap(([value, column]) => (value === undefined ? column[lang] : []));
  if (old || lacking.length === 0) return undefined;
  return fill(importTexts.missingForNew[lang], { sku, columns: lacking.join(lang === 'ar' ? '، ' : ', ') });
}

function offStep({ item: { stock }, old, details: { quantityStep: step, minQuantity } }: Step, lang: Lang) {
  function say(column: 'stock' | 'minQuantity', value: number, range: QuantityRange): string {
    const nearest = listNearest(lang, nearestQuantities(value, range));
    const text = importTexts[step === 1 ? 'fraction' : 'offStep'][lang];
    return fill(text, { column: template[column][lang], value, step, nearest });
  }
  if (!isOnStep(minQuantity, step)) return say('minQuantity', minQuantity, lineRange(step));
  const shelf = { onShelf: 0, held: 0, ...old, quantityStep: step };
  return stock === undefined || isCountable(stock, shelf) ? undefined : say('stock', stock, stockRange(step));
}

/** In the words of the console's form. */
function badPrices({ old, details }: Step, lang: Lang): string | undefined {
  const fault = faultIn(details, old ?? blankProduct, {});
  if (!fault) return undefined;
  const problems: RefusalTexts['fieldProblems'] = catalogRefusals.fieldProblems;
  const text = fault.problem === 'discount' ? undefined : problems[fault.problem];
  return text ? `${fill(text[lang], fault.values ?? {})}.` : importTexts.free[lang];
}
