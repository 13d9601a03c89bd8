import { beforeAll, describe, expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer;
beforeAll(async () => void (customer = await site.customer()));

const send = (more = {}, headers = {}) => customer.send('POST /api/requests', site.requestForm(more), headers);
const feedOf = async (worker, query = '') =>
  (await worker.call(`GET /api/requests?${query}`)).items.map(({ id }) => id);

test('a request takes what people type', async () => {
  const { data } = await send({
    phone: '٠١٥١٢٣٤٥٦٧٨',
    city: 'اسكندريه',
    serviceName: 'فني تكييف',
    price: '١٥٠٫٥',
    minRating: '٤',
    description: " <b>'; drop table--</b> ",
  });
  expect(data).toMatchObject({
    status: 'pending',
    phone: '+201512345678',
    city: 'EG-ALX',
    serviceId: 3,
    price: 150.5,
    minRating: 4,
    description: "<b>'; drop table--</b>",
  });
});

test.each([
  ['2027-05-01', '10:00', '2027-05-01T07:00:00.000Z'],
  ['2027-10-28', '23:30', '2027-10-28T20:30:00.000Z'],
])('booked in winter, %s %s in Cairo is %s', async (serviceDate, preferredTime, startsAt) => {
  expect((await send({ serviceDate, preferredTime })).data).toMatchObject({ serviceDate, preferredTime, startsAt });
});

test.each([
  [{ serviceDate: '2027-04-30', preferredTime: '00:30' }, 'preferredTime', /summer time/],
  [{ serviceDate: '2027-01-04' }, 'serviceDate', /past/],
  [{ serviceDate: '2027-01-05', preferredTime: '11:59' }, 'preferredTime', /past/],
  [{ serviceDate: '2027-02-30' }, 'serviceDate', /real date/],
  [{ price: 0 }, 'price', /^Please enter a valid price/],
  [{ price: 10.555 }, 'price', /two decimals/],
  [{ minRating: 5, maxRating: 3 }, 'minRating', /above the highest/],
  [{ description: '' }, 'description', /required/],
  [{ description: 'x'.repeat(4001) }, 'description', /4000/],
  [{ serviceName: 'Astronaut' }, 'serviceName', /Choose a trade/],
  [{ city: 'Paris' }, 'city', /Choose a governorate/],
  [{ photoIds: [1, 2, 3, 4, 5, 6, 7] }, 'photoIds', /6 at most/],
  [{ photoIds: [12_345] }, 'photoIds', /no longer there/],
])('bad request %# names the field and the cause, and leaves nothing', async (more, field, cause) => {
  const count = async () => (await customer.call('GET /api/requests')).total;
  const before = await count();
  const refusal = await send(more, { 'accept-language': 'en' });
  expect([refusal.statusCode, refusal.errors]).toEqual([400, { [field]: expect.stringMatching(cause) }]);
  expect(await count()).toBe(before);
});

test('only a price that is the inspection fee is labelled as one', async () => {
  const labels = [
    await send({ isInspection: true, price: 100 }),
    await send({ isInspection: true, price: 30 }),
    await send({ price: 100 }),
  ];
  expect(labels.map(({ data }) => data.isInspection)).toEqual([true, false, false]);
});

test('an idempotency key gives the first success again, to that user, for that body', async () => {
  const key = { 'idempotency-key': 'tap-1' };
  expect((await send({ serviceName: 'Astronaut' }, key)).statusCode).toBe(400);
  const first = await send({}, key);
  expect(await send({}, key)).toEqual(first);
  expect((await send({ price: 301 }, key)).code).toBe('idempotency.keyReused');
  expect((await (await site.customer()).call('POST /api/requests', site.requestForm(), key)).id).not.toBe(
    first.data.id,
  );
});

describe('matching', () => {
  test('takes an approved worker of that trade, governorate and rating, or one not yet rated', async () => {
    const city = 'Aswan';
    const [good, poor, unrated] = [
      await site.worker({ city }),
      await site.worker({ city }),
      await site.worker({ city }),
    ];
    const others = [poor, await site.worker({ city, serviceName: 'Painter' }), await site.worker({ city: 'Luxor' })];
    const unapproved = await site.applicant({ city });
    await site.finish(customer, good, { city, rating: 4 });
    await site.finish(customer, poor, { city, rating: 3 });

    const job = await site.post(customer, { city, minRating: 4 });
    for (const worker of [good, unrated])
      expect([await feedOf(worker), await worker.notices(job.link)]).toEqual([[job.id], ['requestMatches']]);
    for (const worker of others) {
      expect([
        await feedOf(worker),
        await worker.notices(job.link),
        await job.refusal(worker, 'offers', { message: 'أنا' }),
      ]).toEqual([[], [], 'notFound']);
    }
    expect(await unapproved.notices()).toEqual([]);
    expect(await site.guest.call('GET /api/workers/matching?serviceId=1&city=Aswan&minRating=4&maxRating=5')).toEqual({
      count: 2,
      countAtAnyRating: 3,
    });
  });

  test("the offers tab starts with direct requests, then the worker's own area, then the worker's governorate", async () => {
    const worker = await site.worker({ city: 'Qena', area: 'قوص' });
    await worker.call('PUT /api/Account/work', { serviceIds: [1], cities: ['Qena', 'Sohag'], experience: 7 });
    const ids = [];
    for (const more of [
      { city: 'Sohag', workerId: worker.id, paymentMethod: 'cash' },
      { city: 'Qena', area: 'قوص' },
      { city: 'Qena' },
      { city: 'Sohag', area: 'قوص' },
    ]) {
      ids.push((await site.post(customer, more)).id);
    }
    expect(await feedOf(worker, 'tab=offers')).toEqual(ids);
    expect(await feedOf(worker)).toEqual(ids.toReversed());
  });
});

describe('editing', () => {
  const edit = (job, more) => customer.send(`PUT ${job.path}`, site.requestForm(more));

  test('a new budget leaves offers open, but new notes need their renewal', async () => {
    const worker = await site.worker();
    const job = await site.post(customer);
    const offer = await job.offer(worker, 350);
    await edit(job, { price: 320 });
    expect((await job.offers())[0].status).toBe('pending');

    await edit(job, { notes: 'وكمان غيّر كل المواسير' });
    expect(await job.refusal(worker, 'offers', { message: 'أقدر', termsVersion: 1 })).toBe('request.changed');
    expect(
      (await customer.send(`POST /api/offers/${offer.id}/accept`, { price: 350, paymentMethod: 'cash' })).code,
    ).toBe('offer.notOpen');
    expect((await worker.notices(job.link))[0]).toBe('offerNeedsRenewal');
    expect(await job.offer(worker, 350)).toMatchObject({ id: offer.id, version: 2, status: 'pending' });

    await job.accept(offer);
    expect((await edit(job, { price: 1 })).code).toBe('request.wrongState');
  });

  test('a worker who was turned down is shown it again once it changes, and nobody is told of it twice', async () => {
    const [turnedDown, silent] = [await site.worker(), await site.worker()];
    const job = await site.post(customer);
    await customer.call(`POST /api/offers/${(await job.offer(turnedDown)).id}/reject`);
    expect(await feedOf(turnedDown, 'tab=offers')).not.toContain(job.id);

    await site.settle();
    await edit(job, { preferredTime: '19:00' });
    expect(await feedOf(turnedDown, 'tab=offers')).toContain(job.id);
    expect(await silent.notices(job.link)).toEqual(['requestMatches']);
  });

  test('another trade closes the offers, and tells the workers of that trade', async () => {
    const [plumber, carpenter] = [await site.worker(), await site.worker({ serviceName: 'Carpenter' })];
    const job = await site.post(customer);
    await job.offer(plumber);
    await site.settle();
    await edit(job, { serviceName: 'Carpenter' });
    expect([(await job.offers())[0].status, await carpenter.notices(job.link)]).toEqual([
      'rejected',
      ['requestMatches'],
    ]);
  });
});

describe('a direct request', () => {
  const direct = (worker, more = {}) =>
    site.post(customer, { workerId: worker.id, paymentMethod: 'bankTransfer', ...more });

  test("reaches only the worker that it names, whose yes books it at the customer's price", async () => {
    const [named, other] = [await site.worker({ city: 'Giza' }), await site.worker()];
    const job = await direct(named);
    expect([await named.notices(job.link), await other.notices(job.link), await job.refusal(other, 'confirm')]).toEqual(
      [['requestDirect'], [], 'notFound'],
    );
    expect(await job.view(named)).toMatchObject({ phone: null, address: null, paymentMethod: 'bankTransfer' });

    await customer.call(
      `PUT ${job.path}`,
      site.requestForm({ description: 'الفيلا كلها', paymentMethod: 'bankTransfer' }),
    );
    expect(await job.refusal(named, 'confirm', { termsVersion: 1 })).toBe('request.changed');
    expect(await job.refusal(named, 'confirm', { price: 350 })).toBe('request.changed');
    expect(await job.move(named, 'confirm', { price: 300 })).toMatchObject({
      status: 'waitingForExecution',
      priceConfirmed: true,
      price: 300,
      address: '9 شارع النصر',
    });
    expect(await customer.notices(job.link)).toEqual(['bookingConfirmed']);
  });

  test('can be answered with an offer instead', async () => {
    const named = await site.worker();
    const job = await direct(named);
    await customer.call(`POST /api/offers/${(await job.offer(named, 900)).id}/reject`);
    expect(await feedOf(named, 'tab=offers')).toContain(job.id);
    expect(await job.accept(await job.offer(named, 450))).toMatchObject({
      price: 450,
      workerId: named.id,
      paymentMethod: 'cash',
    });
  });

  test('once rejected, waits for the customer to open it to all', async () => {
    const [named, other] = [await site.worker(), await site.worker()];
    const job = await direct(named);
    await job.move(named, 'decline');
    expect([await job.view(), await customer.notices(job.link)]).toMatchObject([
      { status: 'pending', isDeclined: true },
      ['directDeclined'],
    ]);
    expect(await job.refusal(named, 'confirm')).toBe('request.wrongState');

    await job.move(customer, 'open-to-all');
    expect([await other.notices(job.link), await named.notices(job.link)]).toEqual([
      ['requestMatches'],
      ['requestDirect'],
    ]);
    expect(await job.refusal(other, 'confirm')).toBe('request.wrongState');
  });

  test('needs an approved worker of that trade, a payment method and an address', async () => {
    const [worker, applicant] = [await site.worker(), await site.applicant()];
    const faultOf = async (more) =>
      Object.keys((await send({ workerId: worker.id, paymentMethod: 'cash', ...more })).errors).join();
    const faults = [
      { workerId: applicant.id },
      { workerId: customer.id },
      { serviceName: 'Painter' },
      { paymentMethod: undefined },
      { address: undefined },
    ];
    expect(await Promise.all(faults.map(faultOf))).toEqual([
      'workerId',
      'workerId',
      'serviceName',
      'paymentMethod',
      'address',
    ]);
  });
});
