// Reads, locks and writes a cart's lines.
import { sql } from 'kysely';
import type { Wanted } from '../../../contract/api/cart/cart.ts';
import type { PricedBasket } from '../../../contract/rules/shop/basket.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { type CartObstacle, cartValues, obstacleToBuying } from '../../../contract/rules/shop/product-rules.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { Refusal } from '../../platform/refusal.ts';
import { type ProductRow, selectHeldPrice, selectProducts } from '../catalog/product-rows.ts';

type Written = { quantity: number; note: string | null; priceWhenAdded: number };
export type Line = ProductRow & Written;

const findLines = precompile((db, { userId, addingId }: Blanks<{ userId: string; addingId: number | null }>) =>
  selectProducts(db)
    .leftJoin('cartLines', (join) => join.onRef('productId', '=', 'products.id').on('userId', '=', userId))
    .select(sql<number>`coalesce(quantity, 0)`.as('quantity'))
    .select('cartLines.note')
    .select(sql<number>`coalesce(price_when_added, price)`.as('priceWhenAdded'))
    .where(
      sql<boolean>`products.id = any(array(select product_id from cart_lines where user_id = ${userId}) || ${addingId}::integer)`,
    )
    .orderBy('cartLines.id'),
);

/**
 * The cart's lines, oldest first. `addingId` is a product that is about to be added: if it is not in the cart, it comes
 * last, with a quantity of 0.
 */
export function readLines(scope: Scope, userId: string, addingId: number | null = null): Promise<Line[]> {
  return findLines(scope, { userId, addingId });
}

const takeCartLock = precompile(
  (_db, { userId }: Blanks<{ userId: string }>) =>
    sql`select pg_advisory_xact_lock(hashtext('cart'), hashtext(${userId}))`,
);

/** Makes a buyer's cart changes and checkouts run one at a time. Take this lock before any product's. */
export async function lockCart(tx: Tx, userId: string, addingId?: number): Promise<Line[]> {
  await takeCartLock(tx, { userId });
  return readLines(tx, userId, addingId);
}

export async function findProducts({ db }: Scope, ids: number[]): Promise<Map<number, ProductRow>> {
  const rows = await selectProducts(db)
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

// Inserts from a select, so that nothing is written if the product has just been deleted.
const upsertLine = precompile(
  (db, { userId, productId, quantity }: Blanks<Wanted & { userId: string }>) => sql<Written>`
    insert into cart_lines (user_id, product_id, quantity, price_when_added)
    select ${userId}::uuid, id, ${quantity}::numeric, price from ${selectHeldPrice(db, productId)} product
    on conflict (user_id, product_id) do update set quantity = excluded.quantity
    returning quantity, note, price_when_added`,
);

export async function writeLine(
  tx: Tx,
  userId: string,
  productId: number,
  quantity: number,
): Promise<Written | undefined> {
  return (await upsertLine(tx, { userId, productId, quantity }))[0];
}

/** Removes one product's line or, without `productId`, every line. */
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

/** Refuses the first line that cannot be bought, naming its product. */
export function checkBasket({ lang }: Scope, { lines }: PricedBasket<ProductRow>): void {
  for (const line of lines) if (line.obstacle) throw refusalOf(line.obstacle, line, lang);
}

export function checkBuyable({ lang }: Scope, product: ProductRow, quantity: number): void {
  const obstacle = obstacleToBuying(product, quantity);
  if (obstacle) throw refusalOf(obstacle, product, lang);
}

export async function listCartOwners({ db }: Scope, productId: number): Promise<string[]> {
  const lines = await db.selectFrom('cartLines').select('userId').where('productId', '=', productId).execute();
  return lines.map(({ userId }) => userId);
}
