// Reads every table and the task queue as they were at one instant, in batches.
import { randomBytes } from 'node:crypto';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from '../db/database.ts';
import { appliedMigrations } from '../db/migrate.ts';
import { FORMAT, type Manifest, type Part, type Row } from './contents.ts';
import { listTables, prepareForCopying, quoted, readSequences } from './schema.ts';

const BATCH_SIZE = 500;

interface Snapshot {
  manifest: Manifest;
  /** The cursor without a table reads the task queue. */
  cursors: { name: string; table?: string }[];
}

export async function readSnapshot(db: Db, isEmbedded: boolean, take: (part: Part) => Promise<void>): Promise<void> {
  const transaction = db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only');
  if (!isEmbedded) return transaction.execute(async (tx) => drain(tx, await declare(tx, sql`without hold`), take));

  // The embedded database has one connection, and a transaction would block the site until the backup was written.
  // Cursors declared `with hold` are copied at the commit, and can then be read between the site's own queries.
  const snapshot = await transaction.execute((tx) => declare(tx, sql`with hold`));
  try {
    await drain(db, snapshot, take);
  } finally {
    for (const { name } of snapshot.cursors) await sql`close ${sql.id(name)}`.execute(db);
  }
}

async function declare(tx: Db, life: RawBuilder<unknown>): Promise<Snapshot> {
  await prepareForCopying(tx);
  const prefix = `backup_${randomBytes(6).toString('hex')}`;
  const cursors: Snapshot['cursors'] = [];

  async function open(table: string | undefined, columns: string[], source: RawBuilder<unknown>): Promise<void> {
    const name = `${prefix}_${cursors.length}`;
    const values = sql.join(columns.map((column) => sql`${quoted(column)}::text`));
    await sql`declare ${sql.id(name)} no scroll cursor ${life} for
      select array_to_json(array[${values}]) as row from ${source}`.execute(tx);
    cursors.push({ name, table });
  }

  const tables: Manifest['tables'] = {};
  for (const { name, columns } of await listTables(tx)) {
    tables[name] = columns.map((column) => column.name);
    await open(name, tables[name], quoted(name));
  }
  // A store that has never been served has no queue. Timed tasks (pg-boss's singletons) are left out, since they are
  // scheduled again anyway.
  if ((await sql`select from pg_namespace where nspname = 'pgboss'`.execute(tx)).rows.length > 0) {
    const waiting = sql`(
      select name, data, greatest(extract(epoch from start_after - now()), 0) as wait from pgboss.job
      where state in ('created', 'retry', 'active') and singleton_on is null order by created_on) as waiting`;
    await open(undefined, ['name', 'data', 'wait'], waiting);
  }

  const identity = await tx.selectFrom('store').select(['isDemo', 'secretFingerprint']).executeTakeFirstOrThrow();
  const [migrations, sequences] = [await appliedMigrations(tx), await readSequences(tx)];
  const takenAt = new Date().toISOString();
  return { manifest: { format: FORMAT, takenAt, ...identity, migrations, tables, sequences }, cursors };
}

async function drain(db: Db, { manifest, cursors }: Snapshot, take: (part: Part) => Promise<void>): Promise<void> {
  await take({ kind: 'manifest', manifest });
  for (const { name, table } of cursors) {
    let rows: Row[];
    do {
      const batch = await sql<{ row: Row }>`fetch ${sql.lit(BATCH_SIZE)} from ${sql.id(name)}`.execute(db);
      rows = batch.rows.map(({ row }) => row);
      if (rows.length > 0) await take(table ? { kind: 'rows', table, rows } : { kind: 'jobs', rows });
    } while (rows.length === BATCH_SIZE);
  }
}
