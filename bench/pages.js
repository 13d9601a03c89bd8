// The public pages as a crawler fetches them, on a store of 50,000 workers and 500,000 jobs, half of them rated.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { anyOf } from './rig/catalogue.js';
import { addCountry } from './rig/country.js';
import { median, percentile, printTable } from './rig/figures.js';
import { createStore } from './rig/site.js';

const WORKERS = 50_000;
/** Seven in ten become jobs. */
const REQUESTS = 715_000;
const CALLS = { warmUp: 10, timed: 60 };

async function measure(site, pathOf, expected) {
  const [times, sizes] = [[], []];
  for (let call = 0; call < CALLS.warmUp + CALLS.timed; call += 1) {
    const path = pathOf();
    const start = performance.now();
    const text = await (await fetch(site.url + path)).text();
    if (call >= CALLS.warmUp) times.push(performance.now() - start);
    assert.ok(text.includes(expected), `${path} lacks ${expected}`);
    sizes.push(gzipSync(text).length / 1000);
  }
  return { 'Median, ms': median(times), 'p95, ms': percentile(times, 95), 'Gzipped, kB': median(sizes) };
}

export default async function pages() {
  const store = await createStore();
  const { workers } = await addCountry(store, WORKERS, { requestCount: REQUESTS, openShare: 0 });
  await store.query(`insert into reviews (job_id, customer_id, worker_id, rating, comment, created_at)
    select id, customer_id, worker_id, 3 + id % 3, 'شغل نضيف', ended_at from jobs where id % 2 = 0`);
  const site = await store.serve();

  const listed = workers.filter(({ isActive }) => isActive);
  const { districts } = await site.call('/api/trade-pages/plumber');
  const workerLink = '<a href="/workers/';
  const reads = {
    'The landing page': [() => '/', workerLink],
    Plumbers: [() => '/services/plumber', workerLink],
    'Plumbers in Nasr City': [() => '/services/plumber/nasr-city', workerLink],
    'Plumbers in any district': [() => `/services/plumber/${anyOf(districts).slug}`, workerLink],
    'A worker': [() => `/workers/${anyOf(listed).id}`, 'HomeAndConstructionBusiness'],
    'A part of the sitemap': [() => '/sitemap.xml?part=2', '/workers/'],
  };
  const rows = [];
  for (const [name, read] of Object.entries(reads)) rows.push({ Page: name, ...(await measure(site, ...read)) });
  printTable(rows);

  await site.stop();
  await store.remove();
}
