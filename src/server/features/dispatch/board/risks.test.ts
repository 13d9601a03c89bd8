import { beforeEach, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { slotsForEachTest } from '../../../testing/merchant/delivery-slots.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const { schedule } = slotsForEachTest(site);
let customer;

// By then, whatever an earlier test left at risk has run out.
beforeEach(async () => {
  await site.pass(5 * DAY);
  site.setClock(site.timeIn(1, '08:00'));
  customer = await site.customer({ displayName: 'نهى سمير' });
});

const list = async (query = '') => (await site.asAdmin(`GET /api/admin/board/risks?${query}`)).items;
const risksOf = async ({ id }) => (await list()).filter(({ requestId }) => requestId === id);
const causesOf = async (job) => (await risksOf(job)).map(({ kind, cause }) => cause ?? kind);
const assign = ({ id }, worker) => site.asAdmin(`POST /api/admin/requests/${id}/assign`, { workerId: worker.id });
const today = (preferredTime) => ({ serviceDate: site.dayIn(0), preferredTime });
const goTo = (time, days = 0) => site.setClock(site.timeIn(days, time));

test('a request is at risk after 20 minutes with no offer, with its reason and a worker, until one comes', async () => {
  const worker = await site.worker({ city: 'Qena' });
  const job = await site.post(customer, { city: 'Qena' });
  await site.pass(19 * MINUTE);
  expect(await risksOf(job)).toEqual([]);

  await site.pass(MINUTE);
  expect(await risksOf(job)).toMatchObject([
    { kind: 'noOffer', reason: { kind: 'unanswered', told: 1 }, suggested: { workerId: worker.id } },
  ]);
  await job.offer(worker);
  expect(await risksOf(job)).toEqual([]);
});

test('an urgent call is at risk until it is taken', async () => {
  const district = await site.district('Hurghada');
  const [passing, other] = [await site.availableWorker(district), await site.worker()];
  await other.call('PUT /api/Account/reach', { districtId: district.id, radiusKm: 5 });
  const call = await site.callUrgently(customer, district);
  await call.move(passing, 'decline');
  expect(await risksOf(call)).toMatchObject([
    {
      kind: 'urgentCall',
      hasEnded: false,
      customer: { name: 'نهى سمير' },
      reason: { kind: 'allDeclined', declined: 1 },
      suggested: { workerId: other.id },
    },
  ]);

  await assign(call, other);
  expect(await risksOf(call)).toMatchObject([
    { kind: 'urgentCall', assignment: { status: 'waiting' }, suggested: null },
  ]);
  await call.move(other, 'confirm', { etaMinutes: 20 });
  expect(await risksOf(call)).toEqual([]);
});

test('a call that ran out stays for two hours, unless its customer asks again', async () => {
  const district = await site.district('Luxor');
  await site.availableWorker(district);
  const [left, repeated] = [
    await site.callUrgently(customer, district),
    await site.callUrgently(await site.customer(), district),
  ];
  await site.pass(30 * MINUTE);
  expect(await risksOf(left)).toMatchObject([{ kind: 'urgentCall', hasEnded: true }]);
  await site.post(customer);
  expect([await causesOf(left), await causesOf(repeated)]).toEqual([[], ['urgentCall']]);
  await site.pass(2 * HOUR);
  expect(await causesOf(repeated)).toEqual([]);
});

test('a worker is late ten minutes after being due, though nobody has said so', async () => {
  const worker = await site.worker({ displayName: 'أشرف نبيل' });
  const job = await site.book(customer, worker, today('10:00'));
  goTo('10:09');
  expect(await causesOf(job)).toEqual([]);
  goTo('10:10');
  expect(await risksOf(job)).toMatchObject([
    { kind: 'workerLate', cause: 'notSetOff', since: site.timeIn(0, '10:00'), worker: { name: 'أشرف نبيل' } },
  ]);

  await job.move(worker, 'on-the-way', { etaMinutes: 20 });
  expect(await causesOf(job)).toEqual([]);
  goTo('11:00');
  const causes = await causesOf(job);
  for (const [by, move] of [
    [customer, 'worker-late'],
    [customer, 'worker-absent'],
    [worker, 'arrived'],
  ]) {
    await job.move(by, move);
    causes.push(...(await causesOf(job)));
  }
  expect(causes).toEqual(['notArrived', 'reportedLate', 'reportedAbsent']);
});

test('a worker who is held up or has promised a later time is late, and one at a closed door is not', async () => {
  const worker = await site.worker();
  const [first, next] = [
    await site.book(customer, worker, today('10:00')),
    await site.book(customer, worker, today('13:00')),
  ];
  goTo('10:20');
  await first.move(worker, 'nobody-home');
  expect(await causesOf(first)).toEqual([]);

  await first.move(worker, 'arrived');
  goTo('13:15');
  expect(await causesOf(next)).toEqual(['atAnotherVisit']);
  await next.move(worker, 'running-late', { arrivesAt: site.timeIn(0, '14:00') });
  expect(await risksOf(next)).toMatchObject([{ cause: 'promisedLater', since: site.timeIn(0, '14:00') }]);
  goTo('02:00', 1);
  expect(await causesOf(next)).toEqual([]);
});

test.each([
  ['nobody-home', {}],
  ['on-the-way', { etaMinutes: 30 }],
])('a worker whom the customer reports absent stays at risk after "%s"', async (move, body) => {
  const worker = await site.worker();
  const job = await site.book(customer, worker, today('10:00'));
  goTo('10:30');
  await job.move(customer, 'worker-absent');
  await job.move(worker, move, body);
  expect(await causesOf(job)).toEqual(['reportedAbsent']);
});

test('a menu job that lost its worker is at risk', async () => {
  const worker = await site.bookableWorker();
  const job = await site.bookFromMenu(customer, await site.menuItem({ picture: 'tap' }), { workerId: worker.id });
  expect(await risksOf(job)).toEqual([]);
  await job.move(worker, 'give-up', { reason: 'ظرف طارئ' });
  expect(await risksOf(job)).toMatchObject([{ kind: 'lostWorker', picture: 'tap' }]);
  await job.move(customer, 'cancel', { reason: 'اتصلّح' });
  expect(await risksOf(job)).toEqual([]);
});

test('an assignment is at risk when it is declined or its answer is overdue', async () => {
  const [declining, silent] = [await site.worker({ displayName: 'طارق عادل' }), await site.worker()];
  const job = await site.post(customer);
  await assign(job, declining);
  expect(await risksOf(job)).toEqual([]);
  await job.move(declining, 'decline');
  expect(await risksOf(job)).toMatchObject([
    { kind: 'assignment', assignment: { status: 'declined', name: 'طارق عادل' } },
  ]);

  await assign(job, silent);
  await site.pass(3 * HOUR);
  expect(await risksOf(job)).toMatchObject([{ kind: 'assignment', assignment: { status: 'overdue' } }]);
  await job.move(silent, 'decline');
  await job.accept(await job.offer(await site.worker()));
  expect(await risksOf(job)).toEqual([]);
});

async function bookWithMaterials(when, terms = {}) {
  const [worker, valve, job] = [await site.worker(), await site.product(), await site.post(customer, when)];
  const offer = await job.offer(worker, 300, { materials: [{ productId: valve.id, quantity: 1 }] });
  const { orderId } = await job.accept(offer, { materialProductIds: [valve.id], ...terms });
  return { ...job, orderId };
}

test('materials are at risk when their slot ends after the visit starts, or has passed', async () => {
  const tooLate = await bookWithMaterials(today('11:00'));
  const inTime = await bookWithMaterials({ serviceDate: site.dayIn(3), preferredTime: '10:00' });
  expect(await risksOf(tooLate)).toMatchObject([
    { kind: 'materials', cause: 'slotAfterVisit', orderId: tooLate.orderId },
  ]);
  expect(await causesOf(inTime)).toEqual([]);
  goTo('11:30');
  expect(await causesOf(tooLate)).toEqual(['notSetOff', 'slotAfterVisit']);
  await tooLate.move(customer, 'complete');
  expect(await causesOf(tooLate)).toEqual([]);

  goTo('23:00', 2);
  expect(await causesOf(inTime)).toEqual(['slotMissed']);
  for (const move of ['ship', 'deliver']) await site.asAdmin(`POST /api/admin/orders/${inTime.orderId}/${move}`);
  expect(await causesOf(inTime)).toEqual([]);
});

test('materials with no slot are at risk from three hours before the visit', async () => {
  await schedule({ dayParts: [] });
  await site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'shop@instapay' });
  const cash = await bookWithMaterials(today('12:00'));
  const transfer = await bookWithMaterials(today('12:00'), { orderPaymentMethod: 'bankTransfer' });
  expect(await list()).toEqual([]);
  goTo('09:00');
  expect([await causesOf(cash), await causesOf(transfer)]).toEqual([['notDelivered'], ['unpaid']]);
});

test("the most pressing come first, the filters narrow them, and the console's menu counts them all", async () => {
  const district = await site.district('Aswan');
  await site.availableWorker(district);
  const later = await site.post(customer, { serviceDate: site.dayIn(4) });
  const sooner = await site.post(customer, { serviceDate: site.dayIn(1), serviceName: 'Painter' });
  const silent = await site.book(customer, await site.worker(), today('10:00'));
  const reported = await site.book(customer, await site.worker(), today('09:30'));
  goTo('10:30');
  await reported.move(customer, 'worker-late');
  const call = await site.callUrgently(customer, district);
  const idsOf = async (query) => (await list(query)).map(({ requestId }) => requestId);

  expect(await idsOf()).toEqual([call.id, reported.id, silent.id, sooner.id, later.id]);
  expect(await idsOf('pageSize=2&page=2')).toEqual([silent.id, sooner.id]);
  expect(await idsOf('city=Aswan')).toEqual([call.id]);
  expect(await idsOf('serviceId=1')).not.toContain(sooner.id);
  expect((await site.asAdmin('GET /api/admin/attention')).atRisk).toBe(5);
});
