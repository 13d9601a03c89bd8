import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { newBucket } from '../../../../scripts/seaweed.js';
import { backUp, contentsOf, dropSimulator, inStore, newFileName, restore, sourceOf } from '../../testing/backups.ts';
import { createDatabase, newStore, SECRET } from '../../testing/databases.ts';
import { fillStore } from '../../testing/full-store.ts';
import { openSite, siteForFile } from '../../testing/site.ts';

const { s3, clusterUrl } = inject('stores');
const bucket = async () => s3 && newBucket(s3);
const site = siteForFile(await bucket(), { hasPhones: true });

/** A database as a hosting company provides it: its owner is not a superuser, and has other default settings. */
async function managedDatabase() {
  const name = `owner_${randomUUID().slice(0, 8)}`;
  await sql.raw(`create role ${name} login password 'password'`).execute(site.db);
  await sql.raw(`alter role ${name} set timezone = 'Africa/Cairo'`).execute(site.db);
  const url = new URL(await createDatabase(clusterUrl, name, 'template0', `owner ${name}`));
  return Object.assign(url, { username: name, password: 'password' }).href;
}

test('a store moves from a server and a bucket to the embedded database and a folder, and back, with nothing lost', async () => {
  const { customer, awaitingMail } = await fillStore(site);
  await dropSimulator(site.db);
  const original = await contentsOf(site.app.runtime);
  const file = await backUp(sourceOf(site));
  expect(gunzipSync(await readFile(file)).includes(SECRET)).toBe(false);

  const embedded = { TAAMOL_DATA_DIR: newFileName(), TAAMOL_SECRET: SECRET };
  expect((await restore(file, embedded)).leftOut).toEqual([]);
  const back = await inStore(embedded, async (store) => {
    expect(await contentsOf(store)).toEqual(original);
    return backUp(store);
  });

  const managed = {
    ...embedded,
    TAAMOL_DATA_DIR: newFileName(),
    DATABASE_URL: await managedDatabase(),
    ...(await bucket()),
  };
  await restore(back, managed);
  expect(await inStore(managed, contentsOf)).toEqual(original);

  const moved = await openSite(managed);
  expect(await moved.mailsTo(awaitingMail)).toHaveLength(1);
  expect(await moved.client(customer).call('GET /api/cart')).toMatchObject([
    { quantity: 3 },
    { quantity: 0.5, note: 'ناعم' },
  ]);
  await moved.close();
});

test("a restore refuses a database that is being served, and names a table that is not Taamol's", async () => {
  await sql`create table "Visits" ("Id" serial); insert into "Visits" default values`.execute(site.db);
  const file = await backUp(sourceOf(site));
  const settings = await newStore(inject('stores'));
  const serving = await openSite(settings);
  await expect(restore(file, settings)).rejects.toThrow('A server is using this database');
  await serving.close();
  expect((await restore(file, settings)).leftOut).toEqual(['the table Visits']);
});
