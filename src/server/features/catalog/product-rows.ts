// A product's row, and the two shapes in which it is shown.
import type { StockedProduct } from '../../../contract/catalog-admin.ts';
import type { Product } from '../../../contract/catalog.ts';
import { type Lang, nameIn } from '../../../contract/lang.ts';
import { toPounds } from '../../../contract/money.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { notFound } from '../../platform/refusal.ts';
import { photoUrl } from './photo-files.ts';

export function selectProducts(db: Db) {
  return db
    .selectFrom('products')
    .select(['products.id', 'sku', 'categoryId', 'nameAr', 'nameEn', 'descriptionAr', 'descriptionEn'])
    .select(['listPrice', 'discount', 'price', 'unit', 'minQuantity', 'isReturnable', 'isListed', 'photoKeys'])
    .select(['onShelf', 'held', 'available as availableQuantity', 'ratingSum', 'ratingCount']);
}

export type ProductQuery = ReturnType<typeof selectProducts>;
export type ProductRow = Awaited<ReturnType<ProductQuery['executeTakeFirstOrThrow']>>;

export function readProductRow({ db }: Scope, id: number): Promise<ProductRow> {
  return selectProducts(db).where('id', '=', id).executeTakeFirstOrThrow(notFound);
}

/** In id order, so that two orders of the same products cannot deadlock. */
export function lockProducts({ db }: Tx, ids: number[]): Promise<ProductRow[]> {
  return selectProducts(db)
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export async function lockProduct(tx: Tx, id: number): Promise<ProductRow> {
  const [product] = await lockProducts(tx, [id]);
  if (!product) throw notFound();
  return product;
}

export function toProduct(row: ProductRow, lang: Lang): Product {
  const { descriptionAr, descriptionEn, ratingSum, ratingCount } = row;
  return {
    ...row,
    name: nameIn(lang, row),
    description: lang === 'ar' ? (descriptionAr ?? descriptionEn) : (descriptionEn ?? descriptionAr),
    costPrice: toPounds(row.listPrice),
    price: toPounds(row.price),
    orderType: row.minQuantity > 1 ? 'wholesale' : 'retail',
    rating: ratingCount > 0 ? Math.round((ratingSum / ratingCount) * 10) / 10 : null,
    coverImage: row.photoKeys.map(photoUrl),
  };
}

export function toStockedProduct(row: ProductRow, lang: Lang): StockedProduct {
  return { ...row, ...toProduct(row, lang), photos: row.photoKeys.map((key) => ({ key, url: photoUrl(key) })) };
}
