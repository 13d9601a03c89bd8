// A store is a data folder and a database: one on the PostgreSQL server if there is one, otherwise the embedded one.
import { randomUUID } from 'node:crypto';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import pg from 'pg';

const TEMPLATE = 'demo';

/** Playwright's worker processes inherit the environment of its global setup. */
export function shareWithWorkers({ folder, clusterUrl }) {
  process.env.TAAMOL_E2E_STORES = JSON.stringify({ folder, clusterUrl });
}

const shared = () => JSON.parse(process.env.TAAMOL_E2E_STORES);

function settingsOf(name) {
  const { folder, clusterUrl } = shared();
  return { TAAMOL_DATA_DIR: join(folder, name), ...(clusterUrl && { DATABASE_URL: new URL(name, clusterUrl).href }) };
}

async function onCluster(statement) {
  const { clusterUrl } = shared();
  if (!clusterUrl) return;
  const client = new pg.Client(clusterUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** Returns the settings of the store that the global setup seeds. */
export async function emptyTemplate() {
  await onCluster(`create database "${TEMPLATE}" template template0`);
  return settingsOf(TEMPLATE);
}

export async function copyOfTemplate() {
  const name = randomUUID();
  const settings = settingsOf(name);
  cpSync(settingsOf(TEMPLATE).TAAMOL_DATA_DIR, settings.TAAMOL_DATA_DIR, { recursive: true });
  await onCluster(`create database "${name}" template "${TEMPLATE}"`);
  return {
    settings,
    async remove() {
      removeFolder(settings);
      await onCluster(`drop database "${name}" with (force)`);
    },
  };
}

/** What a first `npm start` begins with. The server seeds it. */
export function emptyEmbeddedStore() {
  const settings = { TAAMOL_DATA_DIR: settingsOf(randomUUID()).TAAMOL_DATA_DIR };
  return { settings, remove: () => removeFolder(settings) };
}

const removeFolder = ({ TAAMOL_DATA_DIR }) => rmSync(TAAMOL_DATA_DIR, { recursive: true });
