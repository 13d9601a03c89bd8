// What the filter sheet can offer for a category or a search.
import { sql } from 'kysely';
import type { Facets, FacetsQuery } from '../../../../contract/api/catalog/facets.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { listOptionsOf } from '../families/option-filter.ts';
import { priceAt } from '../prices/price-at.ts';
import { selectFiltered } from './product-filter.ts';
import { type ProductQuery, selectProducts } from '../product-rows.ts';
import { searchFor } from '../search/search.ts';

export async function readFacets(scope: Scope, { q, categoryId }: FacetsQuery): Promise<Facets> {
  const listed = selectFiltered(scope, { categoryId });
  const { products, lowest, highest } = q
    ? await searchFor(scope, q, ({ matches }) => measure(scope, listed.where(matches)))
    : await measure(scope, listed);
  return {
    brands: await listBrandsOf(products),
    options: await listOptionsOf(scope, products),
    prices: lowest === null || highest === null ? null : { lowest: toPounds(lowest), highest: toPounds(highest) },
  };
}

/** Every brand in the catalogue, for the console to suggest. */
export function listBrands(scope: Scope): Promise<string[]> {
  return listBrandsOf(selectProducts(scope));
}

async function measure({ now }: Scope, products: ProductQuery) {
  const figures = await products
    .clearSelect()
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number | null>`min(${priceAt(now)})`.as('lowest'),
      sql<number | null>`max(${priceAt(now)})`.as('highest'),
    ])
    .executeTakeFirstOrThrow();
  const { total, lowest, highest } = figures;
  return { products, total, lowest, highest };
}

/** Each in its commonest spelling. The brand with the most products comes first. */
async function listBrandsOf(products: ProductQuery): Promise<string[]> {
  const rows = await products
    .clearSelect()
    .select(sql<string>`mode() within group (order by brand)`.as('name'))
    .where('brandKey', 'is not', null)
    .groupBy('brandKey')
    .orderBy(sql`count(*) desc, brand_key`)
    .execute();
  return rows.map(({ name }) => name);
}
