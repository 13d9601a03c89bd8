// Where the CPU time goes in each of the peer benchmark's operations, including the tasks that they queue.
import { cpus } from 'node:os';
import { makeCatalogue } from './rig/catalogue.js';
import { printTable } from './rig/figures.js';
import { settle } from './rig/tasks.js';
import { runLoad } from './rig/load.js';
import { addCustomers } from './rig/people.js';
import { createStore } from './rig/site.js';
import { oneByOne } from './shops/checks.js';
import { taamolShop } from './shops/taamol.js';

const BUYERS = 30_000;
const LOAD = { clients: 16, seconds: 5 };

/** The CPU time used so far, in milliseconds. */
function timesOf(site) {
  const { user, system } = process.cpuUsage();
  const machine = cpus().reduce((sum, { times }) => sum + times.user + times.sys + times.irq, 0);
  const [server, client] = [site.processorTime(), (user + system) / 1000];
  return { Server: server, 'PostgreSQL and the rest': machine - server - client, "The load's client": client };
}

export default async function profile() {
  const store = await createStore();
  const products = await store.importCatalogue(makeCatalogue());
  const nextBuyer = oneByOne(await addCustomers(store, BUYERS));
  const site = await store.serve();
  const shop = taamolShop(site, products, nextBuyer);

  const rows = [];
  for (const name of ['listing', 'detail', 'search', 'cart', 'checkout']) {
    await runLoad(shop[name], LOAD);
    await settle(store);
    await store.query('analyze');

    const before = timesOf(site);
    const { count } = await runLoad(shop[name], LOAD);
    await settle(store);
    const spent = Object.entries(timesOf(site)).map(([who, time]) => [who, (time - before[who]) / count]);
    rows.push({ 'Processor, ms each': name, ...Object.fromEntries(spent) });
  }
  printTable(rows);

  await site.stop();
  await store.remove();
}
