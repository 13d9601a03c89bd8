// The SQL for what a table in the console asks: its order and its period.
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Period, Sorting } from '../../../contract/api/table-query.ts';
import { addDays, startOfDay } from '../../../contract/rules/cairo-time.ts';

/** A column's name, or an expression. */
type Term = string | Expression<unknown>;

const toSql = (term: Term) => (typeof term === 'string' ? sql.ref(term) : term);

/**
 * The chosen order, or undefined when none was chosen. `unique` breaks ties, so that no row shows on two pages. It runs
 * the same way as the column, so one index on the pair serves both directions.
 */
export function chosenOrder<Sort extends string>(
  { sort, order }: Sorting<Sort>,
  terms: Record<Sort, Term>,
  unique: Term,
): RawBuilder<unknown> | undefined {
  if (!sort) return undefined;
  const direction = order === 'desc' ? sql`desc` : sql`asc`;
  return sql.join([...new Set([terms[sort], unique])].map((term) => sql`${toSql(term)} ${direction}`));
}

/** Whether an instant falls on one of the period's days in Cairo. */
export function isInPeriod(instant: Term, { from, to }: Period): RawBuilder<boolean> {
  const isFrom = from ? sql`${toSql(instant)} >= ${startOfDay(from)}` : sql`true`;
  const isTo = to ? sql`${toSql(instant)} < ${startOfDay(addDays(to, 1))}` : sql`true`;
  return sql<boolean>`${isFrom} and ${isTo}`;
}
