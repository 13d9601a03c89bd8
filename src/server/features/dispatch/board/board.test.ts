// Each test has a governorate of its own, and asks only about that.
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { everyDay } from '../../../testing/hiring/calendar.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const boardOf = (query) => site.asAdmin(`GET /api/admin/board?${new URLSearchParams(query)}`);
const idsOn = async (query) => (await boardOf(query)).items.map(({ id }) => id);
const at = (city, days, preferredTime) => ({ city, serviceDate: site.dayIn(days), preferredTime });

test('a visit shows on its day with each step, and leaves when it is cancelled', async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ city: 'Luxor' })];
  const job = await site.book(customer, worker, { ...at('Luxor', 1, '10:00'), description: 'تغيير خلاط' });
  const dropped = await site.book(customer, worker, at('Luxor', 1, '15:00'));
  const [day, startsAt, endsAt] = [site.dayIn(1), site.timeIn(1, '10:00'), site.timeIn(1, '12:00')];
  const visits = async () => (await boardOf({ city: 'Luxor', day })).items[0].visits;

  expect(await boardOf({ city: 'Luxor' })).toMatchObject({
    day: site.dayIn(0),
    visitCount: 0,
    items: [{ visits: [] }],
  });
  expect((await boardOf({ city: 'Luxor', day })).visitCount).toBe(2);
  await dropped.move(customer, 'cancel', { reason: 'اتصلّح' });
  expect(await visits()).toMatchObject([
    { requestId: job.id, description: 'تغيير خلاط', startsAt, endsAt, state: 'booked' },
  ]);

  site.setClock(Date.parse(startsAt) + 10 * MINUTE);
  const states = [(await visits())[0].state];
  for (const [by, move, body] of [
    [worker, 'on-the-way', { etaMinutes: 20 }],
    [worker, 'arrived'],
    [worker, 'finished'],
    [customer, 'complete'],
  ]) {
    await job.move(by, move, body);
    states.push((await visits())[0].state);
  }
  expect(states).toEqual(['late', 'onTheWay', 'arrived', 'done', 'done']);
});

test('a visit that runs past midnight is on both days', async () => {
  const worker = await site.worker({ city: 'Qena' });
  await site.book(await site.customer(), worker, at('Qena', 2, '23:00'));
  const counts = [];
  for (const days of [1, 2, 3, 4]) counts.push((await boardOf({ city: 'Qena', day: site.dayIn(days) })).visitCount);
  expect(counts).toEqual([0, 1, 1, 0]);
});

test('an assignment waits on the row of its worker, and the yes makes it a visit', async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ city: 'Suez' })];
  const job = await site.post(customer, at('Suez', 2, '10:00'));
  const visits = async (days = 2) => (await boardOf({ city: 'Suez', day: site.dayIn(days) })).items[0].visits;

  await site.asAdmin(`POST /api/admin/requests/${job.id}/assign`, { workerId: worker.id });
  expect(await visits()).toMatchObject([{ requestId: job.id, state: 'waiting', startsAt: site.timeIn(2, '10:00') }]);
  expect(await visits(3)).toEqual([]);
  await job.move(worker, 'confirm');
  expect(await visits()).toMatchObject([{ requestId: job.id, state: 'booked' }]);
});

test('the late come first and then the busiest, a page at a time, and any worker can be found or put first', async () => {
  const customer = await site.customer();
  const city = 'Aswan';
  const [idle, busy, late] = [
    await site.worker({ city, displayName: 'عبد الله حسن' }),
    await site.worker({ city }),
    await site.worker({ city }),
  ];
  const [painter, outsider] = [await site.worker({ city, serviceName: 'Painter' }), await site.worker()];
  await site.applicant({ city });
  await site.suspend(await site.worker({ city }));
  await site.book(customer, late, at(city, 1, '09:00'));
  for (const time of ['12:00', '16:00']) await site.book(customer, busy, at(city, 1, time));
  const plumbers = { city, serviceId: 1, day: site.dayIn(1) };

  expect(await idsOn(plumbers)).toEqual([busy.id, late.id, idle.id]);
  site.setClock(site.timeIn(1, '09:30'));
  expect(await idsOn(plumbers)).toEqual([late.id, busy.id, idle.id]);
  expect(await boardOf({ ...plumbers, pageSize: 2, page: 2 })).toMatchObject({
    items: [{ id: idle.id }],
    total: 3,
    visitCount: 3,
  });
  expect(await idsOn({ city })).toContain(painter.id);
  expect(await idsOn({ ...plumbers, q: 'حسن عبدالله' })).toEqual([idle.id]);
  expect(await idsOn({ ...plumbers, firstWorkerId: outsider.id })).toEqual([outsider.id, late.id, busy.id, idle.id]);
});

test('hours are empty on a day off, and null for a worker who has set none', async () => {
  const city = 'Sohag';
  const working = await site.bookableWorker({ city, hours: { daysOff: [site.dayIn(3)] } });
  const unset = await site.worker({ city });
  const hoursOf = async (worker, days) =>
    (await boardOf({ city, day: site.dayIn(days) })).items.find(({ id }) => id === worker.id).hours;

  expect(await hoursOf(working, 2)).toEqual([{ startsAt: site.timeIn(2, '09:00'), endsAt: site.timeIn(2, '18:00') }]);
  expect([await hoursOf(working, 3), await hoursOf(unset, 2)]).toEqual([[], null]);
});

test.each([
  ['2027-04-30', 23, '2027-04-30T06:00:00.000Z'],
  ['2027-10-28', 25, '2027-10-28T06:00:00.000Z'],
])("on %s the clocks change, so the day has %i hours, and 09:00 is still Cairo's", async (day, length, nine) => {
  const { id } = await site.bookableWorker({ city: 'Minya', hours: { week: everyDay('09:00', '24:00') } });
  const { startsAt, endsAt, items } = await boardOf({ city: 'Minya', day, firstWorkerId: id });
  expect((Date.parse(endsAt) - Date.parse(startsAt)) / HOUR).toBe(length);
  expect(items[0].hours).toEqual([{ startsAt: nine, endsAt }]);
});
