// Measures the time from a process's start to its first correct answer, and its memory when idle.
import { setTimeout } from 'node:timers/promises';
import { makeCatalogue } from './rig/catalogue.js';
import { median, printTable } from './rig/figures.js';
import { createStore } from './rig/site.js';
import { createVendure } from './rig/vendure.js';
import { ceilingShop, startCeiling } from './shops/ceiling.js';
import { taamolShop } from './shops/taamol.js';
import { vendureShop } from './shops/vendure.js';

const ROUNDS = 5;
const IDLE_MS = 3000;

async function measure({ serve, shopOf }) {
  const server = await serve();
  await shopOf(server).detail()();
  const ready = performance.now() - server.startedAt;
  await setTimeout(IDLE_MS);
  const memory = await server.memory();
  await server.stop();
  return { ready, memory };
}

export default async function start() {
  const catalogue = makeCatalogue();
  const peerStore = await createVendure(catalogue);
  const store = await createStore();
  const products = await store.importCatalogue(catalogue);

  const servers = [
    { name: 'Taamol', serve: () => store.serve(), shopOf: (server) => taamolShop(server, products) },
    { name: 'Vendure', serve: peerStore.serve, shopOf: (server) => vendureShop(server, peerStore.products) },
    {
      name: 'Ceiling',
      serve: () => startCeiling(store.databaseUrl),
      shopOf: (server) => ceilingShop(server, products),
    },
  ].map((server) => ({ ...server, runs: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const server of servers) server.runs.push(await measure(server));
  }
  printTable(
    servers.map(({ name, runs }) => ({
      Server: name,
      'First answer, ms': median(runs.map(({ ready }) => ready)),
      'Idle memory, MB': median(runs.map(({ memory }) => memory)),
    })),
  );

  await store.remove();
  await peerStore.remove();
}
