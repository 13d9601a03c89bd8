import { beforeEach, describe, expect, test } from 'vitest';
import { HOUR } from '../../../../contract/rules/cairo-time.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer, worker, rival, job;

beforeEach(async () => {
  [customer, worker, rival] = [await site.customer(), await site.worker(), await site.worker()];
  job = await site.post(customer);
  await site.settle();
});

const tryAccept = (offer, terms = {}) =>
  customer.send(`POST /api/offers/${offer.id}/accept`, { price: offer.price, paymentMethod: 'cash', ...terms });
const statuses = async () => (await job.offers()).map(({ status }) => status);
const tabsOf = async (person) => {
  const tabs = [];
  for (const tab of ['offers', 'pending', 'waitingForExecution', 'completed']) {
    const { items, total } = await person.call(`GET /api/requests?tab=${tab}&pageSize=100`);
    expect((await person.call('GET /api/requests/tab-counts'))[tab]).toBe(total);
    if (items.some(({ id }) => id === job.id)) tabs.push(tab);
  }
  return tabs.join();
};

test("a request passes through the worker's four tabs", async () => {
  expect(await tabsOf(worker)).toBe('offers');
  const offer = await job.offer(worker);
  expect([offer.price, await tabsOf(worker)]).toEqual([300, 'pending']);
  await job.accept(offer);
  expect([await tabsOf(worker), await tabsOf(rival)]).toEqual(['waitingForExecution', '']);
  await job.move(customer, 'complete');
  expect([await tabsOf(worker), await statuses()]).toEqual(['completed', ['completed']]);
});

test('accepting books one worker, sets the other aside, and tells both', async () => {
  const [offer, other] = [await job.offer(worker, 350), await job.offer(rival, 280)];
  expect(await job.accept(offer, { paymentMethod: 'creditCard' })).toMatchObject({
    status: 'waitingForExecution',
    price: 350,
    priceConfirmed: true,
    paymentMethod: 'creditCard',
    workerId: worker.id,
  });
  expect(await job.offers()).toMatchObject([
    { status: 'waitingForExecution', paymentMethod: 'creditCard' },
    { status: 'setAside', paymentMethod: null },
  ]);
  expect([(await worker.notices())[0], (await rival.notices())[0]]).toEqual(['offerAccepted', 'offerSetAside']);
  expect([(await tryAccept(other)).statusCode, await job.refusal(rival, 'offers', { message: 'أنا' })]).toEqual([
    409,
    'request.wrongState',
  ]);
});

test('contact details pass only between the two parties of a confirmed booking', async () => {
  const hidden = { userName: 'منى', phone: null, address: null, area: 'المعادي' };
  const offer = await job.offer(worker, 777);
  await job.offer(rival, 280);
  expect(await job.view(worker)).toMatchObject({ ...hidden, offerCount: null });
  expect(await job.offers(rival)).toMatchObject([{ price: 280 }]);
  expect(JSON.stringify(await job.offers())).not.toContain('98765432');

  await job.accept(offer, { price: 666 });
  expect([await job.view(worker), await job.view()]).toMatchObject([hidden, { worker: { phone: null } }]);

  await job.move(worker, 'confirm');
  expect(await job.view(worker)).toMatchObject({
    userName: 'منى أحمد علي',
    phone: '+201012345678',
    address: '9 شارع النصر',
  });
  expect((await job.view()).worker.phone).toBe('+201198765432');
  expect(await job.view(rival)).toMatchObject({
    ...hidden,
    price: 300,
    workerId: null,
    worker: null,
    paymentMethod: null,
    timeline: [{ kind: 'posted' }],
  });

  await job.move(worker, 'give-up', { reason: 'ظرف' });
  expect([await job.view(worker), await job.view()]).toMatchObject([hidden, { worker: null }]);
});

test('a worker has one open offer, and accepting an older version shows the new one', async () => {
  const first = await job.offer(worker, 300);
  expect((await job.offer(worker, 300)).version).toBe(1);
  await job.offer(worker, 450);

  expect(await tryAccept(first, { offerVersion: 1 })).toMatchObject({
    statusCode: 409,
    code: 'offer.changed',
    data: { id: first.id, version: 2, price: 450 },
  });
  expect([(await job.view()).status, await statuses(), await customer.notices()]).toEqual([
    'pending',
    ['pending'],
    ['offerChanged', 'offerMade'],
  ]);
});

test('a withdrawn or rejected offer cannot be accepted, and its worker may make another', async () => {
  const [withdrawn, rejected] = [await job.offer(worker), await job.offer(rival)];
  await worker.call(`POST /api/offers/${withdrawn.id}/withdraw`);
  await customer.call(`POST /api/offers/${rejected.id}/reject`);
  expect([(await customer.notices())[0], (await rival.notices())[0]]).toEqual(['offerWithdrawn', 'offerRejected']);
  expect([(await tryAccept(withdrawn)).code, (await tryAccept(rejected)).code]).toEqual([
    'offer.notOpen',
    'offer.notOpen',
  ]);

  await job.offer(rival, 250);
  expect(await statuses()).toEqual(['withdrawn', 'rejected', 'pending']);
});

