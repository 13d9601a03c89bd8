import { randomUUID } from 'node:crypto';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';

/** The stored fixtures were made with it. */
export const SECRET = 'a secret for the tests alone';

export async function createDatabase(clusterUrl, name, template, options = '') {
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(`create database "${name}" template "${template}" ${options}`).finally(() => client.end());
  return new URL(name, clusterUrl).href;
}

/** The settings of a store of its own: a copy of the migrated one, or an empty one. */
export async function newStore({ folder, clusterUrl }, { isEmpty = false } = {}) {
  const name = randomUUID();
  const TAAMOL_DATA_DIR = join(folder, name);
  if (!clusterUrl && !isEmpty) await cp(join(folder, 'migrated'), TAAMOL_DATA_DIR, { recursive: true });
  const DATABASE_URL = clusterUrl && (await createDatabase(clusterUrl, name, isEmpty ? 'template0' : 'migrated'));
  return { TAAMOL_DATA_DIR, DATABASE_URL, TAAMOL_SECRET: SECRET };
}
