// The day board, its risks, the console's counts and the report of demand, on a store of half a million jobs.
import assert from 'node:assert/strict';
import { addCountry, matches } from './rig/country.js';
import { median, printTable } from './rig/figures.js';
import { admin, createStore } from './rig/site.js';

/** The country then has a year of 725,000 requests, of which seven in ten became jobs. */
const WORKERS = 29_000;
const RUNS = 9;

/** Each call's path, and a check of its answer. */
function callsFor(workers, districts) {
  const hasFullPage = ({ items, pageSize }) => items.length === pageSize;
  const all = (holds) => (page) => hasFullPage(page) && page.items.every(holds);
  const supplyOf = ({ serviceId, city, districtId }) => {
    const request = { serviceId, city, district: districts.find(({ id }) => id === districtId), minRating: 0 };
    return workers.filter((worker) => matches(worker, request)).length;
  };
  return {
    'The board': ['board', all(({ visits }) => visits.length > 0)],
    "The board of Cairo's plumbers": ['board?serviceId=1&city=Cairo', all(({ visits }) => visits.length > 0)],
    'A search that every worker matches': ['board?q=نور', all(({ name }) => name.includes('نور'))],
    'Five late workers at risk': ['board/risks?pageSize=5', all(({ cause }) => cause)],
    'Five with no offer, each with its reason': ['board/risks?pageSize=5&page=100', all(({ reason }) => reason)],
    "The console's counts": ['attention', ({ atRisk }) => atRisk > 0],
    'Demand, over 30 days': ['demand', all((row) => row.workers === supplyOf(row))],
  };
}

/** Opens the jobs of the last hours and of the time to come, so that some of their workers are late. */
function openLatestJobs(store) {
  return store.query(
    `with opened as (update jobs set status = 'open', ended_at = null where ended_at > now() - interval '3 hours' returning id)
    update visits set progress = 'booked', holds_time = true where job_id in (select id from opened)`,
  );
}

export default async function board() {
  const store = await createStore();
  const { workers } = await addCountry(store, WORKERS);
  const calls = callsFor(workers, await store.query('select id, lat, long from districts'));
  await openLatestJobs(store);
  const site = await store.serve();
  const { token } = await site.call('/api/Account/login', { body: admin });
  printTable(await store.query('select count(*) as "Jobs" from jobs'));

  const rows = [];
  for (const [name, [path, isRight]] of Object.entries(calls)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      const answer = await site.call(encodeURI(`/api/admin/${String(path)}`), { token });
      times.push(performance.now() - start);
      assert.ok(isRight(answer), name);
    }
    rows.push({ Call: name, 'Median, ms': median(times) });
  }
  printTable(rows);
  await site.stop();
  await store.remove();
}
