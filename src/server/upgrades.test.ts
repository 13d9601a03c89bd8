// Each released version of the schema has left a store in testing/fixtures, which every later build must open whole.
import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { expect, inject, test } from 'vitest';
import { routes } from './parts.ts';
import { checkBackup } from './platform/backup/contents.ts';
import { appliedMigrations, migrations } from './platform/db/migrate.ts';
import { contentsOf, fixtureOf, inStore, restore } from './testing/backups.ts';
import { newStore } from './testing/databases.ts';
import { openSite } from './testing/site.ts';

const released = migrations.filter((migration) => existsSync(fixtureOf(migration)));

/** Released columns whose values a migration has moved elsewhere. jobs/released-jobs.test.ts checks that they read as before. */
const moved = [
  'bookings.progress',
  'bookings.due_at',
  'bookings.proposed_starts_at',
  'bookings.proposed_by',
  'cases.request_id',
  'reviews.request_id',
  'orders.booking_id',
  // These are worked out from other columns.
  'products.available',
  'products.is_sold_out',
  'users.is_active',
  // A migration that edits the districts renews this, so that no cached list outlives it.
  'district_list.edition',
];

/** By their numbers, which a table and a column keep when they are renamed. */
async function columnsOf(db) {
  const { rows } = await sql`
    select attrelid::text as "table", relname as "tableName", attnum as number, attname as name,
      atttypid = 'numeric'::regtype as "isDecimal"
    from pg_attribute join pg_class on pg_class.oid = attrelid
    where relnamespace = 'public'::regnamespace and relkind = 'r' and relname not like 'kysely%'
      and attnum > 0 and not attisdropped`.execute(db);
  return rows;
}

/** Every row, in those of its columns that are among the given ones. */
async function rowsIn(db, given) {
  const kept = (await columnsOf(db)).filter(({ table, number }) =>
    given.some((column) => column.table === table && column.number === number),
  );
  const tables = {};
  for (const { table, tableName } of kept) {
    const columns = kept.filter((column) => column.table === table).toSorted((a, b) => a.number - b.number);
    // A quantity of 1 is the same once it is kept as 1.000.
    const values = sql.join(
      columns.map(({ name, isDecimal }) => (isDecimal ? sql`trim_scale(${sql.id(name)})` : sql.id(name))),
    );
    tables[table] ??= (await sql`select row(${values})::text from ${sql.id(tableName)}`.execute(db)).rows;
  }
  return tables;
}

test('the first release and the latest schema each have a fixture', () => {
  expect([released[0], released.at(-1)], 'Run: npm run fixture').toEqual([migrations[7], migrations.at(-1)]);
});

test.for(released)('a store of %s opens whole', async (migration) => {
  const settings = await newStore(inject('stores'));
  const file = fixtureOf(migration);
  await restore(file, settings);
  const before = await inStore(settings, async (store) => {
    expect((await appliedMigrations(store.db)).at(-1)).toBe(migration);
    const columns = (await columnsOf(store.db)).filter(
      ({ tableName, name }) => !moved.includes(`${tableName}.${name}`),
    );
    const { files } = await contentsOf(store);
    return { columns, files, rows: await rowsIn(store.db, columns), ...(await checkBackup(file, store.keys)) };
  });
  const counts = Object.values(before.rows).map((rows) => rows.length);
  // But for the row by which the backup held the files.
  expect(counts.reduce((sum, count) => sum + count)).toBe(before.counts.rows - 1);
  expect([counts.includes(0), Object.keys(before.files).length]).toEqual([false, before.counts.files]);

  const site = await openSite(settings);
  expect(await appliedMigrations(site.db)).toEqual(migrations);
  // A migration may add rows and columns. One that means to change a value or drop a column must be allowed for here.
  const after = await rowsIn(site.db, before.columns);
  for (const [table, rows] of Object.entries(before.rows)) {
    // The mail that was left queued is being sent. Its code is used below.
    const settled = rows.filter(({ row }) => !row.includes(',queued,'));
    expect(after[table]).toEqual(expect.arrayContaining(settled));
  }
  expect((await contentsOf(site.app.runtime)).files).toEqual(before.files);
  expect(await site.stockFaults()).toEqual([]);

  const people = {};
  // The first job's worker is a plumber, as the last step needs.
  const first = await site.db.selectFrom('jobs').select('workerId').orderBy('id').executeTakeFirstOrThrow();
  const all = await site.db.selectFrom('users').selectAll().orderBy('createdAt').execute();
  const users = all.filter(({ id, role }) => role !== 'Worker' || id === first.workerId);
  for (const { role, email, isActive } of users) {
    if (isActive && email?.endsWith('@example.com')) people[role] ??= await site.logIn(email);
  }
  // Each fixture has one of two units returned, and its refund.
  const { returns, refunds, products } = await people.Admin.call('GET /api/orders/1');
  expect([returns[0].amount, products[0].couponDiscount]).toEqual([refunds[0].amount, 0]);
  const { front } = await people.Worker.call('GET /api/Account/ids');
  expect((await site.guest.call(`GET ${front.url}`)).toString('latin1', 8, 12)).toBe('WEBP');

  // Whatever there is to read of the first row of each kind, as each of them. A failure is logged, and `close` sees it.
  for (const { endpoint } of routes.filter((route) => route.endpoint.route.startsWith('GET'))) {
    const route = endpoint.route.replace(/\{(userId|viewerId)\}/, people.Worker.id).replace(/\{\w+\}/g, '1');
    for (const person of Object.values(people)) await person.send(route);
  }

  const { email } = await site.db.selectFrom('registrations').select('email').executeTakeFirstOrThrow();
  await site.guest.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
  await site.finish(await site.logIn(email), people.Worker, { rating: 3 });
  await site.close();
});
