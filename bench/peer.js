// The shop's operations on Taamol, on Vendure and on the ceiling, in turns, on one PostgreSQL.
import assert from 'node:assert/strict';
import { makeCatalogue, STOCK } from './rig/catalogue.js';
import { execute } from './rig/cluster.js';
import { printTable, shown } from './rig/figures.js';
import { settle } from './rig/tasks.js';
import { interleave } from './rig/load.js';
import { addCustomers } from './rig/people.js';
import { createStore } from './rig/site.js';
import { createVendure } from './rig/vendure.js';
import { ceilingShop, startCeiling } from './shops/ceiling.js';
import { oneByOne } from './shops/checks.js';
import { taamolShop } from './shops/taamol.js';
import { vendureShop } from './shops/vendure.js';

const BUYERS = 400_000;
const LOAD = { clients: 16, seconds: 10, rounds: 8 };

export default async function peer() {
  const catalogue = makeCatalogue();
  const peerStore = await createVendure(catalogue);
  const store = await createStore();
  const products = await store.importCatalogue(catalogue);
  const nextBuyer = oneByOne(await addCustomers(store, BUYERS));

  const servers = [await store.serve(), await peerStore.serve(), await startCeiling(store.databaseUrl)];
  const taamol = taamolShop(servers[0], products, nextBuyer);
  const vendure = vendureShop(servers[1], peerStore.products);
  const ceiling = ceilingShop(servers[2], products, nextBuyer);

  async function between({ isWarmUp }) {
    await settle(store);
    // The cart and order tables began empty, and autovacuum would take a minute to update the planner's statistics.
    if (isWarmUp) for (const { databaseUrl } of [store, peerStore]) await execute(databaseUrl, 'analyze');
  }

  const rows = [];
  async function compare(operation, name, others = {}) {
    const loads = { taamol: taamol[name], vendure: vendure[name], ...others };
    if (ceiling[name]) loads.ceiling = ceiling[name];
    const figures = await interleave(loads, { ...LOAD, between });
    rows.push(toRow(operation, figures));
    return figures;
  }

  const listing = await compare('24 products with price and stock', 'listing', { index: vendure.indexListing });
  rows.push(toRow("The same, against Vendure's index", { taamol: listing.taamol, vendure: listing.index }));
  await compare('Product detail', 'detail');
  await compare('Arabic search, 200 matches', 'search');
  await compare('Add to cart', 'cart');
  await compare('Whole checkout', 'checkout');
  await checkLive(store, servers[0], products.at(-1));
  printTable(rows);

  for (const server of servers) await server.stop();
  await store.remove();
  await peerStore.remove();
}

/**
 * Checks that every ordered unit is held, and that nothing is cached: a change made in SQL shows in the next answers.
 */
async function checkLive(store, site, { id, name }) {
  const [{ held, orders }] = await store.query(
    'select sum(held)::int as held, (select count(*)::int from orders) as orders from products',
  );
  assert.equal(held, orders);

  const read = () =>
    Promise.all([
      site.call(`/api/products/${id}`),
      ...['', new URLSearchParams({ q: name })].map(async (query) =>
        (await site.call(`/api/products?${query}`)).items.find((item) => item.id === id),
      ),
    ]);
  await read();
  await store.query(
    'update products set list_price = 700, discounted_price = 700, on_shelf = held + $1 where id = $2',
    [STOCK - 7, id],
  );
  for (const { price, availableQuantity } of await read()) assert.deepEqual([price, availableQuantity], [7, STOCK - 7]);
}

function toRow(operation, { taamol, vendure, ceiling }) {
  const rate = ({ perSecond, slowest, fastest }) => `${shown(perSecond)} (${shown(slowest)}–${shown(fastest)})`;
  return {
    'A second': operation,
    Taamol: rate(taamol),
    Vendure: rate(vendure),
    Ceiling: ceiling && rate(ceiling),
    '× Vendure': taamol.perSecond / vendure.perSecond,
    'Of the ceiling': ceiling && `${Math.round((100 * taamol.perSecond) / ceiling.perSecond)}%`,
  };
}
