// Refuses a quantity that is off its product's step, and names the nearest two that would do.
import type { Lang } from '../../../contract/rules/lang.ts';
import { isOnStep, nearestQuantities, type QuantityRange } from '../../../contract/rules/shop/quantity.ts';
import { type FieldFault, Refusal } from '../../platform/refusal.ts';

interface Typed {
  field: string;
  quantity: number;
  productId?: number;
}

export function checkStep(lang: Lang, typed: Typed, range: QuantityRange): void {
  if (!isOnStep(typed.quantity, range.step)) throw offStep(lang, typed, range);
}

export function offStep(lang: Lang, { field, quantity, productId }: Typed, range: QuantityRange): Refusal {
  const { step } = range;
  // With nothing in range, as when it is sold out, the step is still worth explaining.
  const nearest = nearestQuantities(
    quantity,
    range.least <= range.most ? range : { step, least: step, most: Infinity },
  );
  const fault: FieldFault = {
    field,
    problem: step === 1 ? 'fraction' : 'offStep',
    values: { step, nearest: nearest.join(lang === 'ar' ? ' أو ' : ' or ') },
  };
  return new Refusal('input.invalid', { faults: [fault], data: { productId, quantityStep: step, nearest } });
}
