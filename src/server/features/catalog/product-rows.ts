// Reads and locks a product's row, and turns it into what buyers and admins see.
import { sql } from 'kysely';
import type { StockedProduct } from '../../../contract/api/catalog/admin.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { type Bilingual, type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { isWholesale, unitNameIn } from '../../../contract/rules/shop/product-rules.ts';
import { type Priced, pricesBelow, type QuantityPrice } from '../../../contract/rules/shop/prices/unit-price.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { notFound } from '../../platform/refusal.ts';
import { shopPhotos } from './photo-files.ts';
import { isOnSaleAt, priceAt } from './prices/price-at.ts';

const addedUnit = sql<Bilingual | null>`(
  select json_build_object('ar', units.name_ar, 'en', coalesce(units.name_en, units.name_ar))
  from units where units.id = products.unit_id)`;

/** `price` and `isOnSale` are as they are at `now`. */
export function selectProducts({ db, now }: { db: Db; now: Given<Date> }) {
  return db
    .selectFrom('products')
    .select(['products.id', 'sku', 'categoryId', 'nameAr', 'nameEn', 'descriptionAr', 'descriptionEn'])
    .select(['listPrice', 'discount', 'unit', 'minQuantity', 'isReturnable', 'isListed', 'photoKeys'])
    .select(['quantityStep', 'weightKg', 'familyId'])
    .select(['unitId', addedUnit.as('addedUnit')])
    .select(['brand', 'barcode', 'purchaseCost', 'quantityPrices', 'saleStartsAt', 'saleEndsAt'])
    .select([priceAt(now).as('price'), isOnSaleAt(now).as('isOnSale')])
    .select(['onShelf', 'held', 'available as availableQuantity', 'ratingSum', 'ratingCount']);
}

/** The products that buyers can see. */
export function selectListedProducts(scope: Scope) {
  return selectProducts(scope).where(sql<boolean>`is_listed`);
}

/** What is shown of a product beside something that refers to it, such as an order's line or a rating. */
export function selectProductLabels(db: Db) {
  return db.selectFrom('products').select(['id', 'nameAr', 'nameEn', 'photoKeys', 'isListed']);
}

/** A variant's value for each of its family's options, in Arabic. Empty for a lone product. */
export function optionValuesOf(id: number) {
  return sql<string[]>`(select option_values from products where id = ${id})`;
}

/** A product's id, with a shared lock so that it cannot be deleted meanwhile. Empty if it has just been. */
export function selectHeldProduct(db: Db, id: Given<number>) {
  return db.selectFrom('products').select('id').where('id', '=', id).forKeyShare();
}

export type ProductQuery = ReturnType<typeof selectProducts>;
export type ProductRow = Awaited<ReturnType<ProductQuery['executeTakeFirstOrThrow']>>;

const findById = precompile((db, { id, now }: Blanks<{ id: number; now: Date }>) =>
  selectProducts({ db, now }).where('id', '=', id),
);

export async function readProductRow(scope: Scope, id: number): Promise<ProductRow> {
  const [product] = await findById(scope, { id, now: scope.now });
  if (!product) throw notFound();
  return product;
}

const lockByIds = precompile((db, { ids, now }: Blanks<{ ids: number[]; now: Date }>) =>
  selectProducts({ db, now }).where('id', '=', db.fn.any(ids)).orderBy('id').forNoKeyUpdate(),
);

/** Locks in id order, so that two orders of the same products cannot deadlock. */
export function lockProducts(tx: Tx, ids: number[]): Promise<ProductRow[]> {
  return lockByIds(tx, { ids, now: tx.now });
}

export async function lockProduct(tx: Tx, id: number): Promise<ProductRow> {
  const [product] = await lockProducts(tx, [id]);
  if (!product) throw notFound();
  return product;
}

function toQuantityPrices(stored: QuantityPrice[]): QuantityPrice[] {
  return stored.map(({ minQuantity, price }) => ({ minQuantity, price: toPounds(price) }));
}

/** The prices of a line that `priceBasket` has priced, as the API gives them. */
export function toLinePrices({ price, basePrice, quantityPrices }: Required<Priced>): Required<Priced> {
  return {
    price: toPounds(price),
    basePrice: toPounds(basePrice),
    quantityPrices: toQuantityPrices(pricesBelow(basePrice, quantityPrices)),
  };
}

export function averageRating(sum: number, count: number): number | null {
  return count > 0 ? Math.round((sum / count) * 10) / 10 : null;
}

/** Copies field by field: V8 is slow at extending a spread of so wide a row, and a page has many rows. */
export function toProduct(row: ProductRow, lang: Lang): Product {
  const { descriptionAr, descriptionEn, ratingSum, ratingCount } = row;
  return {
    id: row.id,
    sku: row.sku,
    categoryId: row.categoryId,
    familyId: row.familyId,
    name: nameIn(lang, row),
    description: lang === 'ar' ? (descriptionAr ?? descriptionEn) : (descriptionEn ?? descriptionAr),
    brand: row.brand,
    barcode: row.barcode,
    costPrice: toPounds(row.listPrice),
    discount: row.isOnSale ? row.discount : 0,
    saleEndsAt: row.isOnSale && row.saleEndsAt ? row.saleEndsAt.toISOString() : null,
    price: toPounds(row.price),
    quantityPrices: toQuantityPrices(pricesBelow(row.price, row.quantityPrices)),
    availableQuantity: row.availableQuantity,
    unit: row.unit,
    unitName: unitNameIn(lang, row),
    orderType: isWholesale(row) ? 'wholesale' : 'retail',
    quantityStep: row.quantityStep,
    minQuantity: row.minQuantity,
    weightKg: row.weightKg,
    isReturnable: row.isReturnable,
    isListed: row.isListed,
    rating: averageRating(ratingSum, ratingCount),
    ratingCount,
    coverImage: row.photoKeys.map((key) => shopPhotos.url(key)),
  };
}

export function toStockedProduct(row: ProductRow, lang: Lang): StockedProduct {
  return {
    ...row,
    ...toProduct(row, lang),
    purchaseCost: row.purchaseCost && toPounds(row.purchaseCost),
    discount: row.discount,
    saleStartsAt: row.saleStartsAt?.toISOString() ?? null,
    saleEndsAt: row.saleEndsAt?.toISOString() ?? null,
    quantityPrices: toQuantityPrices(row.quantityPrices),
    photos: row.photoKeys.map((key) => ({ key, url: shopPhotos.url(key) })),
  };
}
