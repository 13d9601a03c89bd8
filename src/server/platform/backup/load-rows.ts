import { sql } from 'kysely';
import type { Db } from '../db/database.ts';
import type { Manifest, Row } from './contents.ts';
import { listForeignKeys, quoted, type Table } from './schema.ts';

/**
 * Empties the tables, which the migrations have seeded, and lets `fill` insert rows in any order.
 * Foreign keys are dropped and then added again, which checks every row. Tables refer to each other in circles, and
 * only a superuser could switch the checks off. Triggers are disabled, since they ran when the rows were first written.
 */
export async function loadRows(
  tx: Db,
  tables: Table[],
  manifest: Manifest,
  fill: (insert: (table: Table, rows: Row[]) => Promise<void>) => Promise<void>,
): Promise<void> {
  const names = tables.map(({ name }) => name);
  const keys = await listForeignKeys(tx, names);
  const alter = (table: string, change: unknown) => sql`alter table ${quoted(table)} ${change}`.execute(tx);

  for (const { table, name } of keys) await alter(table, sql`drop constraint ${quoted(name)}`);
  for (const table of names) await alter(table, sql`disable trigger user`);
  await sql`truncate ${sql.join(names.map(quoted))} restart identity`.execute(tx);

  await fill(async ({ name, columns }, rows) => {
    const order = manifest.tables[name] ?? [];
    const absent = columns.find((column) => !order.includes(column.name));
    if (absent) throw new Error(`The backup has no ${name}.${absent.name}, which its migrations make`);
    const values = columns.map((column) => sql.raw(`(row ->> ${order.indexOf(column.name)})::${column.type}`));
    await sql`insert into ${quoted(name)} (${sql.join(columns.map((column) => quoted(column.name)))})
      overriding system value
      select ${sql.join(values)} from jsonb_array_elements(${JSON.stringify(rows)}::text::jsonb) as batch (row)`.execute(
      tx,
    );
  });

  for (const table of names) await alter(table, sql`enable trigger user`);
  for (const { table, name, definition } of keys) {
    await alter(table, sql`add constraint ${quoted(name)} ${sql.raw(definition)}`);
  }
}
