import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

/** The backups in fixtures/ were made with this secret, so it must not change. */
export const SECRET = 'a secret for the tests alone';

const storeNames = [];

async function runOn(clusterUrl, statement) {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

export async function createDatabase(clusterUrl, name, template, options = '') {
  await runOn(clusterUrl, `create database "${name}" template "${template}" strategy file_copy ${options}`);
  return new URL(name, clusterUrl).href;
}

/** The settings of a new store: a copy of the migrated one, or an empty one. It lasts until the test file ends. */
export async function newStore({ folder, clusterUrl }, { isEmpty = false } = {}) {
  const name = randomUUID();
  const TAAMOL_DATA_DIR = join(folder, name);
  storeNames.push(name);
  // For the embedded database's 1,500 small files, the asynchronous `cp` costs five times as much.
  if (!clusterUrl && !isEmpty) cpSync(join(folder, 'migrated'), TAAMOL_DATA_DIR, { recursive: true });
  const DATABASE_URL = clusterUrl && (await createDatabase(clusterUrl, name, isEmpty ? 'template0' : 'migrated'));
  return { TAAMOL_DATA_DIR, DATABASE_URL, TAAMOL_SECRET: SECRET };
}

/** Removes the stores that `newStore` has made since the last call. */
export async function removeStores({ folder, clusterUrl }) {
  for (const name of storeNames.splice(0)) {
    rmSync(join(folder, name), { recursive: true, force: true });
    if (clusterUrl) await runOn(clusterUrl, `drop database "${name}" with (force)`);
  }
}
