// Measures how long a store of 500,000 requests takes to migrate from the released schema, on each database.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { readConfig } from '../dist/server/config.js';
import { migrations, runMigrations } from '../dist/server/platform/db/migrate.js';
import { createLogger } from '../dist/server/platform/logs/logger.js';
import { openDatabase, openStore } from '../dist/server/store.js';
import { createDatabase, dropDatabase } from './rig/cluster.js';
import { printTable } from './rig/figures.js';

const RELEASED = '0010-speed';
const REQUESTS = 500_000;
const CUSTOMERS = 100_000;
const WORKERS = 10_000;

const uuid = (number) => `md5((${number})::text)::uuid`;
const customerOf = (id) => uuid(`${WORKERS} + ${id} % ${CUSTOMERS}`);
const workerOf = (id) => uuid(`${id} % ${WORKERS}`);

/** Every request is completed, from an offer. One in 10 was given up first; one in 2 is rated, one in 5 has a photo and an order. */
const history = [
  `insert into users (id, email, role, name, phone, city, area, password_hash, lang, created_at)
  select ${uuid('n')}, n || '@example.com', case when n < ${WORKERS} then 'Worker' else 'Customer' end, 'منى أحمد',
    '+201012345678', 'EG-C', 'المعادي', '', 'ar', now()
  from generate_series(0, ${WORKERS + CUSTOMERS - 1}) n`,
  `insert into workers (user_id, service_id, experience) select id, 1, 5 from users where role = 'Worker'`,
  `insert into requests (customer_id, status, service_id, user_name, phone, city, area, address, price, is_inspection,
    min_rating, max_rating, starts_at, description, expires_at, created_at)
  select ${customerOf('n')}, 'completed', 1, 'منى أحمد', '+201012345678', 'EG-C', 'المعادي', '9 شارع النصر', 30000, false,
    1, 5, at, 'الحنفية بتنقّط من امبارح ومحتاجة تتغيّر', at, at
  from generate_series(1, ${REQUESTS}) n, lateral (select now() - n * interval '3 minutes' as at) dated`,
  `insert into offers (request_id, worker_id, status, terms_version, message, price, created_at, updated_at)
  select id, ${workerOf('id')}, 'completed', 1, 'أقدر آجي في الميعاد', 30000, created_at, created_at from requests`,
  `insert into bookings (request_id, worker_id, status, price, price_confirmed, payment_method, commission_basis_points,
    progress, due_at, created_at, ended_at)
  select id, ${workerOf('id')}, ending, 30000, true, 'cash', 500, 'booked', created_at, created_at, created_at
  from requests, unnest(array['gaveUp', 'completed']) ending where ending = 'completed' or id % 10 = 0`,
  `insert into request_events (request_id, booking_id, kind, mover, starts_at, at)
  select request_id, id, kind, 'owner', created_at, created_at from bookings, unnest(array['booked', status]) kind`,
  `insert into reviews (request_id, customer_id, worker_id, rating, comment, created_at)
  select id, customer_id, ${workerOf('id')}, 5, 'شغل نضيف', created_at from requests where id % 2 = 0`,
  `insert into request_photos (owner_id, request_id, file_key, created_at)
  select customer_id, id, gen_random_uuid(), created_at from requests where id % 5 = 0`,
  `insert into orders (buyer_id, status, payment_status, payment_method, full_name, email, phone, shipping_address, city,
    state, subtotal, shipping_fee, total, vat_basis_points, booking_id, created_at)
  select ${customerOf('request_id')}, 'placed', 'waitingForPayment', 'cash', 'منى أحمد', 'mona@example.com', '+201012345678',
    '9 شارع النصر', 'المعادي', 'EG-C', 10000, 0, 10000, 1400, id, created_at
  from bookings where status = 'completed' and request_id % 5 = 0`,
  'vacuum analyze',
  'checkpoint',
];

async function fill(config, log) {
  const { engine, db } = await openDatabase(config, log);
  await runMigrations(db, migrations.slice(0, migrations.indexOf(RELEASED) + 1));
  for (const statement of history) await sql.raw(statement).execute(db);
  await engine.end();
}

/** Gives the seconds in all, and those of the longest step. */
async function migrate(config, log) {
  const marks = [performance.now()];
  const { engine, db } = await openStore(config, log, () => marks.push(performance.now()));
  marks.push(performance.now());

  const { rows } =
    await sql`select (select count(*) from visits) as visits, sum(completed_jobs) as completed from workers`.execute(
      db,
    );
  assert.deepEqual(rows, [{ visits: REQUESTS + REQUESTS / 10, completed: REQUESTS }]);
  await engine.end();

  const steps = marks.slice(1).map((mark, index) => (mark - marks[index]) / 1000);
  return { 'Seconds in all': steps.reduce((sum, step) => sum + step), 'Longest step': Math.max(...steps) };
}

async function measure(databaseUrl) {
  const folder = mkdtempSync(join(tmpdir(), 'taamol-bench-'));
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  process.once('exit', removeFolder);
  const settings = { DATABASE_URL: databaseUrl, TAAMOL_DATA_DIR: folder, TAAMOL_SECRET: 'a secret for one run only' };
  const [config, log] = [readConfig(settings, { isDemo: false }), createLogger('error')];

  await fill(config, log);
  const figures = await migrate(config, log);
  removeFolder();
  if (databaseUrl) await dropDatabase(databaseUrl);
  return figures;
}

export default async function upgrade() {
  printTable([
    { Database: 'PostgreSQL server', ...(await measure(await createDatabase())) },
    { Database: 'Embedded', ...(await measure()) },
  ]);
}
