// How a product's unit, step and minimum follow one another when some of them change.
import type { ProductChange } from '../../../contract/api/catalog/admin.ts';
import { limits } from '../../../contract/rules/limits.ts';
import { isWholesale } from '../../../contract/rules/shop/product-rules.ts';
import { isOnStep, roundDownToStep, roundUpToStep } from '../../../contract/rules/shop/quantity.ts';
import type { ProductDetails } from './tables.ts';

type SellingTerms = Pick<ProductDetails, 'unit' | 'unitId' | 'quantityStep' | 'minQuantity'>;

export function sellingTermsAfter(old: SellingTerms, change: ProductChange): SellingTerms {
  const { quantityStep = old.quantityStep, unit = old.unit } = change;
  // A client that knows no added units reads `piece`, and may send that back.
  const { unitId = unit === 'piece' ? old.unitId : null } = change;
  return { unit: unitId ? 'piece' : unit, unitId, quantityStep, minQuantity: minimumAfter(old, change, quantityStep) };
}

function minimumAfter(old: SellingTerms, { minQuantity, orderType }: ProductChange, step: number): number {
  // A client that knows no steps says "no minimum" with a 1.
  if (minQuantity === 1 && (orderType === 'retail' || !isOnStep(1, step))) return step;
  if (minQuantity !== undefined) return minQuantity;
  if (orderType === 'retail' || !isWholesale(old)) return step;
  return Math.min(roundUpToStep(old.minQuantity, step), roundDownToStep(limits.lineQuantity, step));
}
