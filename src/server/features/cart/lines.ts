// A cart's rows, and what every change to them shares.
import { sql } from 'kysely';
import { type Lang, nameIn } from '../../../contract/lang.ts';
import { type CartObstacle, cartValues, obstacleToBuying } from '../../../contract/product-rules.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type ProductRow, selectProducts } from '../catalog/product-rows.ts';

export type Line = ProductRow & { quantity: number; priceWhenAdded: number };

/** In the order in which they were added. */
export function readLines({ db }: Scope, userId: string): Promise<Line[]> {
  return selectProducts(db)
    .innerJoin('cartLines', 'cartLines.productId', 'products.id')
    .select(['quantity', 'priceWhenAdded'])
    .where('userId', '=', userId)
    .orderBy('cartLines.id')
    .execute();
}

/** One person's changes and checkouts take turns, from however many tabs. It is taken before any product's lock. */
export async function lockCart(tx: Tx, userId: string): Promise<Line[]> {
  await sql`select pg_advisory_xact_lock(hashtext('cart'), hashtext(${userId}))`.execute(tx.db);
  return readLines(tx, userId);
}

export async function findProducts({ db }: Scope, ids: number[]): Promise<Map<number, ProductRow>> {
  const rows = await selectProducts(db)
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

export async function writeLine({ db }: Tx, userId: string, productId: number, quantity: number): Promise<void> {
  // Through a select, which finds nothing if the product has just been deleted.
  await sql`
    insert into cart_lines (user_id, product_id, quantity, price_when_added)
    select ${userId}::uuid, id, ${quantity}::integer, price from products where id = ${productId} for key share
    on conflict (user_id, product_id) do update set quantity = excluded.quantity`.execute(db);
}

/** Without a product, all of them. */
export async function removeLines({ db }: Scope, userId: string, productId?: number): Promise<void> {
  await db
    .deleteFrom('cartLines')
    .where((eb) => eb.and({ userId, productId }))
    .execute();
}

export function refusalOf(obstacle: CartObstacle, product: ProductRow, lang: Lang): Refusal {
  const values = cartValues({ ...product, name: nameIn(lang, product) });
  return new Refusal(obstacle, { values, data: { productId: product.id, availableQuantity: values.available } });
}

export function checkBuyable({ lang }: Scope, product: ProductRow, quantity: number): void {
  const obstacle = obstacleToBuying(product, quantity);
  if (obstacle) throw refusalOf(obstacle, product, lang);
}
