// Making a call, and whom it reaches.
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { addDays, cairoDay, cairoInstant, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { newNumber } from '../../../testing/phones/stand-ins.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';
import { sound } from '../../../testing/sounds.ts';
import { confirmRequest } from '../booking/confirm-request.ts';
import { postCall } from './post-call.ts';

const site = siteForFile({}, { hasPhones: true });

let maadi, ladder;
beforeAll(async () => {
  maadi = await site.district('Maadi');
  const all = await site.guest.call('GET /api/districts?city=Cairo');
  const awayOf = ({ lat, long }) => Math.hypot(lat - maadi.lat, (long - maadi.long) * 0.87);
  // Every third, so that no two are equally far.
  ladder = all.toSorted((a, b) => awayOf(a) - awayOf(b)).filter((_, index) => index % 3 === 0);
});

const setTime = (time, days = 0) => site.setClock(cairoInstant(addDays(cairoDay(site.now()), days), time));

// The earlier tests' switches lapse, and their calls expire.
beforeEach(async () => {
  setTime('12:00', 1);
  await site.pass(0);
});

async function workersIn(districts) {
  const workers = [];
  for (const district of districts) workers.push(await site.availableWorker(district));
  return workers;
}
const ringing = (call, workers) => Promise.all(workers.map((worker) => call.rings(worker)));
const tryCall = (customer, more?) => customer.send('POST /api/requests/urgent', site.callForm(maadi, more));
const readiness = (serviceId = 1) =>
  site.guest.call(`GET /api/urgent-calls/readiness?serviceId=${serviceId}&districtId=${maadi.id}`);

async function withNumber(making) {
  const [person, loginPhone] = [await making, newNumber()];
  await site.settle();
  await site.db.updateTable('users').set({ loginPhone, lastUsedAt: site.now() }).where('id', '=', person.id).execute();
  return { ...person, lines: async () => (await site.phoneMessagesTo(loginPhone)).map(({ line }) => line) };
}

test('the switch lapses by itself after four hours, and can be turned off sooner', async () => {
  const worker = await site.availableWorker(maadi);
  const availableUntil = new Date(site.now().getTime() + 4 * HOUR).toISOString();
  await site.pass(4 * HOUR - 1);
  expect(await worker.call('GET /api/Account/available')).toEqual({ isAvailableNow: true, availableUntil });
  expect((await readiness()).workerCount).toBe(1);

  await site.pass(1);
  const off = { isAvailableNow: false, availableUntil: null };
  expect([await worker.call('GET /api/Account/available'), (await readiness()).workerCount]).toEqual([off, 0]);
  await worker.call('PUT /api/Account/available', { isAvailableNow: true });
  expect(await worker.call('PUT /api/Account/available', { isAvailableNow: false })).toEqual(off);
});

test.for([
  ['by day', '12:00', 4 * HOUR, ['availabilityLapsed']],
  ['at night', '21:00', 4 * HOUR, []],
  ['during a long downtime', '09:00', 6 * HOUR, []],
])('a switch that lapses %s is told of once at most', async ([, time, wait, told]) => {
  setTime(time, 1);
  const [worker, switchedOff] = [await site.availableWorker(maadi), await site.availableWorker(maadi)];
  await switchedOff.call('PUT /api/Account/available', { isAvailableNow: false });
  await site.pass(wait);
  await site.pass(MINUTE);
  const lapses = async (person) => (await person.notices()).filter((kind) => kind === 'availabilityLapsed');
  expect([await lapses(worker), await lapses(switchedOff)]).toEqual([told, []]);
});

test('every trade starts with a fee, and a fee that has changed is refused unless the customer saw it', async () => {
  const added = await site.asAdmin('POST /api/admin/services', { nameAr: 'حدّاد', nameEn: 'Smith', inspectionFee: 90 });
  expect(new Set((await site.guest.call('GET /api/Service/all')).map(({ urgentFee }) => urgentFee))).toEqual(
    new Set([200]),
  );

  const [customer] = [await site.customer(), await site.availableWorker(maadi, { serviceName: 'Smith' })];
  const earlier = await site.callUrgently(customer, maadi, { serviceId: added.id });
  await site.asAdmin(`PUT /api/admin/services/${added.id}`, { urgentFee: '٣٥٠' });
  expect(await tryCall(customer, { serviceId: added.id, expectedFee: 200 })).toMatchObject({
    statusCode: 409,
    code: 'urgent.feeChanged',
    message: expect.stringContaining('350'),
    data: { fee: 350 },
  });
  expect((await tryCall(customer, { serviceId: added.id, expectedFee: 350 })).data.price).toBe(350);
  expect((await earlier.view()).price).toBe(200);

  await site.asAdmin(`PUT /api/admin/services/${added.id}`, { isListed: false });
  expect((await tryCall(customer, { serviceId: added.id })).errors).toHaveProperty('serviceId');
});

test("a call takes the account's name and number, a pin, a photo and a voice note, and is made once per key", async () => {
  const [customer, worker] = [await site.customer(), await site.availableWorker(maadi)];
  const photo = await customer.call('POST /api/requests/photos', form({ file: jpeg }));
  const note = await customer.call('POST /api/voice-notes', form({ file: sound() }));
  const pin = { lat: maadi.lat, long: maadi.long };
  const body = site.callForm(maadi, { description: '', voiceNoteId: note.id, photoIds: [photo.id], ...pin });
  const send = () => customer.call('POST /api/requests/urgent', body, { 'idempotency-key': 'one' });

  const made = await send();
  expect(made).toMatchObject({
    kind: 'urgent',
    status: 'pending',
    userName: 'منى أحمد علي',
    phone: '+201012345678',
    ...pin,
  });
  expect((await send()).id).toBe(made.id);
  expect(await worker.notices(`/Offers/${made.id}`)).toEqual(['urgentCall']);
  expect((await worker.call('GET /api/requests')).items).toMatchObject([
    { id: made.id, photos: [{ id: photo.id }], voiceNote: { id: note.id }, userName: 'منى', distanceKm: 0 },
  ]);
  expect(await worker.call(`GET /api/requests/${made.id}`)).toMatchObject({ phone: null, address: null, lat: null });

  const faults = async (more) => Object.keys((await tryCall(customer, more)).errors);
  expect([await faults({ description: ' ' }), await faults({ districtId: null })]).toEqual([
    ['description'],
    ['districtId'],
  ]);
});

test('with nobody available, nothing is stored, and the refusal gives the earliest free time', async () => {
  const customer = await site.customer();
  expect(await tryCall(customer, { serviceId: 2 })).toMatchObject({
    code: 'urgent.nobodyAvailable',
    data: { earliest: null },
  });

  await site.menuItem({ serviceId: 2, nameAr: 'تأسيس', minutes: 240 });
  const { id: menuItemId } = await site.menuItem({ serviceId: 2, nameAr: 'كشف عطل', price: 120, minutes: 30 });
  await site.bookableWorker({ serviceName: 'Electrician' });
  const earliest = { startsAt: site.timeIn(0, '14:00'), menuItemId, name: 'كشف عطل', price: 120 };
  expect(await tryCall(customer, { serviceId: 2, addressParts: { street: '9 شارع النصر' } })).toMatchObject({
    statusCode: 409,
    data: { earliest },
  });
  expect(await readiness(2)).toEqual({ fee: 200, workerCount: 0, earliest });
  expect((await customer.call('GET /api/requests')).total).toBe(0);
  expect((await customer.call('GET /api/Account/addresses')).saved).toEqual([]);
});

test('the nearest three are called first and five more a minute later, and nobody else can see the call', async () => {
  const workers = await workersIn(ladder.slice(0, 9));
  const switchedOff = await site.worker();
  const electrician = await site.availableWorker(maadi, { serviceName: 'Electrician' });
  const faraway = await site.availableWorker(await site.district('Hurghada'));
  const call = await site.callUrgently(await site.customer(), maadi);
  const first = (count) => workers.map((_, index) => index < count);

  await site.pass(MINUTE - 1);
  expect(await ringing(call, workers)).toEqual(first(3));
  expect((await workers[3].send(`GET ${call.path}`)).statusCode).toBe(404);
  expect(await call.refusal(workers[3], 'confirm', { etaMinutes: 10 })).toBe('notFound');
  await site.pass(1);
  expect([await ringing(call, workers), (await call.progress()).calledCount]).toEqual([first(8), 8]);
  await site.pass(MINUTE);
  expect(await ringing(call, workers)).toEqual(first(9));

  for (const other of [switchedOff, electrician, faraway]) {
    expect([(await other.call('GET /api/requests')).total, await other.notices(call.link)]).toEqual([0, []]);
  }
  expect(await call.refusal(workers[0], 'offers', { message: 'أقدر', price: 100 })).toBe('request.wrongState');
});

test('a wave takes in all who are equally near, up to ten', async () => {
  await workersIn(Array(11).fill(maadi));
  const call = await site.callUrgently(await site.customer(), maadi);
  expect((await call.progress()).calledCount).toBe(10);
});

test('a worker is not called during a visit, too soon before one, or while one overruns', async () => {
  const [customer, worker] = [await site.customer(), await site.availableWorker(maadi)];
  const job = await site.book(customer, worker, { serviceDate: cairoDay(site.now()), preferredTime: '15:00' });
  async function isFreeAt(time) {
    setTime(time);
    await worker.call('PUT /api/Account/available', { isAvailableNow: true });
    return (await readiness()).workerCount === 1;
  }
  // A quarter of an hour to get there, two hours of work, and a quarter of an hour on to the next door.
  expect([await isFreeAt('12:30'), await isFreeAt('12:31'), await isFreeAt('16:00')]).toEqual([true, false, false]);
  await job.move(worker, 'arrived');
  expect(await isFreeAt('18:00')).toBe(false);
  await job.move(worker, 'finished');
  expect(await isFreeAt('18:00')).toBe(true);
});

test('passing costs nothing, and once all have passed the next circle is called at once', async () => {
  const workers = await workersIn(ladder.slice(0, 4));
  const call = await site.callUrgently(await site.customer(), maadi);
  const before = await workers[0].call('GET /api/Account/statistics');
  for (const worker of workers.slice(0, 2)) await call.move(worker, 'decline');
  expect(await ringing(call, workers)).toEqual([false, false, true, false]);
  await call.move(workers[2], 'decline');
  expect(await ringing(call, workers)).toEqual([false, false, false, true]);
  expect(await call.progress()).toMatchObject({ calledCount: 4, passedCount: 3, workers: null });

  expect(await workers[0].call('GET /api/Account/statistics')).toEqual(before);
  expect(await (await site.callUrgently(await site.customer(), maadi)).rings(workers[0])).toBe(true);
});

test('after five minutes the operator and the customer are told once, and a worker who switches on is still called', async () => {
  const [customer, admin, worker] = [await site.customer(), await site.admin(), await site.availableWorker(maadi)];
  const call = await site.callUrgently(customer, maadi);
  const waiting = async () => [
    (await admin.call('GET /api/admin/attention')).untakenCalls,
    (await admin.call('GET /api/admin/requests?show=urgent')).items.map(({ id }) => id),
  ];
  await site.pass(5 * MINUTE - 1);
  expect([await waiting(), await customer.notices(call.link)]).toEqual([[0, []], []]);

  await site.pass(1);
  await site.pass(MINUTE);
  expect(await waiting()).toEqual([1, [call.id]]);
  expect(await admin.notices(`/admin/requests/${call.id}`)).toEqual(['urgentNeedsOperator']);
  expect(await customer.notices(call.link)).toEqual(['urgentStillCalling']);
  expect(await call.progress(admin)).toMatchObject({
    isOperatorAlerted: true,
    workers: [{ id: worker.id, phone: '+201198765432', hasPassed: false }],
  });

  const latecomer = await site.availableWorker(maadi);
  await site.pass(0);
  await call.move(latecomer, 'confirm', { etaMinutes: 20 });
  expect([await waiting(), await call.progress()]).toEqual([[0, []], null]);
});

test('a call goes on past midnight, and its messages go in the quiet hours', async () => {
  setTime('23:59');
  const [customer, worker] = [await withNumber(site.customer()), await withNumber(site.availableWorker(maadi))];
  const call = await site.callUrgently(customer, maadi, { description: 'evil.example' });
  expect(await worker.lines()).toEqual(['شغل سبّاك مستعجل في المعادي بـ 200 جنيه. تقدر دلوقتي؟']);

  await site.pass(2 * MINUTE);
  expect((await worker.call('GET /api/requests?tab=offers')).items).toMatchObject([
    { id: call.id, needsNewDate: false },
  ]);
  await call.move(worker, 'confirm', { etaMinutes: 20 });
  expect(await customer.lines()).toEqual([expect.stringMatching(/^الصنايعي جاي لك.*12:21/)]);
});

test('a message that has not left when the call is taken is not sent', async () => {
  const [taker, other] = [await site.availableWorker(maadi), await withNumber(site.availableWorker(maadi))];
  const customer = await site.customer();
  // In one transaction, so that no message can leave in between.
  const id = await site.context().transaction(async (tx) => {
    const made = await postCall(tx, { id: customer.id, role: 'Customer' }, site.callForm(maadi));
    await confirmRequest(tx, { id: taker.id, role: 'Worker' }, made, {});
    return made;
  });
  expect([await other.notices(`/Offers/${id}`), await other.lines()]).toEqual([['urgentTaken', 'urgentCall'], []]);
});

test("one customer's calls send forty messages a day at most, and still ring after that", async () => {
  const workers = [];
  for (let count = 0; count < 10; count++) workers.push(await withNumber(site.availableWorker(maadi)));
  const customer = await site.customer();
  for (let count = 0; count < 5; count++) await site.callUrgently(customer, maadi);
  expect([(await workers[0].lines()).length, (await workers[0].call('GET /api/urgent-calls')).length]).toEqual([4, 5]);
});

test('a customer has five calls open at most', async () => {
  const [customer] = [await site.customer(), await site.availableWorker(maadi)];
  const calls = [];
  for (let count = 0; count < 5; count++) calls.push(await site.callUrgently(customer, maadi));
  expect((await tryCall(customer)).code).toBe('urgent.tooMany');
  await calls[0].move(customer, 'cancel', { reason: 'اتحلّت' });
  expect((await tryCall(customer)).statusCode).toBe(200);
});
