// A sale's dates are compared with the call's clock whenever a price is read. Nothing has to run for a sale to start or
// to end, so prices are right at once after downtime or a restore.
import { type RawBuilder, sql } from 'kysely';
import type { Given } from '../../platform/db/given.ts';

/** Whether the product has a discount that applies at this instant. */
export function isOnSaleAt(now: Given<Date>): RawBuilder<boolean> {
  return sql`(products.discount > 0 and tstzrange(products.sale_starts_at, products.sale_ends_at) @> ${now}::timestamptz)`;
}

/** What one unit costs at this instant, before any quantity price. */
export function priceAt(now: Given<Date>): RawBuilder<number> {
  return sql`(case when ${isOnSaleAt(now)} then products.discounted_price else products.list_price end)`;
}
