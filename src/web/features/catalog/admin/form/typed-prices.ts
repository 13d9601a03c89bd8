// Previews while the admin types. The server works out the real prices.
import { parseNumber } from '../../../../../contract/rules/input.ts';
import { isProductPrice, parsePounds, toPiastres, toPounds } from '../../../../../contract/rules/money.ts';
import { discounted } from '../../../../../contract/rules/shop/product-rules.ts';
import type { ProductValues } from './product-values.ts';

export function priceIn(typed: string): number | undefined {
  const pounds = parsePounds(typed) ?? 0;
  return isProductPrice(pounds) ? pounds : undefined;
}

export function salePriceIn({ costPrice, discount }: ProductValues): number | undefined {
  const [pounds, percent] = [priceIn(costPrice), parseNumber(discount.replace(/[%٪]/, '')) ?? 0];
  return pounds && percent > 0 && percent < 100 ? toPounds(discounted(toPiastres(pounds), percent)) : undefined;
}