test('rejecting an open request hides it from that worker alone', async () => {
  await job.move(worker, 'decline');
  expect([await tabsOf(worker), await tabsOf(rival), await customer.notices()]).toEqual(['', 'offers', []]);
});

test('bad terms change nothing, and a missing address is asked for', async () => {
  job = await site.post(customer, { address: undefined });
  expect((await worker.send(`POST ${job.path}/offers`, { message: ' ' })).errors).toEqual({
    message: 'الرجاء إدخال رسالة العرض',
  });
  const offer = await job.offer(worker);
  const faultOf = async (terms) => Object.keys((await tryAccept(offer, terms)).errors).join();
  expect([await faultOf({ price: -1 }), await faultOf({ paymentMethod: 'gold' }), await faultOf({})]).toEqual([
    'price',
    'paymentMethod',
    'address',
  ]);
  expect([(await job.view()).status, await worker.notices(job.link)]).toEqual(['pending', ['requestMatches']]);

  await customer.call('PUT /api/Account/profile', { address: '3 شارع الملف' });
  expect(await job.accept(offer, { price: 400 })).toMatchObject({
    address: '3 شارع الملف',
    price: 400,
    priceConfirmed: true,
  });
});

test('a job within two hours of another job of its worker warns both sides', async () => {
  await job.accept(await job.offer(worker));
  const neighbour = await site.customer();
  const [near, far] = [
    await site.post(neighbour, { preferredTime: '12:00' }),
    await site.post(neighbour, { preferredTime: '07:59' }),
  ];
  const offer = await near.offer(worker);
  expect([offer.hasClash, (await near.view(worker)).hasClash, (await far.offer(worker)).hasClash]).toEqual([
    true,
    true,
    false,
  ]);

  await near.accept(offer);
  expect(await neighbour.notices(near.link)).toContain('clash');
  expect(await worker.notices(near.link)).toContain('clash');
});

describe('a lower price', () => {
  beforeEach(async () => {
    const offer = await job.offer(worker, 400);
    await job.offer(rival, 450);
    await job.accept(offer, { price: 350 });
  });

  const reopened = { status: 'pending', price: 300, workerId: null, paymentMethod: null, offerCount: 2 };

  test('holds everything up until the worker accepts it', async () => {
    expect([(await job.view()).priceConfirmed, await tabsOf(worker), (await worker.notices())[0]]).toEqual([
      false,
      'offers',
      'lowerPriceAsked',
    ]);
    expect([await job.refusal(customer, 'complete'), await job.refusal(worker, 'finished')]).toEqual([
      'request.priceUnconfirmed',
      'request.priceUnconfirmed',
    ]);
    expect(await job.refusal(rival, 'confirm')).toBe('notFound');
    // A right guess at the price is answered as a wrong one is.
    for (const lowerPrice of [350, 351])
      expect(await job.refusal(rival, 'decline', { lowerPrice })).toBe('request.changed');

    expect(await job.move(worker, 'confirm')).toMatchObject({ priceConfirmed: true, price: 350 });
    expect([await job.refusal(customer, 'take-back'), await job.refusal(worker, 'decline')]).toEqual([
      'request.wrongState',
      'request.wrongState',
    ]);
    await site.pass(25 * HOUR);
    expect((await job.view()).status).toBe('waitingForExecution');
  });

  test('rejected, reopens the request at the offered price, however often it is rejected', async () => {
    await job.move(worker, 'decline', { lowerPrice: 350 });
    expect(await job.refusal(worker, 'decline', { lowerPrice: 350 })).toBe('request.changed');
    expect([await job.view(), await job.offers()]).toMatchObject([
      reopened,
      [{ status: 'pending', price: 400 }, { status: 'pending' }],
    ]);
    expect([(await customer.notices())[0], (await rival.notices())[0]]).toEqual(['priceDeclined', 'offerRevived']);
  });

  test('can be taken back', async () => {
    expect(await job.move(customer, 'take-back')).toMatchObject(reopened);
    expect([(await worker.notices())[0], await job.refusal(worker, 'confirm')]).toEqual([
      'takenBack',
      'request.wrongState',
    ]);
  });

  test('lapses after 24 hours of silence', async () => {
    await site.pass(24 * HOUR - 1);
    expect((await job.view()).status).toBe('waitingForExecution');
    await site.pass(1);
    expect([await job.view(), (await customer.notices(job.link))[0]]).toMatchObject([reopened, 'priceLapsed']);
  });
});
