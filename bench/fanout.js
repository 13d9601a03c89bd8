// A customer posts a request that matches 5 workers, and one that matches 5,000, in turns.
import assert from 'node:assert/strict';
import { addDays, cairoDay } from '../dist/contract/rules/cairo-time.js';
import { paths } from '../dist/contract/rules/paths.js';
import { median, printTable } from './rig/figures.js';
import { settle } from './rig/tasks.js';
import { addCustomers, addWorkers } from './rig/people.js';
import { createStore } from './rig/site.js';

const ROUNDS = 5;
const WARM_UP_POSTS = 200;

const form = {
  userName: 'نور عبد الله',
  phone: '01012345678',
  area: 'وسط البلد',
  serviceName: 'plumber',
  price: 300,
  minRating: 0,
  maxRating: 5,
  serviceDate: addDays(cairoDay(new Date()), 3),
  preferredTime: '10:00',
  description: 'الحنفية بتنقّط من امبارح ومحتاجة تتغيّر',
};

export default async function fanout() {
  const store = await createStore();
  const [{ token }] = await addCustomers(store, 1);
  const places = [
    { city: 'EG-GH', workers: 5, runs: [] },
    { city: 'EG-C', workers: 5000, runs: [] },
  ];
  for (const { city, workers } of places) await addWorkers(store, workers, () => ({ city, serviceId: 1 }));
  const site = await store.serve();
  const post = (city) => site.call('/api/requests', { token, body: { ...form, city } });

  async function measure({ city, workers }) {
    const [mailsBefore, start] = [site.mailCount(), performance.now()];
    const { id } = await post(city);
    const answer = performance.now() - start;
    await settle(store);
    const allTold = performance.now() - start;

    const notified = await store.query('select distinct user_id from notifications where link = $1', [
      paths.request(id),
    ]);
    assert.deepEqual([notified.length, site.mailCount() - mailsBefore], [workers, workers]);
    return { answer, allTold };
  }

  for (let index = 0; index < WARM_UP_POSTS; index++) await post(places[0].city);
  await settle(store);
  for (let round = 0; round < ROUNDS; round++) {
    for (const place of places) place.runs.push(await measure(place));
  }
  printTable(
    places.map(({ workers, runs }) => ({
      'Workers who match': workers,
      "The customer's answer, ms": median(runs.map(({ answer }) => answer)),
      'All notified and mailed, s': median(runs.map(({ allTold }) => allTold / 1000)),
    })),
  );

  await site.stop();
  await store.remove();
}
