// Prices that fall with quantity. These rules only compare prices, so they work in pounds and in piastres alike.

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
