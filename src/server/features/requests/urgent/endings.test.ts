// Taking a call, and every other way in which one ends.
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays, after, cairoDay, cairoInstant, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';
import { exportParty } from '../personal-data.ts';

const site = siteForFile();

let maadi, customer, one, other, call;
beforeAll(async () => void (maadi = await site.district('Maadi')));

// At 10 pm of a new day, when the earlier tests' switches have lapsed.
beforeEach(async () => {
  site.setClock(cairoInstant(addDays(cairoDay(site.now()), 1), '22:00'));
  await site.pass(0);
  [customer, one, other] = [
    await site.customer(),
    await site.availableWorker(maadi),
    await site.availableWorker(maadi),
  ];
  const photo = await customer.call('POST /api/requests/photos', form({ file: jpeg }));
  call = await site.callUrgently(customer, maadi, { photoIds: [photo.id] });
});

const inMinutes = (minutes) => after(site.now(), minutes * MINUTE).toISOString();
const take = (worker, etaMinutes = 25) => call.move(worker, 'confirm', { etaMinutes });
const latestOf = async (person) => (await person.notices(call.link))[0];

test('the first yes books a visit that is on its way, and the rest are told and learn nothing of it', async () => {
  expect(await take(one, '٢٥')).toMatchObject({ address: '9 شارع النصر', phone: '+201012345678', doorCode: null });
  expect(await call.view()).toMatchObject({
    status: 'waitingForExecution',
    price: 200,
    worker: { id: one.id },
    arrivesAt: inMinutes(25),
    doorCode: expect.stringMatching(/^\d{4}$/),
    visits: [{ startsAt: inMinutes(25), endsAt: inMinutes(145), progress: 'onTheWay' }],
  });
  expect(await customer.notices(call.link)).toEqual(['urgentAccepted']);

  expect([await latestOf(other), await call.rings(other)]).toEqual(['urgentTaken', false]);
  expect(await other.send(`POST ${call.path}/confirm`, { etaMinutes: 5 })).toMatchObject({
    statusCode: 409,
    code: 'urgent.taken',
  });
  expect(await call.view(other)).toMatchObject({
    relation: 'formerWorker',
    customerId: null,
    address: null,
    phone: null,
    worker: null,
    doorCode: null,
  });
  expect((await other.send('POST /api/Chat/start', { receiverId: customer.id })).statusCode).toBe(404);
  // The winner's yes, sent again, changes nothing.
  expect((await take(one, 60)).arrivesAt).toBe(inMinutes(25));
});

test('the taker can still say "on my way", which tells the customer only of a new time', async () => {
  await take(one);
  expect((await call.move(one, 'on-the-way')).arrivesAt).toBe(inMinutes(25));
  expect((await call.move(one, 'on-the-way', { etaMinutes: 10 })).arrivesAt).toBe(inMinutes(10));
  expect(await customer.notices(call.link)).toEqual(['onTheWayWithTime', 'urgentAccepted']);
  await call.move(one, 'arrived');
  expect(await call.refusal(one, 'on-the-way')).toBe('request.wrongState');
});

test('a worker who finishes before the promised arrival is free for the next call', async () => {
  await take(one, 60);
  await site.pass(40 * MINUTE);
  expect(await call.move(one, 'finished')).toMatchObject({
    startsAt: inMinutes(-40),
    visits: [{ startsAt: inMinutes(-40), endsAt: inMinutes(0) }],
  });
  const next = await site.callUrgently(await site.customer(), maadi);
  expect((await next.move(one, 'confirm', { etaMinutes: 10 })).workerId).toBe(one.id);
});

test('without an arrival time the distance gives one, and an impossible one is refused', async () => {
  for (const etaMinutes of [0, 181, 'soon'])
    expect((await one.send(`POST ${call.path}/confirm`, { etaMinutes })).errors).toHaveProperty('etaMinutes');
  expect((await call.move(one, 'confirm')).arrivesAt).toBe(inMinutes(15));
});

test('a worker who has won one call cannot take another, however late the arrival', async () => {
  const second = await site.callUrgently(await site.customer(), maadi);
  await take(one, 5);
  expect([await second.rings(one), await second.rings(other)]).toEqual([false, true]);
  expect(await second.refusal(one, 'confirm', { etaMinutes: 180 })).toBe('urgent.workerBusy');
  expect((await second.view()).status).toBe('pending');
});

test.each([
  ['gives up', () => call.move(one, 'give-up', { reason: 'الموتوسيكل عطل' })],
  ['is suspended', () => site.suspend(one)],
])('if the taker %s, the calling starts again without that worker', async (_, drop) => {
  const bystander = await site.worker();
  await take(one);
  await site.pass(40 * MINUTE);
  await drop();
  await site.settle();

  expect([await latestOf(customer), await latestOf(other)]).toEqual(['urgentRestarted', 'urgentCall']);
  expect(await call.progress()).toMatchObject({ calledCount: 1, startedAt: inMinutes(0), endsAt: inMinutes(30) });
  expect(await bystander.notices(call.link)).toEqual([]);
  expect(await take(other)).toMatchObject({ workerId: other.id, price: 200, arrivesAt: inMinutes(25) });
});

test('if nobody else is free then, the customer and the operator are told at once', async () => {
  await call.move(other, 'decline');
  await take(one);
  expect(await latestOf(other)).toBe('urgentCall');
  await call.move(one, 'give-up', { reason: 'ظرف' });
  expect(await latestOf(customer)).toBe('urgentNobodyElse');
  expect(await (await site.admin()).notices(`/admin/requests/${call.id}`)).toEqual(['urgentNeedsOperator']);
  expect(await call.progress()).toMatchObject({ calledCount: 0, isOperatorAlerted: true });
  expect(await call.refusal(one, 'confirm', { etaMinutes: 5 })).toBe('urgent.over');
});

