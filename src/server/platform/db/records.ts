// Reads rows as a user's export shows them.
import { type RawBuilder, sql } from 'kysely';
import type { Db } from './database.ts';

/** Selects a column of piastres as pounds, under the same name. */
export const inPounds = (column: string) => sql`${sql.ref(column)} / 100.0 as ${sql.ref(column)}`;

/** Gives each query's rows, sorted by their first column. The names keep their order. */
export async function readRecords(
  db: Db,
  queries: Record<string, RawBuilder<unknown>>,
): Promise<Record<string, unknown[]>> {
  const records: Record<string, unknown[]> = {};
  for (const [name, query] of Object.entries(queries))
    records[name] = (await sql`${query} order by 1`.execute(db)).rows;
  return records;
}
