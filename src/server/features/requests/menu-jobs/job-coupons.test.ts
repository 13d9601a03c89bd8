// The item costs 250, and commission is 10%.
import { beforeAll, describe, expect, test } from 'vitest';
import { cairoDay, DAY } from '../../../../contract/rules/cairo-time.ts';
import { makeCoupon } from '../../../testing/merchant/coupons.ts';
import { everyDay } from '../../../testing/hiring/calendar.ts';
import { workersForEachTest } from '../../../testing/hiring/menu-jobs.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile({ PUBLIC_URL: 'https://taamol.example' }, { hasPhones: true });
const newWorker = workersForEachTest(site);
const why = { reason: 'ظرف' };
let admin, item;

beforeAll(async () => {
  [admin, item] = [await site.admin(), await site.menuItem()];
  await admin.call('PUT /api/admin/settings', { commissionPercent: 10 });
});

const jobCoupon = (terms = {}) => makeCoupon(site, { purpose: 'menuJobs', amount: 60, ...terms });
const usesOf = async (coupon) => (await coupon.view()).uses;
const balanceOf = (worker) => worker.call('GET /api/Account/statement');

async function booked(terms = {}) {
  const [customer, worker, coupon] = [await site.customer(), await newWorker(), await jobCoupon(terms)];
  return { customer, worker, coupon, job: await site.bookFromMenu(customer, item, { couponCode: coupon.code }) };
}

async function lastText(person) {
  await site.settle();
  return (await person.call('GET /api/notifications', undefined, { 'accept-language': 'en' })).items[0].text;
}

test('the customer pays the worker less, and the worker is told who pays the rest', async () => {
  const [customer, worker] = [await site.customer(), await newWorker()];
  await jobCoupon({ code: 'Eid60' });
  const couponCode = ' eid٦٠ ';
  const quote = await site.guest.call(
    `GET /api/bookings/quote?${new URLSearchParams({ items: `${item.id}:1`, couponCode })}`,
  );
  expect(quote).toMatchObject({ total: 190, couponDiscount: 60, coupon: { code: 'Eid60', refusal: null } });
  const stale = await customer.send(
    'POST /api/bookings',
    await site.bookingForm(item, { couponCode, expectedTotal: 250 }),
  );
  expect(stale).toMatchObject({ code: 'booking.priceChanged', data: { total: 190 } });

  const job = await site.bookFromMenu(customer, item, { couponCode, expectedTotal: 190 });
  const bill = { labour: 250, couponDiscount: 60, agreed: 190, remaining: 190, total: 190 };
  expect(job.booked).toMatchObject({ price: 190, couponDiscount: 60, bill });
  expect(await job.view(worker)).toMatchObject({ price: 190, commission: 25, bill });
  expect(await lastText(worker)).toMatch(/at 190 EGP\. The site adds 60 EGP on your statement/);
  expect(await lastText(customer)).toMatch(/at 190 EGP\. The job is on [^.]*\.$/);

  const [extra] = (await job.move(worker, 'extras', { reason: 'وصلة', amount: 50 })).bill.extras;
  await customer.call(`POST /api/extras/${extra.id}/approve`, {});
  expect(await job.refusal(worker, 'payments', { amount: 240.01 })).toBe('jobPayment.tooMuch');
  const [payment] = (await job.move(worker, 'payments', { amount: 240 })).bill.payments;
  expect((await customer.call(`POST /api/job-payments/${payment.id}/confirm`, {})).bill.remaining).toBe(0);

  expect(await balanceOf(worker)).toMatchObject({ credited: 0, payable: 0 });
  await job.move(customer, 'complete');
  expect(await balanceOf(worker)).toMatchObject({ commission: 30, settled: 0, credited: 60, owed: 0, payable: 30 });
  expect((await admin.call('GET /api/admin/trends')).total).toMatchObject({
    labour: 300,
    commission: 30,
    couponCredit: 60,
  });
});

test('a coupon that covers the whole price leaves nothing to pay', async () => {
  const { worker, job } = await booked({ amount: 999 });
  expect(job.booked.bill).toMatchObject({ couponDiscount: 250, agreed: 0, remaining: 0 });
  expect(await lastText(worker)).toContain('at 0 EGP. The site adds 250 EGP');
});

