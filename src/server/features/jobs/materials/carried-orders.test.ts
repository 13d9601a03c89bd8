// What becomes of an order of materials when its job falls through and the request is booked again.
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { takeCards } from '../../../testing/cards.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let first, next, admin, cards;

beforeAll(async () => {
  cards = await takeCards(site);
  [first, next, admin] = [await site.worker(), await site.worker(), await site.admin()];
  await admin.call('PUT /api/admin/shop-settings', { shippingFee: 35, transferDetails: 'shop@instapay' });
});

/** One valve is ordered with a job, whose worker then gives up. */
async function fallenThrough(orderPaymentMethod = 'cash') {
  const [customer, valve] = [await site.customer(), await site.product()];
  const job = await site.post(customer);
  const needing = (quantity) => ({ materials: [{ productId: valve.id, quantity }] });
  const ticked = { materialProductIds: [valve.id] };
  const { orderId: id } = await job.accept(await job.offer(first, 300, needing(1)), { ...ticked, orderPaymentMethod });
  await job.move(first, 'give-up', { reason: 'ظرف' });
  const order = {
    id,
    view: () => customer.call(`GET /api/orders/${id}`),
    byBuyer: (move, body?) => customer.call(`POST /api/orders/${id}/${move}`, body),
  };
  return { customer, valve, job, order, needing, ticked };
}

test("an unshipped order follows the next job's address, and the buyer and the shop are told", async () => {
  const { customer, job, order } = await fallenThrough();
  await order.byBuyer('keep');
  expect((await job.view()).leftovers.deliveries).toEqual([
    { orderId: order.id, address: '9 شارع النصر', area: 'المعادي', city: 'EG-C' },
  ]);

  await customer.call(`PUT ${job.path}`, site.requestForm({ area: 'حلوان' }));
  await job.accept(await job.offer(next), { address: '4 شارع منصور' });
  const { timeline, ...followed } = await order.view();
  expect(followed).toMatchObject({ shippingAddress: '4 شارع منصور', city: 'حلوان', total: 135 });
  expect([
    timeline.at(-1).kind,
    (await customer.notices(`/orders/${order.id}`))[0],
    (await admin.notices(`/admin/orders/${order.id}`))[0],
  ]).toEqual(['redirected', 'orderRedirected', 'orderAddressChanged']);
});

test.for([
  ['the customer says so', { address: '4 شارع منصور', keepOrderAddress: true }, false],
  ['it has shipped', { address: '4 شارع منصور' }, true],
  ['the next job is at the same address', {}, false],
])('an order keeps its address, with no notice, when %s', async ([, terms, hasShipped]) => {
  const { customer, job, order } = await fallenThrough();
  await order.byBuyer('keep');
  if (hasShipped) await admin.call(`POST /api/admin/orders/${order.id}/ship`);
  await job.accept(await job.offer(next), terms);

  expect((await order.view()).shippingAddress).toBe('9 شارع النصر');
  expect(await customer.notices(`/orders/${order.id}`)).not.toContain('orderRedirected');
});

test.for([
  ['by card', 'creditCard', (order) => cards.pay(order)],
  ['in cash after all', 'creditCard', (order) => order.byBuyer('pay-cash')],
  ['by transfer', 'bankTransfer', (order) => order.byBuyer('receipt', form({ file: jpeg }))],
])('paying for a held order %s keeps it', async ([, method, pay]) => {
  const { order } = await fallenThrough(method);
  await pay(order);
  await site.pass(4 * DAY);

  expect(await order.view()).toMatchObject({ status: 'placed', hold: null, chooseBy: null });
  expect((await admin.notices(`/admin/orders/${order.id}`))[0]).toBe(
    method === 'creditCard' ? 'orderToShip' : 'receiptWaiting',
  );
});

test('the customer orders only what is still missing, and the next worker sees that the earlier order is held', async () => {
  const { customer, valve, job, order, needing, ticked } = await fallenThrough();
  expect((await job.view()).leftovers.quantities).toEqual([{ productId: valve.id, quantity: 1 }]);
  expect((await job.view()).leftovers.orderedTotal).toBe(135);
  const offer = await job.offer(next, 300, needing(4));
  const taking = (quantity, productId = valve.id) => ({ ...ticked, materialQuantities: [{ productId, quantity }] });

  for (const tooMuch of [taking(5), taking(1, valve.id + 1)]) {
    const body = { price: 300, paymentMethod: 'cash', ...tooMuch };
    expect((await customer.send(`POST /api/offers/${offer.id}/accept`, body)).errors).toHaveProperty(
      'materialQuantities',
    );
  }

  const { orderId, leftovers } = await job.accept(offer, { ...taking(3), expectedTotal: 335 });
  expect((await job.view(next)).bill.orders).toMatchObject([
    { id: order.id, isCarriedOver: true, hold: 'choice', products: [{ quantity: 1 }] },
    { id: orderId, isCarriedOver: false, hold: null, products: [{ quantity: 3 }] },
  ]);
  expect([leftovers.quantities, await valve.stock()]).toEqual([[{ productId: valve.id, quantity: 4 }], [10, 6]]);
});

test('no worker is told of a lost order once the job has ended', async () => {
  const { customer, job, order } = await fallenThrough();
  await job.accept(await job.offer(next));
  await job.move(customer, 'complete');
  await order.byBuyer('cancel');
  expect([...(await first.notices(job.link)), ...(await next.notices(job.link))]).not.toContain('materialsLost');
});

test.for([
  [true, '9 شارع النصر', null],
  [false, '4 شارع منصور', null],
  [undefined, '4 شارع منصور', 'choice'],
])(
  'with keepOrderAddress %s, a held order goes to %s, and its hold is %s',
  async ([keepOrderAddress, address, hold]) => {
    const { job, order } = await fallenThrough();
    await job.accept(await job.offer(next), { address: '4 شارع منصور', keepOrderAddress });
    expect(await order.view()).toMatchObject({ shippingAddress: address, hold });
  },
);

test('an answer keeps a held order at the same address too', async () => {
  const { job, order } = await fallenThrough();
  await job.accept(await job.offer(next), { keepOrderAddress: false });
  expect((await order.view()).hold).toBeNull();
});

test('the shop is told when only the phone on a packed order changes', async () => {
  const { customer, job, order } = await fallenThrough();
  await order.byBuyer('keep');
  await customer.call(`PUT ${job.path}`, site.requestForm({ phone: '01212345678' }));
  await job.accept(await job.offer(next));

  const [latest] = await admin.notices(`/admin/orders/${order.id}`);
  expect([(await order.view()).phone, latest]).toEqual(['+201212345678', 'orderAddressChanged']);
});

test('returned goods do not count as ordered', async () => {
  const { valve, job, order } = await fallenThrough();
  await order.byBuyer('keep');
  for (const move of ['ship', 'deliver']) await admin.call(`POST /api/admin/orders/${order.id}/${move}`);
  await order.byBuyer('returns', { productId: valve.id, quantity: 1, reason: 'changedMind' });
  expect((await job.view()).leftovers.quantities).toEqual([{ productId: valve.id, quantity: 0 }]);
});
