// Reads the schema from PostgreSQL's catalogue, so that a new migration needs no change to the backup code.
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../db/database.ts';

export interface Table {
  name: string;
  /** Generated columns are left out. */
  columns: { name: string; type: string }[];
}

const ourSchema = sql`(select oid from pg_namespace where nspname = current_schema())`;

/** Quotes a name exactly. With `sql.id`, the camel-case plugin would change its capitals. */
export function quoted(name: string): RawBuilder<unknown> {
  return sql.raw(`"${name.replaceAll('"', '""')}"`);
}

/** Leaves out the record of migrations, and the tables of extensions. */
export async function listTables(db: Db): Promise<Table[]> {
  const { rows } = await sql<Table>`
    select relname as name,
      json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) order by attnum) as columns
    from pg_class join pg_attribute on attrelid = pg_class.oid and attnum > 0 and not attisdropped and attgenerated = ''
    where relnamespace = ${ourSchema} and relkind in ('r', 'p') and not relispartition
      and relname not in ('kysely_migration', 'kysely_migration_lock')
      and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = pg_class.oid and deptype = 'e')
    group by relname order by relname`.execute(db);
  return rows;
}

/** Sequences are saved too: one can be ahead of its table's last row, and must not reuse a deleted row's id. */
export async function readSequences(db: Db): Promise<Record<string, string>> {
  const { rows } = await sql<{ name: string; last: string }>`
    select sequencename as name, last_value::text as last from pg_sequences
    where schemaname = current_schema() and last_value is not null order by sequencename`.execute(db);
  return Object.fromEntries(rows.map(({ name, last }) => [name, last]));
}

/** Skips sequences that do not exist. */
export async function setSequences(db: Db, sequences: [name: string, last: string][]): Promise<void> {
  for (const [name, last] of sequences) {
    await sql`select setval(to_regclass(quote_ident(${name})), ${last}::text::bigint)`.execute(db);
  }
}

export async function listForeignKeys(db: Db, tables: string[]) {
  const { rows } = await sql<{ table: string; name: string; definition: string }>`
    select relname as table, conname as name, pg_get_constraintdef(pg_constraint.oid) as definition
    from pg_constraint join pg_class on pg_class.oid = conrelid
    where contype = 'f' and conparentid = 0 and relnamespace = ${ourSchema} and relname = any(${tables})`.execute(db);
  return rows;
}

/** For this transaction, makes values print the same on every server, and lifts the operator's timeouts. */
export async function prepareForCopying(tx: Db): Promise<void> {
  await sql`
    set local timezone = 'UTC'; set local datestyle = 'ISO'; set local intervalstyle = 'postgres';
    set local extra_float_digits = 1; set local bytea_output = 'hex';
    set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0`.execute(tx);
}
