import { sql } from 'kysely';
import type { Db } from '../db/database.ts';
import { appliedMigrations, runMigrations } from '../db/migrate.ts';

const SCRATCH = 'taamol_scratch';

/**
 * Drops what the migrations created, and keeps anything else that the operator has in the database. To tell the two
 * apart, it runs the migrations in a scratch schema, lists the objects there, and rolls that back.
 */
export async function dropMigratedSchema(tx: Db): Promise<void> {
  const applied = await appliedMigrations(tx);
  if (applied.length === 0) return;

  await sql`savepoint scratch; create schema ${sql.id(SCRATCH)}`.execute(tx);
  await sql`select set_config('search_path', ${SCRATCH} || ', ' || current_setting('search_path'), true)`.execute(tx);
  await runMigrations(tx, applied);
  const { rows: made } = await sql<{ type: string; identity: string }>`
    select type, identity from pg_depend, pg_identify_object(classid, objid, 0)
    where refclassid = 'pg_namespace'::regclass and refobjid = ${SCRATCH}::text::regnamespace
    -- A table takes its own sequences with it.
    order by type = 'sequence'`.execute(tx);
  await sql`rollback to savepoint scratch; release savepoint scratch`.execute(tx);

  for (const { type, identity } of made) {
    await sql.raw(`drop ${type} if exists ${identity.replaceAll(`${SCRATCH}.`, '')} cascade`).execute(tx);
  }
}
