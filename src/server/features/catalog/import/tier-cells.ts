// A product's quantity prices in one cell, in both directions: `10=95; 50=90`.
import { limits } from '../../../../contract/rules/limits.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { QuantityPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import type { Row } from './row.ts';

const COLUMN = 'quantityPrices';

export function writeTiers(stored: QuantityPrice[]): string {
  return stored.map(({ minQuantity, price }) => `${minQuantity}=${toPounds(price)}`).join('; ');
}

/** In pounds. */
export function readTiers(row: Row): QuantityPrice[] | undefined {
  const pairs = row
    .raw(COLUMN)
    .split(/[;؛|\n]|[,،]\s/)
    .filter((pair) => pair.trim() !== '')
    .map((pair) => pair.split(/[=:]/).map((part) => part.trim()));
  const isPair = (parts: string[]) => parts.length === 2 && parts.every((part) => /\p{Nd}/u.test(part));
  if (pairs.length === 0 || pairs.length > limits.quantityPrices || !pairs.every(isPair))
    return row.fail('tiers', COLUMN, { max: limits.quantityPrices });

  return pairs.flatMap(([typedQuantity, typedPrice]) => {
    const minQuantity = row.quantity(COLUMN, 0.001, limits.lineQuantity, typedQuantity);
    const price = row.price(COLUMN, typedPrice);
    return minQuantity === undefined || price === undefined ? [] : { minQuantity, price };
  });
}
