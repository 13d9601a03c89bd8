// The conditions by which a buyer narrows the shop's list.
import { sql } from 'kysely';
import type { ProductFilter } from '../../../../contract/api/catalog/catalog.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import { brandKey } from '../../../../contract/rules/shop/product-input.ts';
import type { Scope } from '../../../platform/context.ts';
import { hasOptionValues } from '../families/option-filter.ts';
import { costsAt, isOnSaleAt } from '../prices/price-at.ts';
import { type ProductQuery, selectListedProducts } from '../product-rows.ts';

export const isInStock = sql<boolean>`not is_sold_out`;

/** Whether it asks for more than a category and what is in stock, for which the totals are known without counting. */
export function isNarrowed({ q, onSale, brand, option, minPrice, maxPrice }: ProductFilter): boolean {
  return Boolean(q) || Boolean(onSale) || [brand, option, minPrice, maxPrice].some((given) => given !== undefined);
}

/** The listed products that pass every filter but the search, which `searchFor` applies. */
export function selectFiltered(scope: Scope, filter: ProductFilter): ProductQuery {
  const { categoryId, inStock, onSale, brand, option, minPrice, maxPrice } = filter;
  let query = selectListedProducts(scope);
  if (categoryId) query = query.where('products.categoryId', '=', categoryId);
  if (inStock) query = query.where(isInStock);
  if (onSale) query = query.where(isOnSaleAt(scope.now));
  if (brand) query = query.where(sql<boolean>`brand_key = any(${brand.map(brandKey)}::text[])`);
  if (option) query = query.where(hasOptionValues(option));
  if (minPrice !== undefined) query = query.where(costsAt(scope.now, '>=', toPiastres(minPrice)));
  if (maxPrice !== undefined) query = query.where(costsAt(scope.now, '<=', toPiastres(maxPrice)));
  return query;
}
