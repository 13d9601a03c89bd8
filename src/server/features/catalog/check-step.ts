// Refuses a quantity that is off its product's step, and names the nearest two that would do.
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { limits } from '../../../contract/rules/limits.ts';
import {
  addQuantities,
  isOnStep,
  nearestQuantities,
  type QuantityRange,
} from '../../../contract/rules/shop/quantity.ts';
import { type FieldFault, Refusal } from '../../platform/refusal.ts';
import type { ProductRow } from './product-rows.ts';

interface Typed {
  field: string;
  quantity: number;
  productId?: number;
  /** The product's name, where the field holds several products. */
  name?: string;
}

type Stock = Pick<ProductRow, 'quantityStep' | 'onShelf' | 'held'>;

export function checkStep(lang: Lang, typed: Typed, range: QuantityRange): void {
  if (!isOnStep(typed.quantity, range.step)) throw offStep(lang, typed, range);
}

/** For one of the lines that a field lists. */
export function checkListedStep(
  lang: Lang,
  field: string,
  quantity: number,
  product: ProductRow,
  range: QuantityRange,
): void {
  checkStep(lang, { field, quantity, productId: product.id, name: nameIn(lang, product) }, range);
}

export function checkStockCount(lang: Lang, typed: Typed, stock: Stock): void {
  if (!isCountable(typed.quantity, stock)) throw offStep(lang, typed, stockRange(stock.quantityStep));
}

/** After a change of step, the shelf may still have a remainder, or goods that were ordered in the old step. */
export function isCountable(count: number, { quantityStep, onShelf, held }: Stock): boolean {
  return [0, onShelf, held].some((odd) => isOnStep(addQuantities(count, -odd), quantityStep));
}

export function stockRange(step: number): QuantityRange {
  return { step, least: 0, most: limits.stock };
}

/** Whatever the stock. */
export function lineRange(step: number): QuantityRange {
  return { step, least: step, most: limits.lineQuantity };
}

export function listNearest(lang: Lang, nearest: number[]): string {
  return nearest.join(lang === 'ar' ? ' أو ' : ' or ');
}

function offStep(lang: Lang, { field, quantity, productId, name }: Typed, range: QuantityRange): Refusal {
  const { step } = range;
  // With nothing in range, as when it is sold out, the step is still worth explaining.
  const nearest = nearestQuantities(quantity, range.least <= range.most ? range : lineRange(step));
  const fault: FieldFault = {
    field,
    problem: step === 1 ? 'fraction' : 'offStep',
    values: { step, nearest: listNearest(lang, nearest), product: name && `«${name}»: ` },
  };
  return new Refusal('input.invalid', { faults: [fault], data: { productId, quantityStep: step, nearest } });
}
