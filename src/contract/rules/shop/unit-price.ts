// Prices that fall with quantity. These rules only compare prices, so they work in pounds and in piastres alike.
import { type Buyable, mostOf } from './product-rules.ts';
import { roundUpToStep, toThousandths } from './quantity.ts';

/** From this quantity up, every unit of a line costs this price. */
export interface QuantityPrice {
  minQuantity: number;
  price: number;
}

export interface Priced {
  /** For one unit, after any discount that applies now. */
  price: number;
  /** Set once `price` is that of a certain quantity, as on a cart's line. It is the price before any quantity price. */
  basePrice?: number;
  quantityPrices?: QuantityPrice[];
}

/**
 * The lowest price that this quantity earns. A sale and a quantity price never add up, and a greater quantity never
 * costs more for each unit.
 */
export function unitPrice({ price, basePrice = price, quantityPrices = [] }: Priced, quantity: number): number {
  const reached = quantityPrices.filter(({ minQuantity }) => quantity >= minQuantity);
  return Math.min(basePrice, ...reached.map((tier) => tier.price));
}

/** The quantity prices that are worth showing: a sale may beat some of them. */
export function pricesBelow(basePrice: number, quantityPrices: QuantityPrice[]): QuantityPrice[] {
  return quantityPrices.filter(({ price }) => price < basePrice);
}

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