test.each([
  ['many hours later', () => site.pass(7 * HOUR)],
  ['after arriving', () => call.move(one, 'arrived')],
])('a job that is given up %s sends nobody else to the door', async (_, wait) => {
  await take(one);
  await wait();
  await other.call('PUT /api/Account/available', { isAvailableNow: true });
  await call.move(one, 'give-up', { reason: 'ظرف' });
  expect([(await call.view()).status, await latestOf(customer), await call.rings(other)]).toEqual([
    'expired',
    'urgentWorkerGone',
    false,
  ]);
});

test.each([
  ['its customer cancels it', () => call.move(customer, 'cancel', { reason: 'اتحلّت' })],
  ['an admin cancels it', () => site.asAdmin(`POST /api/admin/requests/${call.id}/cancel`, { reason: 'مكرر' })],
  ['its customer is suspended', () => site.suspend(customer)],
])('the cards close when %s', async (_, end) => {
  await end();
  expect([await latestOf(one), await call.rings(one), (await call.view(one)).status]).toEqual([
    'urgentOver',
    false,
    'cancelled',
  ]);
  expect(await call.refusal(one, 'confirm', { etaMinutes: 5 })).toBe('urgent.over');
});

test('a call cannot be edited, and stands in the way of deleting its account', async () => {
  expect((await customer.send(`PATCH ${call.path}`, { price: 50 })).code).toBe('request.wrongState');
  expect(await call.refusal(customer, 'open-to-all')).toBe('request.wrongState');
  expect((await customer.send('POST /api/Account/deletion', { password: PASSWORD })).statusCode).toBe(409);
});

test("a called worker's record of the call is exported, and goes with the account", async () => {
  const { urgentCalls } = await exportParty(site.context(), one.id, 'Worker');
  expect(urgentCalls).toEqual([{ requestId: call.id, calledAt: site.now(), hasPassed: false }]);
  await one.call('POST /api/Account/deletion', { password: PASSWORD });
  expect((await call.progress(await site.admin())).workers).toMatchObject([{ id: other.id }]);
});

test('a call expires after half an hour, even before the sweep, and a repost calls again at a fee that was seen', async () => {
  site.setClock(inMinutes(30));
  expect([await call.rings(one), await call.refusal(one, 'confirm', { etaMinutes: 5 })]).toEqual([
    false,
    'urgent.over',
  ]);
  await site.pass(0);
  expect([(await call.view()).status, await latestOf(one)]).toEqual(['expired', 'urgentOver']);
  expect(await customer.notices(call.link)).toEqual(['urgentExpired']);

  await site.asAdmin('PUT /api/admin/services/1', { urgentFee: 250 });
  expect(await call.refusal(customer, 'repost')).toBe('urgent.feeChanged');
  const again = await call.move(customer, 'repost', { expectedFee: 250 });
  await site.asAdmin('PUT /api/admin/services/1', { urgentFee: 200 });
  expect(again).toMatchObject({ kind: 'urgent', status: 'pending', price: 250, startsAt: inMinutes(0), photos: [{}] });
  expect((await call.move(customer, 'repost')).id).toBe(again.id);
  expect(await one.call('GET /api/urgent-calls')).toMatchObject([{ request: { id: again.id } }]);
  expect(await call.refusal(customer, 'ask-for-offers')).toBe('request.wrongState');
});

test.each([
  ['a running', 0],
  ['an expired', 30],
])('%s call becomes a request for offers, for the morning, which those who passed can answer', async (_, minutes) => {
  const switchedOff = await site.worker();
  await call.move(one, 'decline');
  await site.pass(minutes * MINUTE);
  expect(await call.move(customer, 'ask-for-offers')).toMatchObject({
    kind: 'offers',
    status: 'pending',
    startsAt: site.timeIn(1, '09:00'),
    price: 200,
    photos: [{}],
  });
  expect([await call.rings(other), await latestOf(switchedOff)]).toEqual([false, 'requestMatches']);

  await site.pass(HOUR);
  const offer = await call.move(one, 'offers', { message: 'أقدر الصبح', price: 300 });
  await customer.call(`POST /api/offers/${offer.id}/accept`, { price: 300, paymentMethod: 'cash' });
  expect((await call.view()).workerId).toBe(one.id);
});

test('a booking that is made instead of a call ends it, and one that is refused does not', async () => {
  const [item] = [await site.menuItem(), await site.bookableWorker()];
  const book = async (by, more?) =>
    (await by.send('POST /api/bookings', await site.bookingForm(item, { insteadOfCall: call.id, ...more }))).code;
  expect(await book(customer, { startsAt: site.timeIn(3, '03:00') })).toBe('slot.taken');
  expect(await book(await site.customer())).toBe('notFound');
  expect([await call.rings(one), await latestOf(one)]).toEqual([true, 'urgentCall']);

  expect(await book(customer)).toBeUndefined();
  expect([(await call.view()).status, await latestOf(one)]).toEqual(['cancelled', 'urgentOver']);
});

test('nothing can be chosen instead of a call once a worker is coming', async () => {
  await take(one);
  const booking = await site.bookingForm(await site.menuItem({ nameAr: 'معاينة' }), { insteadOfCall: call.id });
  expect((await customer.send('POST /api/bookings', booking)).code).toBe('urgent.workerComing');
  expect(await call.refusal(customer, 'ask-for-offers')).toBe('urgent.workerComing');
});
