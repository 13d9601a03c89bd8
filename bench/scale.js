// The same calls on a store of 10,000 products, requests and messages and on one of 100,000, in turns.
import { printTable } from './rig/figures.js';
import { addHistory } from './rig/history.js';
import { interleave } from './rig/load.js';
import { createStore } from './rig/site.js';
import { readsOf } from './rig/reads.js';

// One client, so that a time is the call's own, and not its wait in a queue.
const LOAD = { clients: 1, seconds: 2, rounds: 5 };

async function open(size) {
  const store = await createStore();
  const history = await addHistory(store, size);
  const site = await store.serve();
  return { store, site, reads: readsOf(site, history) };
}

export default async function scale() {
  const [small, large] = [await open(10_000), await open(100_000)];

  const rows = [];
  for (const name of Object.keys(small.reads)) {
    const { before, after } = await interleave({ before: small.reads[name], after: large.reads[name] }, LOAD);
    rows.push({ 'p95, ms': name, 'At 10,000': before.p95, 'At 100,000': after.p95, Times: after.p95 / before.p95 });
  }
  printTable(rows);

  for (const { site, store } of [small, large]) {
    await site.stop();
    await store.remove();
  }
}
