// A worker's profile on a store of 20,000 workers and 500,000 jobs, each with its arrival, and half of them rated.
import assert from 'node:assert/strict';
import { addCountry } from './rig/country.js';
import { median, percentile, printTable } from './rig/figures.js';
import { createStore } from './rig/site.js';

const WORKERS = 20_000;
/** Seven in ten become jobs. */
const REQUESTS = 715_000;
/** The jobs of each measured worker. Half of their customers have had two. */
const JOB_COUNTS = [30, 300, 3000];
const CALLS = { warmUp: 10, timed: 60 };

async function timesOf(site, path) {
  const times = [];
  for (let call = 0; call < CALLS.warmUp + CALLS.timed; call += 1) {
    const start = performance.now();
    const answer = await fetch(site.url + path);
    await answer.text();
    assert.equal(answer.status, 200);
    if (call >= CALLS.warmUp) times.push(performance.now() - start);
  }
  return times;
}

/** Takes jobs from all over the table, as years of work would lie. */
async function giveJobs(store, worker, count, offset) {
  await store.query(
    `with taken as (
      select id, customer_id, row_number() over (order by id) as turn from jobs where id % 150 = $3 order by id limit $2)
    update jobs set worker_id = $1, customer_id = first.customer_id, extras_total = case when taken.turn % 5 = 0 then 5000 else 0 end
    from taken join taken first on first.turn = 1 + (taken.turn - 1) % ($2 * 2 / 3)
    where jobs.id = taken.id`,
    [worker.id, count, offset],
  );
}

export default async function facts() {
  const store = await createStore();
  const { workers } = await addCountry(store, WORKERS, { requestCount: REQUESTS, openShare: 0 });
  const [spare, ...measured] = workers.filter(({ isActive }) => isActive).slice(0, JOB_COUNTS.length + 1);
  await store.query('update jobs set worker_id = $2 where worker_id = any($1::uuid[])', [
    measured.map(({ id }) => id),
    spare.id,
  ]);
  for (const [index, count] of JOB_COUNTS.entries()) await giveJobs(store, measured[index], count, index);
  // Every tenth arrival is 40 minutes late.
  await store.query(`insert into request_events (request_id, job_id, kind, mover, starts_at, at)
    select request_id, id, step.kind, 'bookedWorker', ended_at, ended_at + (step.minutes + case when id / 150 % 10 = 0 then 40 else 0 end) * interval '1 minute'
    from jobs, (values ('arrivedWithCode', 0), ('finished', 60)) step (kind, minutes) order by id, step.minutes`);
  await store.query(`insert into reviews (job_id, customer_id, worker_id, rating, comment, tags, created_at)
    select id, customer_id, worker_id, 3 + id % 3, 'شغل نضيف', '{onTime}', ended_at from jobs where id / 150 % 2 = 0`);
  const site = await store.serve();

  const rows = [];
  for (const [index, Jobs] of JOB_COUNTS.entries()) {
    const { id } = measured[index];
    const { facts: found } = await site.call(`/api/workers/${id}/facts`);
    assert.deepEqual(found.arrivedOnTime, { count: Jobs * 0.9, total: Jobs });
    assert.deepEqual(found.keptToPrice, { count: Jobs * 0.8, total: Jobs });
    const paths = {
      Facts: `/api/workers/${id}/facts`,
      Ratings: `/api/workers/${id}/ratings?pageSize=8`,
      'Served page': `/workers/${id}`,
    };
    for (const [Call, path] of Object.entries(paths)) {
      const times = await timesOf(site, path);
      rows.push({ Jobs, Call, 'Median, ms': median(times), 'p95, ms': percentile(times, 95) });
    }
  }
  printTable(rows);

  await site.stop();
  await store.remove();
}
