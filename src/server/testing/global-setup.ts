// Makes one migrated store, which every test file then copies.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { sql } from 'kysely';
import { pino } from 'pino';
import { findPostgres, startPostgres } from '../../../scripts/postgres.js';
import { findSeaweed, startSeaweed } from '../../../scripts/seaweed.js';
import { createApp } from '../app.ts';
import { readConfig } from '../config.ts';
import { openStore } from '../store.ts';
import { createDatabase, SECRET } from './databases.ts';

// As vitest.config.ts does for the workers.
setFlagsFromString('--liftoff-only');

export default async function setup(project) {
  const { database, needsS3 } = project.getProvidedContext();
  const folder = mkdtempSync(join(tmpdir(), 'taamol-test-'));
  const startingSeaweed = needsS3 && findSeaweed() ? startSeaweed(findSeaweed()) : undefined;
  const cluster = database === 'postgres' ? await startPostgres(findPostgres()) : undefined;
  const DATABASE_URL = cluster && (await createDatabase(cluster.url, 'migrated', 'template0'));

  const config = readConfig(
    { DATABASE_URL, TAAMOL_DATA_DIR: join(folder, 'migrated'), TAAMOL_SECRET: SECRET },
    { isDemo: false },
  );
  const log = pino({ level: 'error' });
  const store = await openStore(config, log);
  // The embedded database keeps this in its folder, so every copy has it. The test of durability undoes it.
  if (!cluster) await sql`alter system set fsync = off`.execute(store.db);
  await (await createApp(config, store, log)).close();

  const seaweed = await startingSeaweed;
  project.provide('stores', { folder, clusterUrl: cluster?.url, s3: seaweed?.access });
  return async () => {
    cluster?.stop();
    await seaweed?.stop();
    rmSync(folder, { recursive: true, force: true });
  };
}
