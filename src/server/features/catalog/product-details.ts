// Applies a change to a product's details, whether it comes from the console's form or from an imported file.
import type { ProductChange } from '../../../contract/api/catalog/admin.ts';
import { toPiastres } from '../../../contract/rules/money.ts';
import { discounted, isWholesale } from '../../../contract/rules/shop/product-rules.ts';
import type { FieldFault } from '../../platform/refusal.ts';
import { sellingTermsAfter } from './selling-terms.ts';
import type { ProductDetails } from './tables.ts';

export const blankProduct: ProductDetails = {
  sku: '',
  categoryId: 0,
  nameAr: '',
  nameEn: null,
  descriptionAr: null,
  descriptionEn: null,
  listPrice: 0,
  discount: 0,
  unit: 'piece',
  unitId: null,
  quantityStep: 1,
  minQuantity: 1,
  weightKg: null,
  isReturnable: true,
  isListed: true,
};

const detailNames = Object.keys(blankProduct) as (keyof ProductDetails)[];

export function applyChange(old: ProductDetails, change: ProductChange): ProductDetails {
  const given: Partial<ProductDetails> = {
    ...change,
    listPrice: change.costPrice && toPiastres(change.costPrice),
    ...sellingTermsAfter(old, change),
  };
  const entries = detailNames.map((name) => [name, given[name] === undefined ? old[name] : given[name]]);
  return Object.fromEntries(entries) as ProductDetails;
}

export function isSameProduct(one: ProductDetails, other: ProductDetails): boolean {
  return detailNames.every((name) => one[name] === other[name]);
}

/** Finds a conflict between fields that are each valid on their own. */
export function faultIn(details: ProductDetails, { orderType }: ProductChange): FieldFault | undefined {
  if (discounted(details.listPrice, details.discount) === 0) return { field: 'discount', problem: 'discount' };
  return orderType && isWholesale(details) !== (orderType === 'wholesale')
    ? { field: 'minQuantity', problem: 'minQuantity' }
    : undefined;
}
