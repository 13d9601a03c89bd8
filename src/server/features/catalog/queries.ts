import { type RawBuilder, sql } from 'kysely';
import type { StockedProduct, StockFilter } from '../../../contract/api/catalog/admin.ts';
import type { Category, Product, ProductFilter } from '../../../contract/api/catalog/catalog.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import type { ProductSort } from '../../../contract/rules/shop/product-rules.ts';
import { wordsOf } from '../../../contract/rules/words.ts';
import type { Scope } from '../../platform/context.ts';
import type { Given } from '../../platform/db/given.ts';
import { countedInPassing, readCountedPage, readPage, type Slice } from '../../platform/db/paging.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { chosenOrder } from '../../platform/db/table-query.ts';
import { notFound } from '../../platform/refusal.ts';
import { lowStockLevel } from '../settings/queries.ts';
import { countUnpicked, isPickedAmong, isPickedInPassing } from './families/one-per-family.ts';
import { shopPhotos } from './photo-files.ts';
import { mayBeFirstByPrice, priceAt } from './prices/price-at.ts';
import { isInStock, isNarrowed, selectFiltered } from './lists/product-filter.ts';
import {
  type ProductQuery,
  type ProductRow,
  readProductRow,
  selectProducts,
  toProduct,
  toStockedProduct,
} from './product-rows.ts';
import { searchFor } from './search/search.ts';

const SIMILAR_SHOWN = 5;
/** Further into a grouped list than this, it is quicker to pick every family's product at once. */
const PAGES_PICKED_IN_PASSING = 10;

// What is sold in packs is counted in packs.
const isLow = sql<boolean>`is_listed and (available <= ${lowStockLevel} * greatest(quantity_step, 1) or available < min_quantity)`;

export const lowStockCount = sql<number>`(select count(*) from products where ${isLow})`;

/** As if each began with two ratings of 3, so that one 5 does not outrank fifty that average 4.9. Null without ratings. */
const scoreOf = (sum: RawBuilder<unknown>, count: RawBuilder<unknown>) =>
  sql`(${sum} + 6.0) / (nullif(${count}, 0) + 2)`;
const ownScore = scoreOf(sql`rating_sum`, sql`rating_count`);

/** A family's card shows the average of all its listed members, so that is what it is ranked by. */
const byFamilyRating = sql`case when products.family_id is null then ${ownScore} else (
  select ${scoreOf(sql`sum(rating_sum)`, sql`sum(rating_count)`)} from products as members
  where members.family_id = products.family_id and is_listed) end desc nulls last, id desc`;

const orders = {
  popular: sql`times_shipped desc, id desc`,
  newest: sql`id desc`,
  rating: sql`${ownScore} desc nulls last, id desc`,
};

function orderOf(sort: ProductSort, now: Given<Date>, isGrouped = false): RawBuilder<unknown> {
  if (sort === 'rating' && isGrouped) return byFamilyRating;
  if (sort === 'priceAsc') return sql`${priceAt(now)}, id`;
  return sort === 'priceDesc' ? sql`${priceAt(now)} desc, id desc` : orders[sort];
}

/** Which member stands for its family. By price it is the cheapest either way, since a family is priced "from" that. */
function memberOrderOf(sort: ProductSort, now: Given<Date>): RawBuilder<unknown> {
  return orderOf(sort === 'priceDesc' ? 'priceAsc' : sort, now);
}

/** Breaks ties between matches: first what is in stock, then what sells most, then the shortest name. */
const tieBreakers = sql`available >= min_quantity desc, times_shipped desc, length(name_ar), id desc`;

function readMatches<Item>(
  scope: Scope,
  query: ProductQuery,
  text: string,
  { sort, grouped, ...page }: Pick<ProductFilter, keyof PageQuery | 'sort' | 'grouped'>,
  toItem: (row: ProductRow) => Item,
  tableOrder?: RawBuilder<unknown>,
): Promise<Page<Item>> {
  return searchFor(scope, text, ({ matches, score }) => {
    const order = tableOrder ?? (sort ? orderOf(sort, scope.now, grouped) : sql`${score} desc, ${tieBreakers}`);
    const memberOrder = sort ? memberOrderOf(sort, scope.now) : order;
    const matching = query.where(matches);
    const shown = grouped ? matching.where(isPickedAmong(matching, memberOrder)) : matching;
    // Only ids are ranked: carrying whole rows through the count and the sort takes twice as long.
    const ranked = shown.clearSelect().select(['id as foundId', countedInPassing]).orderBy(order);
    const read = ({ limit, offset }: Slice) =>
      selectProducts(scope)
        .innerJoin(ranked.limit(limit).offset(offset).as('found'), 'foundId', 'products.id')
        .select('total')
        .orderBy(order)
        .execute();
    return readCountedPage(read, page, toItem);
  });
}

interface Listing {
  isCategory: boolean;
  inStock: boolean;
  isGrouped: boolean;
  sort: ProductSort;
}

const priceDirections: Partial<Record<ProductSort, 'asc' | 'desc'>> = { priceAsc: 'asc', priceDesc: 'desc' };

