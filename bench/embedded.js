// The embedded database, on the scale benchmark's two stores.
import { printTable, shown } from './rig/figures.js';
import { addHistory } from './rig/history.js';
import { interleave } from './rig/load.js';
import { addCustomers } from './rig/people.js';
import { readsOf } from './rig/reads.js';
import { createStore } from './rig/site.js';
import { oneByOne } from './shops/checks.js';
import { taamolShop } from './shops/taamol.js';

const BUYERS = 10_000;
const LOAD = { clients: 16, seconds: 1, rounds: 3 };

async function measure(size) {
  const store = await createStore({ isEmbedded: true });
  const history = await addHistory(store, size);
  const nextBuyer = oneByOne(await addCustomers(store, BUYERS));

  // The server does this every ten minutes, and answers nothing meanwhile. The first run is not timed, since it also
  // has all the new rows to process.
  await store.query('vacuum analyze');
  const before = performance.now();
  await store.query('vacuum analyze');
  const upkeep = performance.now() - before;

  const site = await store.serve();
  const ready = performance.now() - site.startedAt;
  const { detail, cart, checkout } = taamolShop(site, history.products, nextBuyer);
  const rates = {
    ...(await interleave({ ...readsOf(site, history), 'Product detail': detail, 'Add to cart': cart }, LOAD)),
    // Last, since the tasks that orders queue would slow whatever came next.
    ...(await interleave({ 'Whole checkout': checkout }, LOAD)),
  };
  const memory = await site.memory();
  await site.stop();
  await store.remove();

  return {
    ...Object.fromEntries(Object.entries(rates).map(([name, { perSecond }]) => [name, `${shown(perSecond)} a second`])),
    Start: `${shown(ready / 1000)} s`,
    'Memory after the load': `${shown(memory)} MB`,
    'Pause for upkeep': `${shown(upkeep / 1000)} s`,
  };
}

export default async function embedded() {
  const [small, large] = [await measure(10_000), await measure(100_000)];
  printTable(
    Object.keys(small).map((name) => ({ Embedded: name, 'At 10,000': small[name], 'At 100,000': large[name] })),
  );
}
