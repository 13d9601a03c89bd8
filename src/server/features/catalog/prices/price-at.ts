// A sale's dates are compared with the call's clock whenever a price is read. Nothing has to run for a sale to start or
// to end, so prices are right at once after downtime or a restore.
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Given } from '../../../platform/db/given.ts';

/** Whether the product has a discount that applies at this instant. */
export function isOnSaleAt(now: Given<Date>): RawBuilder<boolean> {
  return sql`(products.discount > 0 and tstzrange(products.sale_starts_at, products.sale_ends_at) @> ${now}::timestamptz)`;
}

/** What one unit costs at this instant, before any quantity price. */
export function priceAt(now: Given<Date>): RawBuilder<number> {
  return sql`(case when ${isOnSaleAt(now)} then products.discounted_price else products.list_price end)`;
}

/** For every other product the price is the stored one, which an index has in order. */
const hasTimedSale = sql<boolean>`(products.sale_starts_at is not null or products.sale_ends_at is not null)`;

/** Compares the price at this instant with an amount. The first half only lets the indexes narrow the search. */
export function costsAt(now: Given<Date>, comparison: '>=' | '<=', piastres: number): RawBuilder<boolean> {
  const bound = sql`${sql.raw(comparison)} ${piastres}`;
  return sql`((products.discounted_price ${bound} or ${hasTimedSale}) and ${priceAt(now)} ${bound})`;
}

/**
 * Spares sorting the whole shop for one page. The first `count` by price, of the listed products that meet `condition`,
 * are among the first `count` without a timed sale and the few with one.
 */
export function mayBeFirstByPrice(
  condition: Expression<boolean>,
  direction: 'asc' | 'desc',
  count: Expression<unknown>,
): RawBuilder<boolean> {
  const order = sql.raw(`discounted_price ${direction}, id ${direction}`);
  return sql`products.id = any(array(
    (select id from products where ${condition} and not ${hasTimedSale} order by ${order} limit ${count})
    union all select id from products where ${condition} and ${hasTimedSale}))`;
}