/** Reads a page of the whole shop or of one category. Their product counts are stored, so no rows need counting. */
const readListing = precompile(
  (db, { id, now, limit, offset }: Blanks<Slice & { id?: number; now: Date }>, shape: Listing) => {
    const isIn = (column: string) => (shape.isCategory ? sql`${sql.ref(column)} = ${id}` : sql`true`);
    const isShown = sql<boolean>`is_listed and ${isIn('categoryId')}`;
    const soldOut = shape.inStock ? sql`(select count(*) from products where ${isShown} and is_sold_out)` : sql`0`;
    const matches = shape.inStock ? sql<boolean>`${isShown} and ${isInStock}` : isShown;
    const leftOut = shape.isGrouped ? sql`(${soldOut} + ${countUnpicked(matches)})` : soldOut;
    const isWanted = shape.isGrouped
      ? sql<boolean>`${matches} and ${isPickedInPassing(matches, memberOrderOf(shape.sort, now))}`
      : matches;
    const direction = priceDirections[shape.sort];
    return selectProducts({ db, now })
      .select(sql<number>`(select sum(product_count) from categories where ${isIn('id')}) - ${leftOut}`.as('total'))
      .where(direction ? mayBeFirstByPrice(isWanted, direction, sql`${offset}::bigint + ${limit}::bigint`) : isWanted)
      .orderBy(orderOf(shape.sort, now))
      .limit(limit)
      .offset(offset);
  },
);

export function listProducts(scope: Scope, filter: ProductFilter): Promise<Page<Product>> {
  const { q, categoryId, sort = 'popular', inStock, grouped = false, page = 1 } = filter;
  const toItem = (row: ProductRow) => toProduct(row, scope.lang);
  // No index has the ratings' order, so that list too comes to every family.
  const picksAtOnce = grouped && (sort === 'rating' || page > PAGES_PICKED_IN_PASSING);
  if (!isNarrowed(filter) && !picksAtOnce) {
    const shape = { isCategory: categoryId !== undefined, inStock: Boolean(inStock), isGrouped: grouped, sort };
    const read = (slice: Slice) => readListing(scope, { id: categoryId, now: scope.now, ...slice }, shape);
    return readCountedPage(read, filter, toItem);
  }

  const query = selectFiltered(scope, filter);
  if (q) return readMatches(scope, query, q, filter, toItem);
  const shown = grouped ? query.where(isPickedAmong(query, memberOrderOf(sort, scope.now))) : query;
  return readPage(scope.db, shown.orderBy(orderOf(sort, scope.now, grouped)), filter, toItem);
}

export function listStock(scope: Scope, filter: StockFilter): Promise<Page<StockedProduct>> {
  const { q, categoryId, show, page, pageSize } = filter;
  let query = selectProducts(scope);
  if (categoryId) query = query.where('categoryId', '=', categoryId);
  if (show === 'hidden') query = query.where('isListed', 'is', false);
  if (show === 'low') query = query.where(isLow);

  const toItem = (row: ProductRow) => toStockedProduct(row, scope.lang);
  const name = scope.lang === 'en' ? sql`coalesce(name_en, name_ar)` : 'nameAr';
  const chosen = chosenOrder(filter, { name, sku: 'skuKey', price: priceAt(scope.now), available: 'available' }, 'id');
  if (q) return readMatches(scope, query, q, { page, pageSize }, toItem, chosen);
  const usual = show === 'low' ? sql`on_shelf - held, id` : orders.newest;
  return readPage(scope.db, query.orderBy(chosen ?? usual), filter, toItem);
}

export async function readListedProduct(scope: Scope, id: number): Promise<Product> {
  const row = await readProductRow(scope, id);
  if (!row.isListed) throw notFound();
  return toProduct(row, scope.lang);
}

export async function listSimilarProducts(scope: Scope, id: number): Promise<Product[]> {
  const { categoryId, nameAr, isListed, familyId } = await readProductRow(scope, id);
  if (!isListed) throw notFound();
  const [kind = ''] = wordsOf(nameAr);

  const others = selectFiltered(scope, { categoryId }).where(
    familyId ? sql<boolean>`family_id is distinct from ${familyId}` : sql<boolean>`id <> ${id}`,
  );
  const rows = await others
    .where(isPickedAmong(others, tieBreakers))
    .$if(kind !== '', (query) => query.orderBy(sql`search @@ ${`'${kind}'`}::tsquery desc`))
    .orderBy(tieBreakers)
    .limit(SIMILAR_SHOWN)
    .execute();
  return rows.map((row) => toProduct(row, scope.lang));
}

export async function listCategories({ db, lang }: Scope): Promise<Category[]> {
  const bestSellersPhoto = sql`select photo_keys[1] from products
    where category_id = categories.id and is_listed and photo_keys <> '{}' order by ${orders.popular} limit 1`;
  const rows = await db
    .selectFrom('categories')
    .selectAll()
    .select(sql<string | null>`coalesce(photo_key, (${bestSellersPhoto}))`.as('shownKey'))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({
    ...row,
    name: nameIn(lang, row),
    image: row.shownKey && shopPhotos.url(row.shownKey),
  }));
}
