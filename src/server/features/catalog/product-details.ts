// Applies a change to a product's details, whether it comes from the console's form or from an imported file.
import { isDeepStrictEqual } from 'node:util';
import type { ProductChange } from '../../../contract/api/catalog/admin.ts';
import { isWholesale } from '../../../contract/rules/shop/product-rules.ts';
import type { FieldFault } from '../../platform/refusal.ts';
import { sellingTermsAfter } from './selling-terms.ts';
import { faultInPrices, givenPrices } from './prices/price-details.ts';
import type { ProductDetails } from './tables.ts';

export const blankProduct: ProductDetails = {
  sku: '',
  categoryId: 0,
  nameAr: '',
  nameEn: null,
  descriptionAr: null,
  descriptionEn: null,
  brand: null,
  barcode: null,
  purchaseCost: null,
  listPrice: 0,
  discount: 0,
  saleStartsAt: null,
  saleEndsAt: null,
  quantityPrices: [],
  unit: 'piece',
  unitId: null,
  quantityStep: 1,
  minQuantity: 1,
  weightKg: null,
  isReturnable: true,
  isListed: true,
};

const detailNames = Object.keys(blankProduct) as (keyof ProductDetails)[];

export function applyChange(old: ProductDetails, change: ProductChange, now: Date): ProductDetails {
  const given = {
    ...change,
    ...givenPrices(old, change, now),
    ...sellingTermsAfter(old, change),
  };
  const entries = detailNames.map((name) => [name, given[name] === undefined ? old[name] : given[name]]);
  return Object.fromEntries(entries) as ProductDetails;
}

export function isSameProduct(one: ProductDetails, other: ProductDetails): boolean {
  return detailNames.every((name) => isDeepStrictEqual(one[name], other[name]));
}

/** Finds a conflict between fields that are each valid on their own. */
export function faultIn(
  details: ProductDetails,
  old: ProductDetails,
  { orderType }: ProductChange,
): FieldFault | undefined {
  const priceFault = faultInPrices(details, old);
  if (priceFault) return priceFault;
  return orderType && isWholesale(details) !== (orderType === 'wholesale')
    ? { field: 'minQuantity', problem: 'minQuantity' }
    : undefined;
}
