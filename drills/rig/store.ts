import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { readConfig } from '../../src/server/config.ts';
import { openStore } from '../../src/server/store.ts';
import { SECRET } from '../../src/server/testing/databases.ts';
import { programs } from './needs.ts';

export const databases = ['embedded', 'postgres'];

export async function newFolder(under = tmpdir()) {
  const folder = await mkdtemp(join(under, 'taamol-drill-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** An empty store, with `fsync` on. */
export async function newStore(database, under?) {
  const cluster =
    database === 'postgres' ? await startPostgres(programs.postgres, { isDurable: true, under }) : undefined;
  onTestFinished(() => cluster?.stop());
  const settings = { TAAMOL_DATA_DIR: await newFolder(under), DATABASE_URL: cluster?.url, TAAMOL_SECRET: SECRET };

  /** Reads its rows directly. An embedded store's server must have stopped. */
  async function inspect(look) {
    const { db, engine } = await openStore(readConfig(settings, { isDemo: false }), pino({ level: 'silent' }));
    return look(db).finally(() => engine.end());
  }
  return { cluster, settings, inspect };
}
