// Reads, locks and writes a cart's lines.
import { sql } from 'kysely';
import type { PricedBasket } from '../../../contract/rules/shop/basket.ts';
import { type Lang, nameIn } from '../../../contract/rules/lang.ts';
import { type CartObstacle, cartValues, obstacleToBuying } from '../../../contract/rules/shop/product-rules.ts';
import { unitPrice } from '../../../contract/rules/shop/prices/unit-price.ts';
import type { Scope, Tx } from '../../platform/context.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { Refusal } from '../../platform/refusal.ts';
import { priceAt } from '../catalog/prices/price-at.ts';
import { type ProductRow, selectHeldProduct, selectProducts } from '../catalog/product-rows.ts';

/** What the buyer decides about a line. */
export type Chosen = { quantity: number; note: string | null };
type Written = Chosen & { priceWhenAdded: number };
export type Line = ProductRow & Written;

const findLines = precompile(
  (db, { userId, addingId, now }: Blanks<{ userId: string; addingId: number | null; now: Date }>) =>
    selectProducts({ db, now })
      .leftJoin('cartLines', (join) => join.onRef('productId', '=', 'products.id').on('userId', '=', userId))
      .select(sql<number>`coalesce(quantity, 0)`.as('quantity'))
      .select('cartLines.note')
      .select(sql<number>`coalesce(price_when_added, ${priceAt(now)})`.as('priceWhenAdded'))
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
  return findLines(scope, { userId, addingId, now: scope.now });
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

export async function findProducts(scope: Scope, ids: number[]): Promise<Map<number, ProductRow>> {
  const rows = await selectProducts(scope)
    .where((eb) => eb('id', '=', eb.fn.any(eb.val(ids))))
    .execute();
  return new Map(rows.map((row) => [row.id, row]));
}

// Inserts from a select, so that nothing is written if the product has just been deleted.
const upsertLine = precompile(
  (
    db,
    { userId, productId, quantity, note, priceWhenAdded }: Blanks<Written & { userId: string; productId: number }>,
  ) => sql<Written>`
    insert into cart_lines (user_id, product_id, quantity, note, price_when_added)
    select ${userId}::uuid, id, ${quantity}::numeric, ${note}::text, ${priceWhenAdded}::bigint
    from ${selectHeldProduct(db, productId)} product
    on conflict (user_id, product_id) do update
    set quantity = excluded.quantity, note = excluded.note, price_when_added = excluded.price_when_added
    returning quantity, note, price_when_added`,
);

/** Reaching or leaving a quantity price is the buyer's own doing, so it must not read as a change of price. */
function priceSeenAt(line: Line, quantity: number): number {
  const price = unitPrice(line, quantity);
  return price === unitPrice(line, line.quantity) ? line.priceWhenAdded : price;
}

/** `line` is as it was before the change. */
export async function writeLine(
  tx: Tx,
  userId: string,
  line: Line,
  { quantity, note }: Chosen,
): Promise<Written | undefined> {
  const priceWhenAdded = priceSeenAt(line, quantity);
  return (await upsertLine(tx, { userId, productId: line.id, quantity, note, priceWhenAdded }))[0];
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
