// Reads and locks a product's row, and turns it into what buyers and admins see.
import { sql } from 'kysely';
import type { StockedProduct } from '../../../contract/api/catalog/admin.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { type Bilingual, type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { isWholesale, unitNameIn } from '../../../contract/rules/shop/product-rules.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { notFound } from '../../platform/refusal.ts';
import { shopPhotos } from './photo-files.ts';

const addedUnit = sql<Bilingual | null>`(
  select json_build_object('ar', units.name_ar, 'en', coalesce(units.name_en, units.name_ar))
  from units where units.id = products.unit_id)`;

export function selectProducts(db: Db) {
  return db
    .selectFrom('products')
    .select(['products.id', 'sku', 'categoryId', 'nameAr', 'nameEn', 'descriptionAr', 'descriptionEn'])
    .select(['listPrice', 'discount', 'price', 'unit', 'minQuantity', 'isReturnable', 'isListed', 'photoKeys'])
    .select(['quantityStep', 'weightKg'])
    .select(['unitId', addedUnit.as('addedUnit')])
    .select(['onShelf', 'held', 'available as availableQuantity', 'ratingSum', 'ratingCount']);
}

/** The products that buyers can see. */
export function selectListedProducts(db: Db) {
  return selectProducts(db).where(sql<boolean>`is_listed`);
}

/** What is shown of a product beside something that refers to it, such as an order's line or a rating. */
export function selectProductLabels(db: Db) {
  return db.selectFrom('products').select(['id', 'nameAr', 'nameEn', 'photoKeys', 'isListed']);
}

/** A product's id and price, with a shared lock so that it cannot be deleted meanwhile. Empty if it has just been. */
export function selectHeldPrice(db: Db, id: Given<number>) {
  return db.selectFrom('products').select(['id', 'price']).where('id', '=', id).forKeyShare();
}

export type ProductQuery = ReturnType<typeof selectProducts>;
export type ProductRow = Awaited<ReturnType<ProductQuery['executeTakeFirstOrThrow']>>;

const findById = precompile((db, { id }: Blanks<{ id: number }>) => selectProducts(db).where('id', '=', id));

export async function readProductRow(scope: Scope, id: number): Promise<ProductRow> {
  const [product] = await findById(scope, { id });
  if (!product) throw notFound();
  return product;
}

const lockByIds = precompile((db, { ids }: Blanks<{ ids: number[] }>) =>
  selectProducts(db).where('id', '=', db.fn.any(ids)).orderBy('id').forNoKeyUpdate(),
);

/** Locks in id order, so that two orders of the same products cannot deadlock. */
export function lockProducts(tx: Tx, ids: number[]): Promise<ProductRow[]> {
  return lockByIds(tx, { ids });
}

export async function lockProduct(tx: Tx, id: number): Promise<ProductRow> {
  const [product] = await lockProducts(tx, [id]);
  if (!product) throw notFound();
  return product;
}

/** Copies field by field: V8 is slow at extending a spread of so wide a row, and a page has many rows. */
export function toProduct(row: ProductRow, lang: Lang): Product {
  const { descriptionAr, descriptionEn, ratingSum, ratingCount } = row;
  return {
    id: row.id,
    sku: row.sku,
    categoryId: row.categoryId,
    name: nameIn(lang, row),
    description: lang === 'ar' ? (descriptionAr ?? descriptionEn) : (descriptionEn ?? descriptionAr),
    costPrice: toPounds(row.listPrice),
    discount: row.discount,
    price: toPounds(row.price),
    availableQuantity: row.availableQuantity,
    unit: row.unit,
    unitName: unitNameIn(lang, row),
    orderType: isWholesale(row) ? 'wholesale' : 'retail',
    quantityStep: row.quantityStep,
    minQuantity: row.minQuantity,
    weightKg: row.weightKg,
    isReturnable: row.isReturnable,
    isListed: row.isListed,
    rating: ratingCount > 0 ? Math.round((ratingSum / ratingCount) * 10) / 10 : null,
    ratingCount,
    coverImage: row.photoKeys.map((key) => shopPhotos.url(key)),
  };
}

export function toStockedProduct(row: ProductRow, lang: Lang): StockedProduct {
  return { ...row, ...toProduct(row, lang), photos: row.photoKeys.map((key) => ({ key, url: shopPhotos.url(key) })) };
}