test('a worker who has only a number hears of the credit too', async () => {
  const [worker, coupon] = [await site.phoneWorker({ district: 'Maadi' }), await jobCoupon()];
  await worker.call('PUT /api/Account/hours', { week: everyDay(), takesMenuJobs: true });
  await site.bookFromMenu(await site.customer(), item, { workerId: worker.id, couponCode: coupon.code });
  await worker.call('PUT /api/Account/hours', { takesMenuJobs: false });

  await site.settle();
  expect((await site.phoneMessagesTo(worker.phone)).map(({ text }) => text)).toContainEqual(
    expect.stringMatching(/بـ 190 جنيه.* وفوقهم 60 جنيه من الموقع/),
  );
});

test("the bill takes the coupon off the labour and not the parts, and the worker's day counts all the labour", async () => {
  const [customer, worker, coupon] = [await site.customer(), await newWorker(), await jobCoupon({ amount: 999 })];
  const valve = await site.product({ costPrice: 40 });
  const withParts = await site.menuItem({ parts: [{ productId: valve.id, quantity: 2 }] });
  const parts = { materialProductIds: [valve.id] };
  const { booked: request } = await site.bookFromMenu(customer, withParts, { couponCode: coupon.code, parts });

  expect(request.bill).toMatchObject({
    labour: 250,
    couponDiscount: 250,
    agreed: 0,
    orders: [{ cost: 80, products: [{ couponDiscount: 0 }] }],
    materialsTotal: 80,
    total: 80,
  });
  const day = await worker.call(`GET /api/agenda/day?date=${cairoDay(new Date(request.visits[0].startsAt))}`);
  expect(day).toMatchObject({ total: 250, visits: [{ request: { price: 0, couponDiscount: 250 } }] });
});

test.for([
  ['coupon.goodsOnly', { purpose: 'goods' }],
  ['coupon.belowMinimum', { minimum: 300 }],
  ['coupon.firstOrderOnly', { isFirstOrderOnly: true }],
])('a quote reports %s, and a booking is refused with it', async ([code, terms]) => {
  const [customer, coupon] = [await site.customer(), await jobCoupon(terms)];
  await site.finish(customer, await newWorker());
  const quote = await customer.call(`GET /api/bookings/quote?items=${item.id}:1&couponCode=${coupon.code}`);
  expect(quote).toMatchObject({ total: 250, coupon: { refusal: { code } } });
  const refused = await customer.send('POST /api/bookings', await site.bookingForm(item, { couponCode: coupon.code }));
  expect([refused.code, Object.keys(refused.errors)]).toEqual([code, ['couponCode']]);
});

describe('the credit comes', () => {
  test('when the job completes by silence', async () => {
    const { worker, job } = await booked();
    await site.pass(3 * DAY);
    await job.move(worker, 'finished');
    await site.pass(8 * DAY);
    expect([(await job.view()).status, (await balanceOf(worker)).credited]).toEqual(['completed', 60]);
  });

  test.for([
    ['complete', 60, 1],
    ['cancel', 0, 0],
  ])('or not, as an admin rules %s', async ([outcome, credited, uses]) => {
    const { customer, worker, coupon, job } = await booked();
    await job.move(customer, 'report', why);
    const [{ id }] = (await admin.call('GET /api/admin/cases')).items;
    await admin.call(`POST /api/admin/cases/${id}/resolve`, { outcome, note: 'قرار' });
    expect([(await balanceOf(worker)).credited, await usesOf(coupon)]).toEqual([credited, uses]);
  });
});

