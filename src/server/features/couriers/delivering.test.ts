// A run that is out: the courier's link and answers, and the cash check.
import { beforeAll, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { takeCards } from '../../testing/cards.ts';
import { PASSWORD } from '../../testing/people.ts';
import { holderOf, planRun, sendRun } from '../../testing/merchant/runs.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ TAAMOL_LOG_LEVEL: 'debug' });
let cards;

beforeAll(async () => {
  cards = await takeCards(site);
});

/** An order of 200, with its buyer and product. */
async function order({ isPaid = false, ...more } = {}) {
  const [buyer, product] = [await site.customer(), await site.product()];
  const placed = await site.order(buyer, [[product, 2]], { paymentMethod: isPaid ? 'creditCard' : 'cash', ...more });
  if (isPaid) await cards.pay(placed);
  const courierSeen = async () => (await buyer.call(`GET ${placed.path}/courier`)).courier;
  return { ...placed, buyer, product, courierSeen };
}

const paymentsOf = ({ id }) => site.db.selectFrom('payments').select('amount').where('orderId', '=', id).execute();

test('the courier sees what each door needs, and no more once it is delivered', async () => {
  const [cash, paid] = [await order({ note: 'الجرس بايظ' }), await order({ isPaid: true })];
  const { courier } = await sendRun(site, [cash, paid]);
  const { data } = await courier.read();
  expect(data.stops).toMatchObject([
    { number: 1, cash: 200, door: { phone: '+201012345678', notes: ['الجرس بايظ'] }, products: [{ quantity: 2 }] },
    { number: 2, cash: 0 },
  ]);
  expect(JSON.stringify(data)).not.toMatch(/example\.com|price/i);

  expect((await courier.deliver(cash)).data).toMatchObject({
    cashDue: 200,
    stops: [{ state: 'delivered', door: null, products: [] }, { state: 'waiting' }],
  });
});

test('the buyer sees the courier only while the order is out', async () => {
  const one = await order();
  const run = await planRun(site, [one]);
  expect(await one.courierSeen()).toBeNull();
  const courier = holderOf(site, await run.move('send'));
  expect(await one.courierSeen()).toEqual({
    courierName: 'عماد رمضان',
    courierPhone: '+201112345678',
    missReason: null,
  });
  await courier.deliver(one);
  expect(await one.courierSeen()).toBeNull();
});

test('every answer can be repeated', async () => {
  const one = await order();
  const { courier, admin, id } = await sendRun(site, [one]);
  for (const answer of ['miss', 'miss', 'deliver', 'deliver', 'undo', 'undo', 'deliver', 'deliver'])
    expect((await courier[answer](one)).statusCode).toBe(200);

  const events = ['placed', 'shipped', 'deliveryMissed', 'delivered', 'paid', 'deliveryUndone', 'delivered', 'paid'];
  expect([await one.events(), await paymentsOf(one)]).toEqual([events, [{ amount: 20_000 }]]);
  expect(await admin.notices(`/admin/runs/${id}`)).toEqual(['stopMissed']);
});

test("a link reaches only its own run's stops, and confirms only the right cash", async () => {
  const [own, other] = [await order(), await order()];
  const { courier } = await sendRun(site, [own]);
  await sendRun(site, [other]);
  for (const answer of ['deliver', 'miss', 'undo']) expect((await courier[answer](other)).statusCode).toBe(404);
  expect((await courier.deliver(own, 0)).code).toBe('stop.cashChanged');
  expect((await courier.miss(own, 'bored')).statusCode).toBe(400);
});

test('a mis-tap can be undone by the courier for 15 minutes, and by the shop until the run is closed', async () => {
  const [cash, paid] = [await order(), await order({ isPaid: true })];
  const { courier, move } = await sendRun(site, [cash, paid]);
  await courier.deliver(paid, 0);
  await courier.undo(paid);
  expect(await paid.view()).toMatchObject({ status: 'shipped', paymentStatus: 'paid' });

  await courier.deliver(cash);
  await site.pass(15 * MINUTE);
  expect((await courier.undo(cash)).code).toBe('stop.settled');
  expect((await move(`stops/${cash.id}/undo`)).cashDue).toBe(0);
  expect(await cash.view()).toMatchObject({
    status: 'shipped',
    paymentStatus: 'waitingForPayment',
    products: [{ returnableQuantity: 0 }],
  });
  expect(await paymentsOf(cash)).toEqual([]);
});

test('a delivery stands once the buyer has asked for a return', async () => {
  const one = await order();
  const { courier } = await sendRun(site, [one]);
  await courier.deliver(one);
  await one.byBuyer('returns', { productId: one.product.id, quantity: 1, reason: 'faulty' });
  expect((await courier.undo(one)).code).toBe('order.deliveryStands');
});

test('nobody at home leaves a paid order paid, and off the shelf until the shop has it, to send again', async () => {
  const one = await order({ isPaid: true });
  const first = await sendRun(site, [one]);
  await first.courier.miss(one);
  expect(await one.view()).toMatchObject({ status: 'shipped', paymentStatus: 'paid', refundDue: 0 });
  expect([(await one.courierSeen()).missReason, await one.product.stock()]).toEqual(['nobodyHome', [8, 8]]);
  expect((await first.attempt('close', { cashHandedIn: 0 })).code).toBe('run.unsettled');

  for (const _ of [1, 2]) await first.move(`stops/${one.id}/bring-back`);
  expect([(await one.view()).status, await one.product.stock()]).toEqual(['placed', [10, 8]]);
  expect(await site.stockFaults()).toEqual([]);

  const second = await sendRun(site, [one]);
  expect((await first.courier.deliver(one, 0)).code).toBe('stop.settled');
  await second.courier.deliver(one, 0);
  expect((await first.move('close', { cashHandedIn: 0 })).stops).toMatchObject([
    { state: 'broughtBack', missReason: 'nobodyHome' },
  ]);
  expect([(await one.view()).status, await one.product.stock()]).toEqual(['delivered', [8, 8]]);
});

test("a stop follows what an admin does on the order's own page", async () => {
  const [delivered, lost] = [await order(), await order()];
  const { courier, move } = await sendRun(site, [delivered, lost]);
  await delivered.byAdmin('deliver');
  await lost.byAdmin('undelivered', { reason: 'اتكسر', restock: false });

  expect((await courier.deliver(delivered)).data).toMatchObject({
    cashDue: 200,
    stops: [
      { state: 'delivered', canUndo: false },
      { state: 'calledOff', cash: 0, door: null },
    ],
  });
  expect((await courier.deliver(lost)).code).toBe('stop.settled');
  expect((await move('close', { cashHandedIn: 200 })).cashDifference).toBe(0);
});

test('a difference in the cash needs a note, and stays on the run, in the list and in the log', async () => {
  const [one, two] = [await order(), await order()];
  const { courier, admin, attempt, move, id } = await sendRun(site, [one, two]);
  await courier.deliver(one);
  await move(`stops/${two.id}/deliver`);
  expect((await attempt('close', { cashHandedIn: 200, expectedCashDue: 200 })).code).toBe('run.cashChanged');
  expect(Object.keys((await attempt('close', { cashHandedIn: '٣٨٠٫٥ جنيه' })).errors)).toEqual(['note']);

  const close = () => attempt('close', { cashHandedIn: '٣٨٠٫٥ جنيه', note: 'بنزين' }, { 'idempotency-key': 'once' });
  await close();
  expect((await close()).data).toMatchObject({ cashDue: 400, cashHandedIn: 380.5, cashNote: 'بنزين', link: null });
  expect((await admin.call('GET /api/admin/runs?status=closed')).items[0]).toMatchObject({ id, cashDifference: -19.5 });
  expect((await admin.call('GET /api/admin/audit?area=orders')).items[0]).toMatchObject({
    action: 'run.close',
    details: { difference: -19.5 },
  });
  expect((await one.view()).paymentStatus).toBe('paid');
  expect((await courier.read()).statusCode).toBe(404);
  expect((await attempt(`stops/${one.id}/undo`)).code).toBe('run.wrongState');
});

test("a link ends when it is replaced, or when the courier's phone changes", async () => {
  const one = await order();
  const { courier, admin, move, path } = await sendRun(site, [one]);
  const second = holderOf(site, await move('link'));
  expect([(await courier.deliver(one)).statusCode, (await second.read()).statusCode]).toEqual([404, 200]);

  await admin.call(`PUT ${path}`, { courierName: 'عماد' });
  expect((await second.read()).statusCode).toBe(200);
  const third = holderOf(site, await admin.call(`PUT ${path}`, { courierPhone: '01212345678' }));
  expect([(await second.read()).statusCode, (await third.read()).statusCode]).toEqual([404, 200]);
});

test('the page is not indexed, and its token is in no log and no plain column', async () => {
  const one = await order();
  const { courier, view } = await sendRun(site, [one]);
  expect((await view()).link).toMatch(/^\/courier#[\da-f]{32}$/);
  await courier.deliver(one);

  const { headers } = await site.app.http.inject('/courier');
  expect(headers).toMatchObject({ 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer' });
  expect((await site.app.http.inject('/robots.txt')).body).toContain('Disallow: /courier\n');
  const stored = await Promise.all(
    ['runs', 'auditLog'].map((table) => site.db.selectFrom(table).selectAll().execute()),
  );
  expect(site.logs.join()).toContain('/api/courier/delivered');
  expect(JSON.stringify([site.logs, stored])).not.toContain(courier.token);
});

test('a buyer who deletes the account is gone from the run, whose cash still adds up', async () => {
  const one = await order({ fullName: 'ليلى فهمي', note: 'شقة ليلى' });
  const { courier, move } = await sendRun(site, [one]);
  await courier.deliver(one);
  await one.buyer.call('POST /api/Account/deletion', { password: PASSWORD });

  expect((await courier.undo(one)).code).toBe('order.deliveryStands');
  const shown = [(await courier.read()).data, await move('close', { cashHandedIn: 200 })];
  expect(JSON.stringify(shown)).not.toMatch(/ليلى|النصر|1012345678/);
  expect(shown).toMatchObject([{ cashDue: 200 }, { cashDue: 200 }]);
});

test('the starting privacy policy says what a courier sees', async () => {
  const read = (lang) => site.guest.call('GET /api/pages/privacy', undefined, { 'accept-language': lang });
  expect(JSON.stringify([await read('ar'), await read('en')])).toMatch(/يرى مندوب التوصيل.*The courier who brings/);
});

test('a run that is never closed waits for the admin, and its link ends by itself', async () => {
  const one = await order();
  const overdue = async () => (await site.asAdmin('GET /api/admin/attention')).overdueRuns;
  const { courier, view, move } = await sendRun(site, [one]);
  expect(await overdue()).toBe(0);
  await site.pass(DAY);
  expect([(await view()).isOverdue, (await courier.read()).statusCode]).toEqual([true, 200]);
  expect(await overdue()).toBeGreaterThan(0);

  await site.pass(DAY);
  expect([(await view()).link, (await courier.read()).statusCode, await one.courierSeen()]).toEqual([null, 404, null]);
  expect((await holderOf(site, await move('link')).deliver(one)).statusCode).toBe(200);
});
