// Conditions that keep one product of each family in a list: of those that match, the first in stock by some order.
// A store without families never runs their subqueries.
import { type RawBuilder, sql } from 'kysely';
import type { ProductQuery } from '../product-rows.ts';

/** Picks for all the families at once. For a list that has to look at all its matches anyway. */
export function isPickedAmong(matching: ProductQuery, order: RawBuilder<unknown>): RawBuilder<boolean> {
  const picked = matching
    .clearSelect()
    .select('products.id')
    .distinctOn('familyId')
    .where('familyId', 'is not', null)
    .orderBy(sql`family_id, is_sold_out, ${order}`);
  return sql`(products.family_id is null or products.id in ${picked})`;
}

/** Picks for each family as its products come up. For a list that is read in an index's order, and soon stops. */
export function isPickedInPassing(matches: RawBuilder<boolean>, order: RawBuilder<unknown>): RawBuilder<boolean> {
  // `matches` and `order` name the table, so the inner one cannot have an alias. `own` carries the outer row's family in.
  return sql`(products.family_id is null or products.id = (
    select (select id from products where family_id = own.family and ${matches} order by is_sold_out, ${order} limit 1)
    from (select products.family_id as family) as own))`;
}

/** How many of the matching products are left out, because another stands for their family. */
export function countUnpicked(matches: RawBuilder<boolean>): RawBuilder<number> {
  return sql`(select count(*) - count(distinct family_id) from products where family_id is not null and ${matches})`;
}