describe('the use', () => {
  test('is not spent by a booking whose time was taken', async () => {
    const coupon = await jobCoupon();
    const form = await site.bookingForm(item, { couponCode: coupon.code });
    expect([(await (await site.customer()).send('POST /api/bookings', form)).code, await usesOf(coupon)]).toEqual([
      'slot.taken',
      0,
    ]);
  });

  test('is freed by a cancellation, so the code works again', async () => {
    const { customer, coupon, job } = await booked({ maxUses: 1, isFirstOrderOnly: true });
    await job.move(customer, 'cancel', why);
    expect((await site.bookFromMenu(customer, item, { couponCode: coupon.code })).booked.price).toBe(190);
  });

  test('passes to the next worker, though the coupon has since been paused', async () => {
    const { customer, worker, coupon, job } = await booked({ maxUses: 1 });
    await coupon.change({ isPaused: true });
    await job.move(worker, 'give-up', why);
    expect(await job.view()).toMatchObject({ status: 'pending', price: 190, couponDiscount: 60 });

    const next = await newWorker();
    expect((await job.move(customer, 'move', { startsAt: site.timeIn(4, '10:00') })).price).toBe(190);
    await job.move(customer, 'complete');
    const credits = [(await balanceOf(worker)).credited, (await balanceOf(next)).credited];
    expect([credits, await usesOf(coupon)]).toEqual([[0, 60], 1]);
  });

  test.for([
    ['is cancelled', ({ job, customer }) => job.move(customer, 'cancel', why)],
    ['is opened to offers', ({ job, customer }) => job.move(customer, 'open-to-all')],
    ['lapses', () => site.pass(10 * DAY)],
  ])('is freed when a booking that lost its worker %s', async ([, end]) => {
    const scene = await booked();
    await scene.job.move(scene.worker, 'give-up', why);
    expect(await usesOf(scene.coupon)).toBe(1);
    await end(scene);
    expect(await usesOf(scene.coupon)).toBe(0);
  });

  test('does not reach a job that is then booked from an offer', async () => {
    const { customer, worker, job } = await booked();
    await job.move(worker, 'give-up', why);
    await job.move(customer, 'open-to-all');
    expect((await job.accept(await job.offer(await newWorker(), 200))).bill).toMatchObject({
      couponDiscount: 0,
      agreed: 200,
    });
  });
});

test("a balance in the worker's favour is paid once, never beyond itself, and holds the account until then", async () => {
  const { customer, worker, job } = await booked();
  await job.move(customer, 'complete');
  const path = `/api/admin/statements/${worker.id}`;
  const pay = (amount, key) =>
    admin.send(`POST ${path}/payouts`, { amount, method: 'cash' }, { 'idempotency-key': key });
  const isListed = async (show) =>
    (await admin.call(`GET /api/admin/statements?show=${show}`)).items.some(({ userId }) => userId === worker.id);
  const deletion = () => worker.send('POST /api/Account/deletion', { password: PASSWORD });

  expect([await isListed('payable'), await isListed('owing')]).toEqual([true, false]);
  expect(await worker.call('GET /api/Account/deletion')).toMatchObject({ obstacles: ['payable'] });
  expect((await admin.send(`POST ${path}/settlements`, { amount: 1, method: 'cash' })).code).toBe('settlement.tooMuch');
  expect((await pay(35.01, 'a')).code).toBe('payout.tooMuch');
  await site.pass(DAY);
  for (const attempt of [1, 2]) expect([attempt, (await pay('٢٠', 'b')).data.payable]).toEqual([attempt, 15]);

  const { items } = await worker.call('GET /api/Account/statement/lines');
  expect(items).toMatchObject([
    { amount: 20, payout: { method: 'cash' }, settlement: null, job: null },
    { amount: 25, job: { labour: 250, percent: 10 } },
    { amount: 60, credit: { requestId: job.id }, settlement: null, job: null },
  ]);
  await admin.call(`POST /api/admin/settlements/${items[0].payout.id}/void`, why);
  expect(await worker.notices('/statement')).toEqual(['payoutVoided', 'payoutRecorded']);
  expect((await deletion()).code).toBe('account.stillOpen');

  expect((await pay(35, 'c')).data).toMatchObject({ settled: 0, paidOut: 35, owed: 0, payable: 0 });
  expect((await deletion()).statusCode).toBe(200);
});

test('later commission is set against the credit', async () => {
  const { customer, worker, job } = await booked();
  await job.move(customer, 'complete');
  await site.finish(customer, worker, { price: 500, serviceDate: site.dayIn(5) });
  expect(await balanceOf(worker)).toMatchObject({ commission: 75, credited: 60, owed: 15, payable: 0 });
});
