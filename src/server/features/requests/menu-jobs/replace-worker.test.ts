import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { workersForEachTest } from '../../../testing/hiring/menu-jobs.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const newWorker = workersForEachTest(site);
const why = { reason: 'ظرف' };
let admin, item, part;

beforeAll(async () => {
  [admin, part] = [await site.admin(), await site.product()];
  item = await site.menuItem({ warrantyDays: 14, parts: [{ productId: part.id, quantity: 1 }] });
});

async function booked({ isNamed = false } = {}) {
  const [customer, first] = [await site.customer(), await newWorker()];
  const more = { workerId: isNamed ? first.id : undefined, parts: { materialProductIds: [part.id] } };
  const job = await site.bookFromMenu(customer, item, more);
  return { customer, first, job, order: () => admin.call(`GET /api/orders/${job.booked.orderId}`) };
}

test('a job that is given up goes to another free worker, at its price and with its parts', async () => {
  const { customer, first, job, order } = await booked();
  const second = await newWorker();
  await job.move(first, 'give-up', why);

  const now = await job.view();
  expect(now).toMatchObject({
    status: 'waitingForExecution',
    workerId: second.id,
    price: 250,
    startsAt: job.booked.startsAt,
    orderId: job.booked.orderId,
    bill: { warrantyDays: 14 },
  });
  expect(now.doorCode).not.toBe(job.booked.doorCode);
  expect(await order()).toMatchObject({ hold: null, neededBy: now.startsAt });
  expect(await customer.notices(job.link)).toEqual(['menuWorkerReplaced', 'menuJobBooked']);
  expect(await customer.notices()).not.toContain('orderStranded');
  expect(await second.notices(job.link)).toEqual(['menuJobGiven']);
  expect(await admin.notices(`/admin/requests/${job.id}`)).toEqual([]);

  // The first worker is free again, and is not given it again.
  await job.move(second, 'give-up', why);
  expect((await job.view()).status).toBe('pending');
  expect(await job.refusal(customer, 'move', { startsAt: now.startsAt, workerId: first.id })).toBe('slot.taken');
});

test('a suspended worker is replaced too, at a time that a proposal has put off the half hour', async () => {
  const { customer, first, job } = await booked();
  await job.move(first, 'propose-date', { serviceDate: site.dayIn(3), preferredTime: '11:15' });
  await job.move(customer, 'answer-date', { agree: true });
  const second = await newWorker();
  await site.suspend(first);
  await site.settle();
  expect(await job.view()).toMatchObject({ workerId: second.id, startsAt: site.timeIn(3, '11:15') });
});

test("a worker who was chosen by name is replaced only with the customer's yes", async () => {
  const { customer, first, job, order } = await booked({ isNamed: true });
  const [second, { startsAt }] = [await newWorker(), job.booked];
  await job.move(first, 'give-up', why);

  expect(await job.view()).toMatchObject({ status: 'pending', worker: null });
  expect((await customer.notices(job.link))[0]).toBe('menuChooseWorker');
  expect(await second.notices(job.link)).toEqual([]);
  expect((await order()).hold).toBe('choice');
  expect(await customer.call(`GET ${job.path}/slots/workers?startsAt=${startsAt}`)).toMatchObject([{ id: second.id }]);

  expect(await job.move(customer, 'move', { startsAt })).toMatchObject({ workerId: second.id, price: 250 });
  expect(await order()).toMatchObject({ hold: null, neededBy: startsAt });
});

test('that yes can be for a time that a proposal has put off the half hour', async () => {
  const { customer, first, job } = await booked({ isNamed: true });
  await job.move(first, 'propose-date', { serviceDate: site.dayIn(3), preferredTime: '11:15' });
  const { startsAt } = await job.move(customer, 'answer-date', { agree: true });
  const second = await newWorker();
  await job.move(first, 'give-up', why);

  expect((await customer.call(`GET ${job.path}/slots?date=${site.dayIn(3)}`)).slots).toContainEqual({
    startsAt,
    isSameWorker: false,
  });
  expect(await job.refusal(customer, 'move', { startsAt: site.timeIn(3, '12:15') })).toBe('input.invalid');
  expect(await job.move(customer, 'move', { startsAt })).toMatchObject({ workerId: second.id, startsAt });
});

test('with nobody free, the customer and the operator are told, and it is no open request', async () => {
  const { customer, first, job } = await booked();
  const other = await newWorker({ hours: { daysOff: [site.dayIn(3)] } });
  await job.move(first, 'give-up', why);

  expect((await customer.notices(job.link))[0]).toBe('menuNobodyFree');
  expect(await admin.notices(`/admin/requests/${job.id}`)).toEqual(['menuJobStranded']);
  const stranded = (await admin.call('GET /api/admin/requests?show=stranded')).items.map(({ id }) => id);
  expect(stranded).toContain(job.id);
  expect(await admin.call('GET /api/admin/attention')).toMatchObject({
    strandedBookings: stranded.length,
    unansweredRequests: 0,
  });

  expect(await other.notices(job.link)).toEqual([]);
  for (const worker of [first, other]) {
    expect((await worker.call('GET /api/requests')).items).toEqual([]);
    expect((await worker.send(`POST ${job.path}/offers`, { message: 'أنا', price: 200 })).statusCode).toBe(404);
  }
  expect((await other.send(`GET ${job.path}`)).statusCode).toBe(404);
  expect((await customer.send(`PATCH ${job.path}`, { price: 10 })).code).toBe('request.wrongState');
  expect((await customer.send(`PUT ${job.path}`, site.requestForm())).code).toBe('request.wrongState');

  const again = await job.move(customer, 'move', { startsAt: site.timeIn(4, '10:00') });
  expect(again).toMatchObject({ status: 'waitingForExecution', workerId: other.id, price: 250 });
});

test('the customer may instead open it to offers, which the first worker does not see', async () => {
  const { customer, first, job } = await booked();
  await job.move(first, 'give-up', why);
  const other = await site.worker();

  const opened = await job.move(customer, 'open-to-all');
  expect(opened).toMatchObject({ kind: 'offers', items: [], description: 'تغيير محبس', price: 250 });
  expect(await other.notices(job.link)).toEqual(['requestMatches']);
  expect(await first.notices(job.link)).toEqual(['menuJobGiven']);
  expect(await job.accept(await job.offer(other, 320))).toMatchObject({ workerId: other.id, price: 320 });
});

test('or cancel it; and one that is left alone closes, and cannot be reposted', async () => {
  const cancelled = await booked();
  await cancelled.job.move(cancelled.first, 'give-up', why);
  expect((await cancelled.job.move(cancelled.customer, 'cancel', why)).status).toBe('cancelled');
  await cancelled.first.call('PUT /api/Account/hours', { takesMenuJobs: false });

  const { customer, first, job } = await booked();
  await job.move(first, 'give-up', why);
  await site.pass(5 * DAY);
  expect((await job.view()).status).toBe('expired');
  expect((await customer.notices(job.link))[0]).toBe('menuJobLapsed');
  expect(await job.refusal(customer, 'repost')).toBe('request.wrongState');
});

test('cancelling a booked job asks about its parts, and frees the time', async () => {
  const { customer, first, job, order } = await booked();
  await job.move(customer, 'cancel', why);
  expect((await order()).hold).toBe('choice');
  expect((await site.bookFromMenu(customer, item)).booked.workerId).toBe(first.id);
});
