// What the product form holds, and how that becomes a call's body.
import type { StockedProduct } from '../../../../../contract/api/catalog/admin.ts';
import { isDay } from '../../../../../contract/rules/cairo-time.ts';
import {
  type SaleDate,
  saleDateOf,
  type SaleEdge,
  saleInstant,
} from '../../../../../contract/rules/shop/prices/sale-dates.ts';
import type { useEditForm } from '../../../../platform/editing/edit-form.ts';
import { unitBodyOf, unitValueOf } from '../units/unit-choices.ts';

export interface TypedTier {
  minQuantity: string;
  price: string;
}

export function valuesOf(product: StockedProduct | undefined) {
  const dateOf = (edge: SaleEdge): SaleDate =>
    product?.[edge] ? saleDateOf(edge, new Date(product[edge])) : { day: '', time: '' };
  return {
    nameAr: product?.nameAr ?? '',
    nameEn: product?.nameEn ?? '',
    categoryId: String(product?.categoryId ?? ''),
    brand: product?.brand ?? '',
    sku: product?.sku ?? '',
    barcode: product?.barcode ?? '',
    costPrice: String(product?.costPrice ?? ''),
    discount: String(product?.discount || ''),
    saleStartsAt: dateOf('saleStartsAt'),
    saleEndsAt: dateOf('saleEndsAt'),
    quantityPrices: (product?.quantityPrices ?? []).map(({ minQuantity, price }): TypedTier => ({
      minQuantity: String(minQuantity),
      price: String(price),
    })),
    purchaseCost: String(product?.purchaseCost ?? ''),
    unit: product ? unitValueOf(product) : 'piece',
    quantityStep: String(product?.quantityStep ?? 1),
    minQuantity: product?.orderType === 'wholesale' ? String(product.minQuantity) : '',
    weightKg: String(product?.weightKg ?? ''),
    availableQuantity: '',
    descriptionAr: product?.descriptionAr ?? '',
    descriptionEn: product?.descriptionEn ?? '',
    isReturnable: product?.isReturnable ?? true,
    isListed: product?.isListed ?? true,
  };
}

export type ProductValues = ReturnType<typeof valuesOf>;

/** What each group of fields is given. */
export interface FieldsProps {
  editor: ReturnType<typeof useEditForm<StockedProduct, ProductValues>>;
}

export const isBlankTier = ({ minQuantity, price }: TypedTier) => `${minQuantity}${price}`.trim() === '';

export function instantOf(edge: SaleEdge, date: SaleDate): string | null {
  return (isDay(date.day) && saleInstant(edge, date)?.toISOString()) || null;
}

/** An emptied discount or minimum is none, and an emptied step is one. */
export function toBody<Values extends Partial<ProductValues>>(values: Values) {
  const { saleStartsAt, saleEndsAt, quantityPrices, ...rest } = values;
  return {
    ...rest,
    ...(values.discount?.trim() === '' && { discount: 0 }),
    ...(values.minQuantity?.trim() === '' && { orderType: 'retail' }),
    ...(values.quantityStep?.trim() === '' && { quantityStep: 1 }),
    ...(values.unit && unitBodyOf(values.unit)),
    saleStartsAt: saleStartsAt && instantOf('saleStartsAt', saleStartsAt),
    saleEndsAt: saleEndsAt && instantOf('saleEndsAt', saleEndsAt),
    quantityPrices: quantityPrices?.filter((tier) => !isBlankTier(tier)),
  };
}
