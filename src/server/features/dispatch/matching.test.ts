// Each test has a town of its own, so that the workers of one match nothing in another.
import { beforeAll, expect, test } from 'vitest';
import { dispatching } from '../../testing/hiring/dispatch.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

let clerk;
beforeAll(async () => {
  clerk = await site.staff('support');
});

async function workerIn(name, make = site.worker) {
  const worker = await make();
  await worker.call('PUT /api/Account/reach', { districtId: (await site.district(name)).id, radiusKm: 1 });
  return worker;
}

async function postIn(name, more = {}) {
  const customer = await site.customer();
  const place = { districtId: (await site.district(name)).id, city: undefined, area: undefined };
  const request = await site.post(customer, { ...place, ...more });
  await site.settle();
  return { customer, request, desk: dispatching(clerk, request) };
}

test('it says who matched, was told, opened it, declined and offered', async () => {
  const workers = [];
  for (let count = 0; count < 4; count++) workers.push(await workerIn('Hurghada'));
  const [offered, declined, opened, told] = workers;
  await workerIn('Safaga');
  const { request, desk } = await postIn('Hurghada');
  const newcomer = await workerIn('Hurghada');

  await request.offer(offered, 350);
  await request.move(declined, 'decline');
  await request.view(opened);
  await told.call('GET /api/requests');

  expect(await desk.matching()).toMatchObject([
    { workerId: offered.id, state: 'offered', offerPrice: 350, name: 'محمود السيد', distanceKm: 0 },
    { workerId: declined.id, state: 'declined' },
    { workerId: opened.id, state: 'opened' },
    { workerId: told.id, state: 'told' },
    { workerId: newcomer.id, state: 'matched' },
  ]);
  expect((await desk.read()).reason).toMatchObject({ kind: 'hasOffers', told: 4, opened: 2, declined: 1, offered: 1 });
});

test('when nobody matches, it says what excluded the nearest, and widening reaches those whom it can', async () => {
  const [rated, suspended, far] = [await workerIn('Maadi'), await workerIn('Maadi'), await workerIn('Helwan')];
  const applicant = await workerIn('Maadi', site.applicant);
  for (let count = 0; count < 3; count++) await site.finish(await site.customer(), rated, { rating: 2 });
  await site.suspend(suspended);
  const { request, desk } = await postIn('Maadi', { minRating: 4 });

  const matching = await desk.matching();
  const conditionsOf = ({ id }) => matching.find(({ workerId }) => workerId === id).conditions;
  expect([rated, suspended, applicant, far].map(conditionsOf)).toEqual([
    ['rating'],
    ['suspended'],
    ['unapproved'],
    ['outOfReach'],
  ]);
  expect(matching.every(({ state }) => state === 'excluded')).toBe(true);
  expect((await desk.read()).reason).toMatchObject({ kind: 'nobodyMatched', nearest: { distanceKm: 0 } });
  expect((await far.send(`GET ${request.path}`)).statusCode).toBe(404);

  await desk.act('widen');
  expect(await far.notices(request.link)).toEqual(['requestMatches']);
  expect(await rated.notices(request.link)).toEqual([]);
  expect(await desk.refusal('widen', { workerIds: [far.id, suspended.id] })).toBe('dispatch.nobodyElse');
  await desk.act('widen', { workerIds: [rated.id] });
  expect(await desk.stateOf(rated)).toBe('told');

  const timesInFeed = async () =>
    (await far.call('GET /api/requests')).items.filter(({ id }) => id === request.id).length;
  expect(await timesInFeed()).toBe(1);
  await far.call('PUT /api/Account/reach', { districtId: (await site.district('Helwan')).id, radiusKm: 50 });
  expect(await timesInFeed()).toBe(1);
  const offer = await request.offer(far);
  expect(await timesInFeed()).toBe(1);
  expect((await request.accept(offer)).workerId).toBe(far.id);
});

test('a worker who is far away is neither suggested nor widened to, unless a clerk chooses that worker', async () => {
  const painter = { serviceName: 'Painter' };
  const far = await workerIn('Tanta', () => site.worker(painter));
  const elsewhere = await site.worker({ ...painter, city: 'Giza' });
  const { request, desk } = await postIn('Safaga', painter);

  expect(await desk.read()).toMatchObject({ suggested: null, workers: [{ isNear: false }, { isNear: false }] });
  expect(await desk.refusal('widen')).toBe('dispatch.nobodyElse');
  await desk.act('widen', { workerIds: [far.id] });
  expect([await far.notices(request.link), await elsewhere.notices(request.link)]).toEqual([['requestMatches'], []]);
});

test('a widened request that moves elsewhere no longer reaches those workers', async () => {
  const worker = await workerIn('Qena');
  const { customer, request, desk } = await postIn('Luxor');
  await desk.act('widen', { workerIds: [worker.id] });
  await customer.call(`PATCH ${request.path}`, { districtId: (await site.district('Minya')).id });
  expect((await worker.send(`GET ${request.path}`)).statusCode).toBe(404);
});

test('an urgent call says who is off or busy, suggests one who can go, and can be widened to that worker', async () => {
  const district = await site.district('Tanta');
  const [called, busy, off] = [
    await site.availableWorker(district),
    await site.availableWorker(district),
    await workerIn('Tanta'),
  ];
  await (await site.callUrgently(await site.customer(), district)).move(busy, 'confirm');
  const call = await site.callUrgently(await site.customer(), district);
  await call.move(called, 'decline');

  const desk = dispatching(clerk, call);
  expect(await desk.read()).toMatchObject({ reason: { kind: 'allDeclined' }, suggested: { workerId: off.id } });
  expect(await desk.matching()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ workerId: busy.id, state: 'excluded', conditions: ['busy', 'midVisit'] }),
      expect.objectContaining({ workerId: off.id, state: 'excluded', conditions: ['notAvailable'] }),
    ]),
  );

  await desk.act('widen', { workerIds: [off.id] });
  expect(await call.rings(off)).toBe(true);
  expect((await call.move(off, 'confirm')).progress).toBe('onTheWay');
});

test("a direct request is opened to all only with its customer's word", async () => {
  const [named, other] = [await workerIn('Mansoura'), await workerIn('Mansoura')];
  const { request, desk } = await postIn('Mansoura', { workerId: named.id, paymentMethod: 'cash' });
  expect((await desk.read()).reason.kind).toBe('namedSilent');
  expect(await desk.stateOf(named)).toBe('told');

  expect(await desk.refusal('widen')).toBe('dispatch.isDirect');
  await desk.act('widen', { customerAgreed: true });
  expect(await other.notices(request.link)).toEqual(['requestMatches']);
});

test('a worker is found by name, however far away', async () => {
  const worker = await site.worker({ displayName: 'عبد الله الشناوي', city: 'Aswan' });
  const { desk } = await postIn('Damietta');
  expect((await desk.read({ q: 'عبدالله' })).workers).toMatchObject([{ workerId: worker.id }]);
});
