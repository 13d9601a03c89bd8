// Kysely's migrator keeps the same record under the same lock, but cannot run inside a restore's transaction.
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { sql } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import type { Db } from './database.ts';
import type { Engine } from './engine.ts';

const folder = new URL('../../migrations/', import.meta.url);
const MIGRATION_LOCK = sql.raw('3853314791062309107');

/** The names of those that this build has, oldest first. */
export const migrations = readdirSync(folder)
  .filter((file) => file.endsWith('.sql'))
  .map((file) => file.replace('.sql', ''))
  .toSorted();

/** Runs what is missing, in one transaction and under a lock that other processes wait for. */
export function migrate(db: Db): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockMigrations(tx);
    await runMigrations(tx, migrations.slice((await appliedMigrations(tx)).length));
  });
}

export async function lockMigrations(tx: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(tx);
}

/** None in an empty database. It refuses a store that has one which this build lacks. */
export async function appliedMigrations(db: Db): Promise<string[]> {
  if (!(await hasTable(db, 'kysely_migration'))) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration order by name`.execute(db);
  const names = rows.map(({ name }) => name);
  if (isKnownSchema(names)) return names;
  throw new OperatorError('This store was last opened by a newer version of Taamol. Upgrade, then try again.');
}

export function isKnownSchema(names: string[]): boolean {
  return names.every((name, index) => name === migrations[index]);
}

export async function runMigrations(tx: Db, names: string[]): Promise<void> {
  await sql`create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
    tx,
  );
  for (const name of names) {
    await sql.raw(await readFile(new URL(`${name}.sql`, folder), 'utf8')).execute(tx);
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(tx);
  }
}

export async function hasTable(db: Db, name: string): Promise<boolean> {
  // Not `to_regclass`, whose cache can miss a table that was made while we waited for the lock.
  const { rows } = await sql`select from pg_tables where schemaname = current_schema() and tablename = ${name}`.execute(
    db,
  );
  return rows.length > 0;
}

/**
 * For changes to the schema that a library makes on connections of its own: processes take turns at the work.
 * Not for the embedded database, whose one connection this would hold.
 */
export async function inTurnWithOthers<Result>(engine: Engine, work: () => Promise<Result>): Promise<Result> {
  const connection = await engine.connect();
  try {
    await connection.query(`begin; select pg_advisory_xact_lock(hashtext('taamol start'))`);
    return await work();
  } finally {
    await connection.query('rollback').finally(() => connection.release());
  }
}
