import fs from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, inject, test, vi } from 'vitest';
import { newStore } from '../../testing/databases.ts';
import { siteForFile } from '../../testing/site.ts';
import { lockFolder } from './folder-lock.ts';
import { createTurns } from './turns.ts';

const store = await newStore(inject('stores'));
// The global setup turns fsync off in this file, which a real store leaves empty.
fs.writeFileSync(join(store.TAAMOL_DATA_DIR, 'postgres/postgresql.auto.conf'), '');
const site = siteForFile(store);

test('each commit reaches the disk', async () => {
  const fsync = vi.spyOn(fs, 'fsyncSync');
  for (let count = 0; count < 20; count += 1) {
    await site.db
      .insertInto('counters')
      .values({ key: `test ${count}`, count, resetsAt: site.now() })
      .execute();
  }
  expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(20);
  fsync.mockRestore();
});

test('the folder cannot be opened twice', () => {
  expect(() => lockFolder(site.config.dataDir)).toThrow('Another taamol process');
});

test('a run of queries lets the rest of the process work', async () => {
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  await sql`select 1`.execute(site.db);
  expect(hasRun).toBe(true);
});

test('asking for a second turn during the first fails, and leaves the queue working', async () => {
  const takeTurn = createTurns(10);
  const release = await takeTurn();
  await expect(takeTurn()).rejects.toThrow('busy');
  release();
  await expect(takeTurn()).resolves.toBeTypeOf('function');
});
