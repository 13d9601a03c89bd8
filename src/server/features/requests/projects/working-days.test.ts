import { beforeAll, expect, test } from 'vitest';
import { cairoDay, DAY } from '../../../../contract/rules/cairo-time.ts';
import { weekdayOf } from '../../../../contract/rules/week.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer, item, maadi, painting;

beforeAll(async () => {
  [customer, item, maadi] = [await site.customer(), await site.menuItem(), await site.district('Maadi')];
  painting = (await (await site.project(customer)).view()).serviceId;
});

/** A plumber who takes menu jobs every day, and paints too. */
async function bookablePainter(hours?) {
  const worker = await site.bookableWorker({ hours });
  await worker.call('PATCH /api/Account/work', { serviceIds: [item.serviceId, painting] });
  return worker;
}

/** Of the next 16 days, counted from today, those on which the worker has no free time. */
async function blockedDays(worker) {
  const slots = await site.slots(item, maadi, { workerId: worker.id, date: site.dayIn(1), days: 16 });
  const free = new Set(slots.map((startsAt) => cairoDay(new Date(startsAt))));
  return Array.from({ length: 16 }, (_, index) => index + 1).filter((days) => !free.has(site.dayIn(days)));
}

const daysOf = ({ visits }) => visits.map(({ startsAt }) => cairoDay(new Date(startsAt)));

test('an accepted quote takes its days off the menu, an extra adds to them, and stopping frees them', async () => {
  const worker = await bookablePainter();
  const job = await site.bookProject(customer, worker, { amounts: [500, 500] });
  expect(await blockedDays(worker)).toEqual([3, 4, 5, 6]);
  const { visits, startsAt } = await job.view();
  expect(visits.map(({ isFurtherDay }) => isFurtherDay)).toEqual([false, true, true, true]);
  expect([startsAt, visits[3].endsAt]).toEqual([site.timeIn(3, '09:00'), site.timeIn(6, '18:00')]);

  await site.bookFromMenu(customer, item, { workerId: worker.id, startsAt: site.timeIn(8, '10:00') });
  const { bill } = await job.move(worker, 'extras', { reason: 'رطوبة', days: 2 });
  expect(await blockedDays(worker)).toEqual([3, 4, 5, 6]);
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`);
  expect(await blockedDays(worker)).toEqual([3, 4, 5, 6, 7, 9]);

  await job.finishStage(0);
  expect((await job.stop()).visits).toHaveLength(1);
  expect(await blockedDays(worker)).toEqual([]);
});

test('a worker without hours works from Saturday to Thursday, unless a stage names only a Friday', async () => {
  const [worker, job] = [await site.painter(), await site.project(customer)];
  const friday = [2, 3, 4, 5, 6, 7, 8].find((days) => weekdayOf(site.dayIn(days)) === 5);
  const stage = (from, to) => ({ title: 'دهان', amount: 100, from: site.dayIn(from), to: site.dayIn(to) });
  const stages = [stage(friday - 1, friday + 1), stage(friday + 1, friday + 1), stage(friday + 7, friday + 7)];
  const booked = await job.accept(await job.offer(worker, 300, { stages }));
  expect(daysOf(booked)).toEqual([friday - 1, friday + 1, friday + 7].map(site.dayIn));
});

test('firm work on one of its days stops a quote, and its worker is asked for other days', async () => {
  const worker = await bookablePainter();
  const [job, other] = [await site.project(customer), await site.project(customer)];
  const quote = await job.offer(worker, undefined, site.quoteOf());
  await site.bookProject(customer, worker, { amounts: [100], startsIn: 10 });

  expect((await job.offers())[0].needsNewTime).toBe(true);
  expect((await worker.notices(job.link))[0]).toBe('offerTimeGone');
  const accepted = await customer.send(`POST /api/offers/${quote.id}/accept`, { price: 12_000, paymentMethod: 'cash' });
  expect(accepted.code).toBe('quote.daysGone');
  const sent = await worker.send(`POST ${other.path}/offers`, site.quoteOf());
  expect(sent).toMatchObject({
    code: 'quote.daysTaken',
    message: expect.stringContaining(`${+site.dayIn(10).slice(8)} `),
  });
});

test('a day that has an ordinary visit is booked around it', async () => {
  const worker = await bookablePainter();
  await site.book(customer, worker, { serviceDate: site.dayIn(4), preferredTime: '12:00' });
  const { visits } = await (await site.bookProject(customer, worker, { amounts: [100] })).view();
  expect(visits.slice(1)).toMatchObject([
    { startsAt: site.timeIn(4, '09:00'), endsAt: site.timeIn(4, '12:00') },
    { startsAt: site.timeIn(4, '14:00'), endsAt: site.timeIn(4, '18:00') },
  ]);
});

test('a new start moves every stage and day, until the work has begun', async () => {
  const worker = await bookablePainter();
  const job = await site.bookProject(customer, worker, { amounts: [500, 500] });
  const { bill } = await job.move(worker, 'extras', { reason: 'يوم كمان', days: 1 });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`);

  await site.bookFromMenu(customer, item, { workerId: worker.id, startsAt: site.timeIn(14, '10:00') });
  expect(await job.refusal(customer, 'propose-date', { serviceDate: site.dayIn(12), preferredTime: '11:00' })).toBe(
    'slot.taken',
  );
  await job.move(customer, 'propose-date', { serviceDate: site.dayIn(5), preferredTime: '11:00' });
  const moved = await job.move(worker, 'answer-date', { agree: true });
  expect(moved.stages).toMatchObject([5, 7].map((days) => ({ from: site.dayIn(days), to: site.dayIn(days + 1) })));
  expect(moved.visits[0]).toMatchObject({ startsAt: site.timeIn(5, '11:00'), endsAt: site.timeIn(5, '18:00') });
  expect(daysOf(moved)).toEqual([5, 6, 7, 8, 9].map(site.dayIn));

  await job.move(worker, 'arrived');
  const later = { serviceDate: site.dayIn(9), preferredTime: '11:00' };
  expect(await job.refusal(customer, 'propose-date', later)).toBe('project.begun');
});

test("a project under way is on the worker's day and the board, and is neither late nor overdue", async () => {
  const [owner, worker, admin] = [await site.customer(), await bookablePainter(), await site.admin()];
  const job = await site.bookProject(owner, worker, { amounts: [700, 500], startsIn: 1 });
  await site.pass(Date.parse(site.timeIn(1, '09:00')) - site.now().getTime());
  await job.move(worker, 'arrived');
  expect(await worker.call('GET /api/agenda/day')).toMatchObject({ total: 0, visits: [{ isFurtherDay: false }] });

  await site.pass(DAY + DAY / 12);
  expect(await worker.call('GET /api/agenda/day')).toMatchObject({
    total: 700,
    visits: [{ isFurtherDay: true, isDone: false, request: { id: job.id } }],
    overdue: [],
  });
  expect(await owner.call('GET /api/agenda')).toMatchObject({
    nextVisit: null,
    waiting: [],
    projects: [{ id: job.id }],
  });
  const { items } = await admin.call('GET /api/admin/board?pageSize=100');
  expect(items.find(({ id }) => id === worker.id).visits).toMatchObject([{ state: 'booked' }]);
});
