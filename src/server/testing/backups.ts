import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { sql } from 'kysely';
import { inject } from 'vitest';
import { readConfig } from '../config.ts';
import { writeBackup } from '../platform/backup/write-backup.ts';
import { sha256 } from '../platform/keys.ts';
import { createLogger } from '../platform/logs/logger.ts';
import { restoreStore } from '../restore.ts';
import { openStoreAsItIs } from '../store.ts';

const log = createLogger('error');
const configOf = (settings) => readConfig(settings, { isDemo: false });

export const newFileName = () => join(inject('stores').folder, `${randomUUID()}.tar.gz`);

export const fixtureOf = (migration) => join(import.meta.dirname, 'fixtures', `${migration}.tar.gz`);

export async function backUp(source, file = newFileName()) {
  const output = createWriteStream(file);
  await writeBackup(source, output);
  await finished(output.end());
  return file;
}

export const sourceOf = ({ app, config }) => ({ ...app.runtime, isEmbedded: !config.databaseUrl });

export const restore = (file, settings) => restoreStore(configOf(settings), file, log);

/** Opens a store without migrating it, for the length of the work. */
export async function inStore(settings, work) {
  const store = await openStoreAsItIs(configOf(settings), log);
  return work({ ...store, isEmbedded: !settings.DATABASE_URL }).finally(() => store.engine.end());
}

/** The simulator of Paymob keeps its tables in the site's database. A real store has none. */
export const dropSimulator = (db) => sql`drop table demo_paymob_transactions, demo_paymob_orders`.execute(db);

/** All that a store holds, read without the backup's own code. */
export async function contentsOf({ db, files }) {
  const contents = await db.transaction().execute(async (tx) => {
    const all = async (query) => (await query.execute(tx)).rows;
    await all(sql`set local timezone = 'UTC'`);
    const tables = {};
    for (const { name } of await all(sql`select tablename as name from pg_tables
      where schemaname = 'public' and tablename not like 'kysely%'`)) {
      const rows = await all(
        sql`select to_jsonb(whole)::text collate "C" as row from ${sql.id(name)} as whole order by 1`,
      );
      tables[name] = rows.map(({ row }) => row);
    }
    return {
      tables,
      sequences: await all(sql`select sequencename, last_value from pg_sequences order by 1`),
      foreignKeys: await all(sql`select conname, convalidated from pg_constraint
        where contype = 'f' and connamespace = 'public'::regnamespace order by 1`),
      triggers: await all(sql`select tgname, tgenabled::text from pg_trigger where not tgisinternal order by 1`),
      tasks: await all(sql`select name, data::text from pgboss.job where state <> 'completed' order by 1, 2`),
    };
  });
  const hashes = {};
  for await (const path of files.list()) hashes[path] = sha256((await files.read(path)).toString('hex'));
  return { ...contents, files: hashes };
}
