// A run, until it goes out.
import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { takeCards } from '../../testing/cards.ts';
import { courier, holderOf, planRun } from '../../testing/merchant/runs.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let worker, admin;

beforeAll(async () => {
  await takeCards(site);
  [worker, admin] = [await site.worker(), await site.admin()];
});

const order = async (more = {}, lines?) =>
  site.order(await site.customer(), lines ?? [[await site.product(), 1]], more);
const waitingIds = async () => (await admin.call('GET /api/admin/runs/waiting')).stops.map(({ orderIds }) => orderIds);
const stopsOf = ({ stops }) => stops.map(({ orders }) => orders.map(({ id }) => id));

/** A job with an order of materials. `extra` orders more, which travels with it. */
async function jobWithOrder() {
  const [customer, booked, valve] = [await site.customer(), await site.worker(), await site.product()];
  const job = await site.post(customer);
  const [materials, ticked] = [[{ productId: valve.id, quantity: 1 }], { materialProductIds: [valve.id] }];
  const { orderId: id } = await job.accept(await job.offer(booked, 300, { materials }), ticked);
  async function extra() {
    const { bill } = await job.move(booked, 'extras', { reason: 'محبس كمان', amount: 50, materials });
    await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`, ticked);
    return (await customer.call('GET /api/orders')).items[0].id;
  }
  return { customer, booked, job, id, extra };
}

test('a run adds up its weight, its cash and its load, and keeps each note beside its order', async () => {
  const cable = await site.product({ unit: 'metre', quantityStep: 0.5, weightKg: 0.1, availableQuantity: 50 });
  const buyer = await site.customer();
  await buyer.call('POST /api/cart/add', { productId: cable.id, quantity: 12.5, note: 'قطعتين' });
  const first = await site.order(buyer, [], { note: 'الجرس بايظ', floor: 4, hasLift: false });
  const second = await order({}, [[cable, 0.5]]);

  const run = await planRun(site, [second, first]);
  expect(run).toMatchObject({
    status: 'planned',
    link: null,
    weightKg: 1.3,
    cashToCollect: 1300,
    stops: [{ id: second.id }, { cash: 1250, door: { floor: 4, hasLift: false, notes: ['الجرس بايظ'] } }],
    load: [{ quantity: 13, shortBy: 0, notes: [{ orderId: first.id, note: 'قطعتين' }] }],
  });
});

test('a courier is remembered by the phone, under the latest name', async () => {
  await planRun(site, [], { courierName: 'سيد', courierPhone: '٠١٢ ٢٢٢٢ ٣٣٣٣' });
  await planRun(site, [], { courierName: 'سيد علي', courierPhone: '01222223333' });
  const couriers = await admin.call('GET /api/admin/runs/couriers');
  expect(couriers.filter(({ courierPhone }) => courierPhone === '+201222223333')).toEqual([
    { courierName: 'سيد علي', courierPhone: '+201222223333' },
  ]);
});

test('a day that has passed is refused, and so is an edit over an unseen one', async () => {
  const refused = await admin.send('POST /api/admin/runs', { ...courier, day: site.dayIn(-1) });
  expect(Object.keys(refused.errors)).toEqual(['day']);

  const { path, day } = await planRun(site);
  await admin.call(`PUT ${path}`, { day: site.dayIn(1), seen: { day } });
  expect((await admin.send(`PUT ${path}`, { day: site.dayIn(2), seen: { day } })).code).toBe('edit.conflict');
});

test('an order is on one run at most, until it is taken off or the run is discarded', async () => {
  const one = await order();
  expect(await waitingIds()).toContainEqual([one.id]);
  const [first, second] = [await planRun(site, [one, one]), await planRun(site)];
  const body = { orderIds: [one.id] };
  expect(await waitingIds()).not.toContainEqual([one.id]);
  expect(stopsOf(await first.move('orders', body))).toEqual([[one.id]]);
  expect((await second.attempt('orders', body)).code).toBe('run.order.taken');

  await admin.call(`DELETE ${first.path}/orders/${one.id}`);
  await second.move('orders', body);
  expect(await admin.call(`GET /api/admin/orders/${one.id}/runs`)).toMatchObject([{ id: second.id, isCurrent: true }]);
  await admin.call(`DELETE ${second.path}`);
  expect(await waitingIds()).toContainEqual([one.id]);
});

test('an order for pick-up goes on no run', async () => {
  await admin.call('PUT /api/admin/delivery', {
    pickUpState: 'Cairo',
    pickUpCity: 'المعادي',
    pickUpAddress: '1 شارع 9',
    pickUpHours: '9 إلى 5',
  });
  const collected = await order({ isPickUp: true });
  expect(await waitingIds()).not.toContainEqual([collected.id]);
  expect((await (await planRun(site)).attempt('orders', { orderIds: [collected.id] })).code).toBe('run.order.pickUp');
});

test('an unpaid card order can join only once it is changed to cash, and is then collected for', async () => {
  const [run, byCard] = [await planRun(site), await order({ paymentMethod: 'creditCard' })];
  expect((await run.attempt('orders', { orderIds: [byCard.id] })).code).toBe('run.order.unpaid');
  await byCard.byBuyer('pay-cash');
  expect((await run.move('orders', { orderIds: [byCard.id] })).cashToCollect).toBe(100);
});

test('the stops can be put in any order, but not from a page that lacks one', async () => {
  const orders = [await order(), await order(), await order()];
  const [a, b, c] = orders.map(({ id }) => id);
  const run = await planRun(site, orders);
  expect(stopsOf(await admin.call(`PUT ${run.path}/stops`, { stopIds: [c, a, b] }))).toEqual([[c], [a], [b]]);
  for (const stopIds of [
    [a, b],
    [a, a, b],
  ])
    expect((await admin.send(`PUT ${run.path}/stops`, { stopIds })).code).toBe('run.changed');
});

test('sending ships every order, and tells each buyer once', async () => {
  const [buyer, product] = [await site.customer(), await site.product()];
  const [fresh, shippedByHand] = [await site.order(buyer, [[product, 2]]), await site.order(buyer, [[product, 1]])];
  const run = await planRun(site, [fresh, shippedByHand]);
  await shippedByHand.byAdmin('ship');
  expect((await run.attempt('send', { expectedOrderIds: [fresh.id] })).code).toBe('run.changed');

  expect((await run.move('send')).status).toBe('out');
  expect([await fresh.events(), await buyer.notices(fresh.link)]).toEqual([['placed', 'shipped'], ['orderOutForCash']]);
  expect(await product.stock()).toEqual([7, 7]);
  for (const move of ['send', 'orders'])
    expect((await run.attempt(move, { orderIds: [] })).code).toBe('run.wrongState');
  expect((await (await planRun(site)).attempt('send')).code).toBe('run.empty');
});

test('an order that is cancelled meanwhile leaves the load, and must be taken off', async () => {
  const [kept, cancelled] = [await order(), await order()];
  const run = await planRun(site, [kept, cancelled]);
  await cancelled.byBuyer('cancel', {});
  expect(await run.view()).toMatchObject({
    cashToCollect: 100,
    load: [{ productId: kept.products[0].productId }],
    stops: [{}, { orders: [{ obstacle: 'calledOff' }] }],
  });
  expect((await run.attempt('send')).code).toBe('run.order.calledOff');
  expect((await kept.view()).status).toBe('placed');

  await admin.call(`DELETE ${run.path}/orders/${cancelled.id}`);
  expect((await run.move('send')).stopCount).toBe(1);
});

test('a shelf that is short for the whole load stops the whole run', async () => {
  const cement = await site.product({ nameAr: 'أسمنت' });
  const orders = [await order({}, [[cement, 4]]), await order({}, [[cement, 4]])];
  const run = await planRun(site, orders);
  await cement.recount(5);
  expect((await run.view()).load).toMatchObject([{ quantity: 8, shortBy: 3 }]);
  expect(await run.attempt('send')).toMatchObject({ code: 'run.short', message: expect.stringMatching(/3.*أسمنت/) });
  expect([(await orders[0].view()).status, await cement.stock()]).toEqual(['placed', [5, 0]]);
});

test('an order whose job falls through is held, and shows its new address once it follows the next', async () => {
  const { job, id, booked } = await jobWithOrder();
  const run = await planRun(site, [{ id }]);
  await job.move(booked, 'give-up', { reason: 'ظرف' });
  expect((await run.attempt('send')).code).toBe('run.order.held');

  await site.pass(MINUTE);
  await job.accept(await job.offer(worker), { address: '4 شارع منصور', keepOrderAddress: false });
  expect((await run.view()).stops).toMatchObject([
    { door: { shippingAddress: '4 شارع منصور' }, orders: [{ obstacle: null, isReaddressed: true }] },
  ]);
});

test('orders that travel together are one stop, which comes and goes whole', async () => {
  const { id, extra } = await jobWithOrder();
  const extraId = await extra();
  expect(await waitingIds()).toContainEqual([id, extraId]);
  const run = await planRun(site, [{ id: extraId }]);
  expect(stopsOf(run)).toEqual([[id, extraId]]);
  expect((await admin.call(`DELETE ${run.path}/orders/${id}`)).stops).toEqual([]);
});

test('an extra that is ordered after planning is not left behind, and is delivered in the same tap', async () => {
  const { customer, id, extra } = await jobWithOrder();
  const other = await order();
  const run = await planRun(site, [{ id }, other]);
  const extraId = await extra();
  expect((await run.view()).leftBehind).toEqual([extraId]);
  expect((await run.attempt('send')).code).toBe('run.order.leftBehind');
  expect(stopsOf(await run.move('orders', { orderIds: [extraId] }))).toEqual([[id, extraId], [other.id]]);

  await holderOf(site, await run.move('send')).deliver({ id }, 200);
  for (const each of [id, extraId]) expect((await customer.call(`GET /api/orders/${each}`)).status).toBe('delivered');
});

test("the worker is told when a job's materials come back to the shop", async () => {
  const { booked, job, id } = await jobWithOrder();
  const run = await planRun(site, [{ id }]);
  await run.move('send');
  await run.move(`stops/${id}/bring-back`);
  expect(await booked.notices(job.link)).toContain('materialsBroughtBack');
});
