// The day board, its risks, the console's counts and the report of demand, on a store of half a million jobs.
import { addCountry } from './rig/country.js';
import { median, printTable } from './rig/figures.js';
import { admin, createStore } from './rig/site.js';

/** The country then has a year of 725,000 requests, of which seven in ten became jobs. */
const WORKERS = 29_000;
const RUNS = 9;

const calls = {
  'The board': '/api/admin/board',
  "The board of Cairo's plumbers": '/api/admin/board?serviceId=1&city=Cairo',
  'A search for a worker': '/api/admin/board?q=حسن',
  'Five risks, with reasons and workers': '/api/admin/board/risks?pageSize=5',
  "The console's counts": '/api/admin/attention',
  'Demand, over 30 days': '/api/admin/demand',
};

/** Opens the jobs of the last hours and of the time to come, so that some of their workers are late. */
function openLatestJobs(store) {
  return store.query(
    `with opened as (update jobs set status = 'open', ended_at = null where ended_at > now() - interval '3 hours' returning id)
    update visits set progress = 'booked', holds_time = true where job_id in (select id from opened)`,
  );
}

export default async function board() {
  const store = await createStore();
  await addCountry(store, WORKERS);
  await openLatestJobs(store);
  const site = await store.serve();
  const { token } = await site.call('/api/Account/login', { body: admin });
  printTable(await store.query('select count(*) as "Jobs" from jobs'));

  const rows = [];
  for (const [name, path] of Object.entries(calls)) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const start = performance.now();
      await site.call(encodeURI(path), { token });
      times.push(performance.now() - start);
    }
    rows.push({ Call: name, 'Median, ms': median(times) });
  }
  printTable(rows);
  await site.stop();
  await store.remove();
}
