import { sql } from 'kysely';
import type { StockCount, StockMove, StockReason } from '../../../contract/api/catalog/admin.ts';
import type { Page, PageQuery } from '../../../contract/api/shapes.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import type { Actor, Scope, Tx } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { checkEdit } from '../../platform/edits.ts';
import { audit } from '../audit/audit.ts';
import { checkStockCount } from './check-step.ts';
import { lockProduct } from './product-rows.ts';

export interface StockChange {
  productId: number;
  shelf?: number;
  held?: number;
}

/**
 * Every change of stock goes through here. One statement writes the ledger and the products' totals. The caller must
 * have locked the products.
 */
export async function moveStock(
  { db, now }: Tx,
  { reason, orderId, note }: { reason: StockReason; orderId?: number; note?: string },
  changes: StockChange[],
): Promise<void> {
  const real = changes.filter(({ shelf, held }) => shelf || held);
  if (real.length === 0) return;
  const ids = real.map(({ productId }) => productId);
  await sql`
    with moves as (
      insert into stock_moves (product_id, shelf_change, held_change, reason, order_id, note, at)
      select *, ${reason}::text, ${orderId ?? null}::integer, ${note ?? null}::text, ${now}::timestamptz
      from unnest(
        ${ids}::integer[],
        ${real.map(({ shelf = 0 }) => shelf)}::numeric[],
        ${real.map(({ held = 0 }) => held)}::numeric[])
      returning product_id, shelf_change, held_change, reason)
    update products
    set on_shelf = on_shelf + shelf_change,
      held = held + held_change,
      times_shipped = times_shipped + (reason = 'shipped')::integer
    from moves where products.id = moves.product_id and products.id = any(${ids}::integer[])`.execute(db);
}

export async function countStock(tx: Tx, admin: Actor, id: number, count: StockCount): Promise<void> {
  const product = await lockProduct(tx, id);
  const { onShelf, note } = checkEdit({ onShelf: product.onShelf }, count);
  checkStockCount(tx.lang, { field: 'onShelf', quantity: onShelf, productId: id }, product);
  await moveStock(tx, { reason: 'counted', note }, [
    { productId: id, shelf: addQuantities(onShelf, -product.onShelf) },
  ]);
  await audit(tx, admin.id, 'product.count', String(id), { onShelf, note });
}

export function listStockMoves({ db }: Scope, productId: number, page: PageQuery): Promise<Page<StockMove>> {
  const query = db.selectFrom('stockMoves').selectAll().where('productId', '=', productId).orderBy('id', 'desc');
  return readPage(db, query, page, (row) => ({ ...row, at: row.at.toISOString() }));
}
