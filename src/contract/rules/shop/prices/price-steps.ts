// How quantity prices are put to a buyer: as a table, and as a hint in the cart.
import { type Buyable, mostOf } from '../product-rules.ts';
import { roundUpToStep, toThousandths } from '../quantity.ts';
import { type Priced, type QuantityPrice, unitPrice } from './unit-price.ts';

type Sold = Priced & Buyable & { quantityStep: number };

/** Each price that can be had, with the least quantity that is sold at it. */
export function priceSteps(product: Sold): QuantityPrice[] {
  const { minQuantity: least, quantityStep, quantityPrices = [] } = product;
  const starts = quantityPrices.map(({ minQuantity }) => Math.max(least, roundUpToStep(minQuantity, quantityStep)));
  return [least, ...starts]
    .map((minQuantity) => ({ minQuantity, price: unitPrice(product, minQuantity) }))
    .filter(({ price }, index, steps) => price !== steps[index - 1]?.price);
}

/** The next lower price, if the stock allows it and it takes only one more step, or half as much again. */
export function lowerPriceNearby(line: Sold & { quantity: number }): QuantityPrice | undefined {
  const { quantity, quantityStep, minQuantity } = line;
  const next = priceSteps(line).find((step) => step.minQuantity > Math.max(quantity, minQuantity));
  if (!next || next.minQuantity > mostOf(line)) return undefined;
  const more = toThousandths(next.minQuantity) - toThousandths(quantity);
  return more <= toThousandths(quantityStep) || 2 * more <= toThousandths(quantity) ? next : undefined;
}
