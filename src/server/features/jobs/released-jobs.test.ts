// Release 44bafbf kept bookings, and not jobs with visits. The fixture is a backup that it made, with a request in each
// state, beside the answers that it then gave to the customer, two workers and an admin.
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { fixtureOf, restore } from '../../testing/backups.ts';
import { newStore } from '../../testing/databases.ts';
import { openSite } from '../../testing/site.ts';
import { remindOfVisits } from './visits/remind.ts';

const backup = fixtureOf('44bafbf-jobs');
const released = JSON.parse(gunzipSync(readFileSync(backup.replace('.tar.gz', '-answers.json.gz'))).toString());
const steps = [];
let site, customer, first, second, admin;

beforeAll(async () => {
  const settings = await newStore(inject('stores'));
  await restore(backup, settings);
  site = await openSite(settings, { onMigrationStep: (step) => steps.push(step) });
  site.setClock(released.now);
  [customer, first, second, admin] = await Promise.all(
    ['customer@example.com', 'first@example.com', 'second@example.com', released.admin].map((email) =>
      site.logIn(email),
    ),
  );
});
afterAll(() => site.close());

const pathOf = (name) => `/api/requests/${released.requestIds[name]}`;
const view = (name) => customer.call(`GET ${pathOf(name)}`);

test('the upgrade reports each of its steps', () => {
  const own = steps.filter(({ migration }) => migration === '0011-jobs-and-visits');
  expect(own.map(({ number, count }) => `${number}/${count}`)).toEqual(['1/6', '2/6', '3/6', '4/6', '5/6', '6/6']);
  expect(own[0].title).toBe('Turning bookings into jobs');
});

test('every request, offer, bill, order, case and statement reads as it did', async () => {
  // But for one correction: this worker still has the deposit of a job that fell through.
  released.answers[second.email]['/api/Account/deletion'].data.obstacles.splice(1, 0, 'deposit');
  for (const person of [customer, first, second, admin]) {
    const answers = Object.entries(released.answers[person.email]);
    expect(answers.length).toBeGreaterThan(20);
    for (const [path, answer] of answers)
      expect({ [path]: await person.send(`GET ${path}`) }).toMatchObject({ [path]: answer });
  }
});

test('each booking has become a job with one visit of two hours', async () => {
  const { startsAt, visits } = await view('dateProposed');
  const endsAt = new Date(Date.parse(startsAt) + 2 * HOUR).toISOString();
  expect(visits).toEqual([{ id: expect.any(Number), startsAt, endsAt, progress: 'onTheWay', isFurtherDay: false }]);

  const job = await admin.call('GET /api/admin/jobs/1');
  const { description, notes, photos, voiceNote, address, bill } = await view('completed');
  expect(job).toMatchObject({ status: 'completed', description, notes, photos, voiceNote, address, bill });
});

test('a booking that fell through keeps its own worker, time, deposit and order', async () => {
  const { items } = await admin.call('GET /api/admin/cases?status=closed');
  const { jobId } = items.find(({ outcome }) => outcome === 'suspension');
  const current = await view('rebooked');

  expect(await admin.call(`GET /api/admin/jobs/${jobId}`)).toMatchObject({
    status: 'workerRemoved',
    worker: { name: 'وليد حسن' },
    visits: [{ startsAt: '2027-01-09T08:00:00.000Z' }],
    bill: { paid: 100, orders: [{ id: current.orderId, isCarriedOver: false }] },
  });
  expect(current).toMatchObject({
    visits: [{ startsAt: '2027-01-09T17:00:00.000Z' }],
    bill: { paid: 0, orders: [{ isCarriedOver: true }] },
  });
});

test('an open job has a door code, and is reminded of once, unless its time has passed', async () => {
  const { doorCode, startsAt } = await view('rebooked');
  expect([doorCode, (await view('completed')).doorCode]).toEqual([expect.stringMatching(/^\d{4}$/), null]);

  site.setClock(Date.parse(startsAt) - HOUR);
  for (const _sweep of [1, 2]) await remindOfVisits.run(site.context(), {});
  site.setClock(released.now);
  const remindersOf = async (name) =>
    (await customer.notices(`/Offers/${released.requestIds[name]}`)).filter((kind) => kind.startsWith('visit'));
  expect(await Promise.all(['rebooked', 'direct', 'lowerPrice', 'dateProposed'].map(remindersOf))).toEqual([
    ['visitSoon'],
    ['visitReminder'],
    [],
    [],
  ]);
});

test('what was waiting goes on: a proposed date, a rating, and every deadline', async () => {
  const moved = await customer.call(`POST ${pathOf('dateProposed')}/answer-date`, { agree: true });
  expect(moved.visits).toMatchObject([{ startsAt: '2027-01-12T07:00:00.000Z', progress: 'booked' }]);
  expect((await customer.send(`POST ${pathOf('completed')}/rating`, { rating: 1 })).code).toBe('request.alreadyRated');

  const statuses = async () => [(await view('lowerPrice')).status, (await view('finished')).status];
  await site.pass(23 * HOUR);
  expect(await statuses()).toEqual(['waitingForExecution', 'waitingForExecution']);
  await site.pass(HOUR);
  expect(await statuses()).toEqual(['pending', 'waitingForExecution']);
  await site.pass(6 * DAY);
  expect(await view('finished')).toMatchObject({ status: 'completed', worker: { completedJobs: 1 } });
  expect(await second.notices(`/Offers/${released.requestIds.rebooked}`)).toContain('materialsLost');
});
