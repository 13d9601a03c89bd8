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

/** A long migration is cut into steps by lines of this form, each of which says what its step does. */
const STEP_HEADING = /^-- step: (.+)$/gm;

export type OnStep = (step: { migration: string; title: string; number: number; count: number }) => void;

/**
 * Runs what is missing, in one transaction and under a lock that other processes wait for.
 * `onStep` hears of each step as it starts, unless the store is new and so has nothing to wait for.
 */
export function migrate(db: Db, onStep?: OnStep): Promise<void> {
  return db.transaction().execute(async (tx) => {
    // A large store can take longer than the operator allows an ordinary statement.
    await sql`set local statement_timeout = 0`.execute(tx);
    await lockMigrations(tx);
    const applied = await appliedMigrations(tx);
    await runMigrations(tx, migrations.slice(applied.length), applied.length > 0 ? onStep : undefined);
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

export async function runMigrations(tx: Db, names: string[], onStep?: OnStep): Promise<void> {
  await sql`create table if not exists kysely_migration (name varchar(255) primary key, timestamp varchar(255) not null)`.execute(
    tx,
  );
  for (const name of names) {
    const steps = await readSteps(name);
    for (const [index, { title, statements }] of steps.entries()) {
      onStep?.({ migration: name, title, number: index + 1, count: steps.length });
      await sql.raw(statements).execute(tx);
    }
    await sql`insert into kysely_migration values (${name}, ${new Date().toISOString()})`.execute(tx);
  }
}

/** A migration without headings is one step. */
async function readSteps(name: string): Promise<{ title: string; statements: string }[]> {
  const text = await readFile(new URL(`${name}.sql`, folder), 'utf8');
  const starts = [...text.matchAll(STEP_HEADING)];
  if (starts.length === 0) return [{ title: 'Changing the tables', statements: text }];
  return starts.map(({ 1: title = '', index }, position) => ({
    title,
    statements: text.slice(position === 0 ? 0 : index, starts[position + 1]?.index),
  }));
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
