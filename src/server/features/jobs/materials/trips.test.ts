import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { priceMaterials } from '../../../../contract/rules/shop/price-materials.ts';
import { cementOn, jobWithCement, rates } from '../../../testing/merchant/delivery-fees.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const ship = ({ id }) => site.asAdmin(`POST /api/admin/orders/${id}/ship`);

beforeAll(async () => {
  await site.asAdmin('PUT /api/admin/delivery', rates);
  await site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'shop@instapay' });
});

test("an offer's materials are priced for the job's district, and the browser's total is the server's", async () => {
  const district = await site.district('Helwan');
  await site.asAdmin('PUT /api/admin/delivery/zones', { districtId: district.id, fee: 50 });
  const [customer, worker] = [await site.customer(), await site.worker()];
  const products = [await cementOn(site), await cementOn(site)];
  const job = await site.post(customer, { districtId: district.id, address: '3 شارع الشغل، الدور 2' });
  const offer = await job.offer(worker, 300, { materials: products.map(({ id }) => ({ productId: id, quantity: 4 })) });
  expect(offer).toMatchObject({ shippingFee: 50 + 90, materialsTotal: 1740 });

  const stairs = { floor: 2, hasLift: false };
  const { total } = priceMaterials(offer.materials.slice(1), offer.delivery, stairs);
  const choice = { price: 300, paymentMethod: 'cash', materialProductIds: [products[1].id], expectedTotal: total };
  const { errors } = await customer.send(`POST /api/offers/${offer.id}/accept`, { ...choice, ...stairs, floor: 1 });
  expect(errors).toHaveProperty('floor');
  expect((await job.accept(offer, { ...choice, ...stairs })).bill.materialsTotal).toBe(800 + 50 + 30 + 40);
});

test("an extra's order travels with the unshipped one, and pays only for its weight and its carrying", async () => {
  const { job, first, askFor, view } = await jobWithCement(site);
  expect(first).toMatchObject({ baseFee: 35, weightFee: 15, carryingFee: 60, travelsWith: null });
  const extra = await askFor(2);
  expect(extra).toMatchObject({ shippingFee: 70, delivery: { travelsWith: first.id, alongKg: 150, floor: 4 } });

  const second = await extra.approve({ expectedTotal: 470 });
  expect(second).toMatchObject({ baseFee: 0, weightFee: 30, carryingFee: 40, travelsWith: first.id, floor: 4 });
  expect((await askFor(1)).delivery.alongKg).toBe(250);
  expect((await job.view()).bill.extras).toMatchObject([{ shippingFee: 70 }, { shippingFee: 35 }]);

  expect((await ship(first)).companions).toMatchObject([{ id: second.id, status: 'placed' }]);
  expect(await view(second.id)).toMatchObject({ total: 470, companions: [{ id: first.id, status: 'shipped' }] });
});

test('if the first ships between the quote and the yes, the customer is asked again', async () => {
  const { first, askFor } = await jobWithCement(site);
  const extra = await askFor(2);
  await ship(first);
  const stairs = { floor: 4, hasLift: false };
  const { code, data } = await extra.tryApprove({ ...stairs, expectedTotal: 470 });
  expect([code, data]).toEqual(['order.totalChanged', { total: 475 }]);
  expect(await extra.approve({ ...stairs, expectedTotal: 475 })).toMatchObject({ baseFee: 35, travelsWith: null });
});

test.each([
  ['is cancelled', ({ customer, first }) => customer.call(`POST /api/orders/${first.id}/cancel`)],
  ['expires unpaid', () => site.pass(2 * DAY + 1)],
])('if the first %s, the next takes its place, and no price moves', async (_how, end) => {
  const scene = await jobWithCement(site, { orderPaymentMethod: 'bankTransfer' });
  const second = await (await scene.askFor(2)).approve();
  const third = await (await scene.askFor(1)).approve();
  expect(second.companions).toMatchObject([{ paymentMethod: 'bankTransfer', paymentStatus: 'waitingForPayment' }]);

  await end(scene);
  expect(await scene.view(second.id)).toMatchObject({ travelsWith: null, total: 470, companions: [{ id: third.id }] });
  expect(await scene.view(third.id)).toMatchObject({ travelsWith: second.id, total: third.total });
});

test('orders that follow a new booking stay together at their price, and forget the old stairs', async () => {
  const { job, worker, first, askFor, view } = await jobWithCement(site);
  const second = await (await askFor(2)).approve();
  await job.move(worker, 'give-up', { reason: 'تعبان' });
  expect((await view(second.id)).companions).toMatchObject([{ hold: 'choice' }]);

  await job.accept(await job.offer(await site.worker(), 300), { address: '8 شارع تاني', keepOrderAddress: false });
  const moved = { shippingAddress: '8 شارع تاني', floor: null, hasLift: null, hold: null };
  expect(await view(first.id)).toMatchObject({ ...moved, total: first.total });
  expect(await view(second.id)).toMatchObject({ ...moved, total: second.total, travelsWith: first.id });
});

test.each([
  ['waits for the customer to keep it', {}],
  ['goes to another door', { address: '8 شارع تاني', keepOrderAddress: true }],
])('an extra does not join an order that %s', async (_why, accept) => {
  const { job, worker, first } = await jobWithCement(site);
  await job.move(worker, 'give-up', { reason: 'تعبان' });
  const next = await site.worker();
  await job.accept(await job.offer(next, 300), accept);
  const materials = [{ productId: first.products[0].productId, quantity: 1 }];
  const { bill } = await job.move(next, 'extras', { reason: 'أسمنت', materials });
  expect(bill.extras).toMatchObject([{ shippingFee: 35, delivery: { travelsWith: null } }]);
});
