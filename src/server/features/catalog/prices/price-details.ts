// The part of a product's details that decides its price: the discount, its dates and the quantity prices.
import { isDeepStrictEqual } from 'node:util';
import type { ProductChange } from '../../../../contract/api/catalog/admin.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { discounted } from '../../../../contract/rules/shop/product-rules.ts';
import type { FieldFault } from '../../../platform/refusal.ts';
import type { ProductDetails } from '../tables.ts';

/** `priceAt`, for a product that is not stored yet. */
export function priceOf({ listPrice, discount, saleStartsAt, saleEndsAt }: ProductDetails, now: Date): number {
  const isOn = (saleStartsAt ?? now) <= now && (saleEndsAt === null || now < saleEndsAt);
  return isOn ? discounted(listPrice, discount) : listPrice;
}

/** The change's prices and dates, as they are stored. What it leaves alone is undefined. */
export function givenPrices(old: ProductDetails, change: ProductChange, now: Date): Partial<ProductDetails> {
  const { costPrice, purchaseCost, quantityPrices } = change;
  const toDate = (instant: string | null | undefined) => (typeof instant === 'string' ? new Date(instant) : instant);
  return {
    listPrice: costPrice && toPiastres(costPrice),
    purchaseCost: purchaseCost && toPiastres(purchaseCost),
    quantityPrices: quantityPrices
      ?.map(({ minQuantity, price }) => ({ minQuantity, price: toPiastres(price) }))
      .toSorted((one, other) => one.minQuantity - other.minQuantity),
    ...(leavesDatesBehind(old, change, now)
      ? { saleStartsAt: null, saleEndsAt: null }
      : { saleStartsAt: toDate(change.saleStartsAt), saleEndsAt: toDate(change.saleEndsAt) }),
  };
}

/** A sale's dates go with its discount. Those of a sale that is over must not keep a new discount from applying. */
function leavesDatesBehind(old: ProductDetails, change: ProductChange, now: Date): boolean {
  const { discount = old.discount, saleStartsAt, saleEndsAt } = change;
  if (discount === old.discount) return false;
  if (discount === 0) return true;
  return saleStartsAt === undefined && saleEndsAt === undefined && old.saleEndsAt !== null && old.saleEndsAt <= now;
}

export function faultInPrices(details: ProductDetails, old: ProductDetails): FieldFault | undefined {
  const { listPrice, discount, saleStartsAt, saleEndsAt, quantityPrices } = details;
  if (discounted(listPrice, discount) === 0) return { field: 'discount', problem: 'discount' };
  if (discount === 0 && (saleStartsAt ?? saleEndsAt)) return { field: 'discount', problem: 'saleDiscount' };
  if (saleStartsAt && saleEndsAt && saleEndsAt <= saleStartsAt) return { field: 'saleEndsAt', problem: 'saleOrder' };
  // Stored quantity prices never block another change: one that a lower list price has overtaken is just not used.
  return isDeepStrictEqual(quantityPrices, old.quantityPrices) ? undefined : faultInQuantityPrices(details);
}

function faultInQuantityPrices({ minQuantity, listPrice, quantityPrices }: ProductDetails): FieldFault | undefined {
  let before = { minQuantity, price: listPrice };
  for (const tier of quantityPrices) {
    const values = { quantity: tier.minQuantity };
    if (tier.minQuantity <= before.minQuantity) return { field: 'quantityPrices', problem: 'tierQuantity', values };
    if (tier.price >= before.price) return { field: 'quantityPrices', problem: 'tierPrice', values };
    before = tier;
  }
  return undefined;
}
