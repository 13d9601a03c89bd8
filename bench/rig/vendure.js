// Installs, seeds and serves the peer. The install and the seeded database are kept, since they take minutes.
import { execFileSync, execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../scripts/postgres.js';
import { STOCK, toCsv } from './catalogue.js';
import { createDatabase, dropDatabase, execute, runProgram } from './cluster.js';
import { startProgram } from './program.js';

const pathOf = (name) => fileURLToPath(new URL(`../vendure/${name}`, import.meta.url));

export async function createVendure(products) {
  const databaseUrl = await createDatabase();
  const settings = async () => ({ DATABASE_URL: databaseUrl, PORT: await freePort(), VENDURE_DISABLE_TELEMETRY: true });

  const csv = toCsv(products.map(toRow));
  const inputs = ['package-lock.json', 'config.js', 'seed.js'].map((name) => readFileSync(pathOf(name), 'utf8'));
  const fingerprint = createHash('sha256').update([...inputs, csv, runProgram('pg_dump', '--version')].join());
  // The dump is kept in node_modules, which an install empties. So if it exists, the install is complete and current
  // too.
  const dump = pathOf(`node_modules/.seeded-${fingerprint.digest('hex').slice(0, 16)}`);

  if (existsSync(dump)) {
    runProgram('pg_restore', '--dbname', databaseUrl, dump);
  } else {
    console.log('Installing and seeding Vendure, which takes some minutes the first time…');
    execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: pathOf('.'), stdio: 'inherit' });
    const options = { env: await settings(), input: csv, stdio: ['pipe', 'inherit', 'inherit'] };
    execFileSync(process.execPath, [pathOf('seed.js')], options);
    runProgram('pg_dump', '--format=custom', '--file', `${dump}.new`, databaseUrl);
    renameSync(`${dump}.new`, dump);
  }
  await execute(databaseUrl, 'vacuum analyze');

  const rows = await execute(databaseUrl, 'select sku, id as "variantId", "productId" as id from product_variant');
  const ids = new Map(rows.map((row) => [row.sku, { id: row.id, variantId: row.variantId }]));
  return {
    databaseUrl,
    products: products.map((product) => ({ ...product, ...ids.get(product.sku) })),
    serve: async () => startProgram([pathOf('server.js')], await settings()),
    remove: () => dropDatabase(databaseUrl),
  };
}

function toRow({ sku, name, description, price }) {
  const unused = ['assets', 'facets', 'optionGroups', 'optionValues', 'variantAssets', 'variantFacets'];
  return {
    name,
    slug: sku.toLowerCase(),
    description,
    sku,
    price,
    taxCategory: 'Standard',
    stockOnHand: STOCK,
    trackInventory: true,
    ...Object.fromEntries(unused.map((column) => [column, ''])),
  };
}
