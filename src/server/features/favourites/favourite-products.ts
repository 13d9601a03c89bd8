import type { Product } from '../../../contract/api/catalog/catalog.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';
import { lockProduct, selectProducts, toProduct } from '../catalog/product-rows.ts';

export function listFavouriteProducts(
  { db, now, lang }: Scope,
  userId: string,
  page: PageQuery,
): Promise<Page<Product>> {
  const query = selectProducts({ db, now })
    .innerJoin('favouriteProducts', 'favouriteProducts.productId', 'products.id')
    .where((eb) => eb.and({ userId, isListed: true }))
    .orderBy('favouriteProducts.createdAt', 'desc')
    .orderBy('products.id');
  return readPage(db, query, page, (row) => toProduct(row, lang));
}

export async function listFavouriteProductIds({ db }: Scope, userId: string): Promise<number[]> {
  const rows = await db.selectFrom('favouriteProducts').select('productId').where('userId', '=', userId).execute();
  return rows.map(({ productId }) => productId);
}

export async function addFavouriteProduct(tx: Tx, userId: string, productId: number): Promise<void> {
  if (!(await lockProduct(tx, productId)).isListed) throw notFound();
  await tx.db
    .insertInto('favouriteProducts')
    .values({ userId, productId, createdAt: tx.now })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function removeFavouriteProduct({ db }: Scope, userId: string, productId: number): Promise<void> {
  await db
    .deleteFrom('favouriteProducts')
    .where((eb) => eb.and({ userId, productId }))
    .execute();
}
