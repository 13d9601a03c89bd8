import { expect, test } from 'vitest';
import { limits } from '../../../../contract/rules/limits.ts';
import { correctedHome, entriesAt, saveAddress } from '../../../testing/hiring/coming-back.ts';
import { makeFamily } from '../../../testing/merchant/families.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const people = async () => [await site.customer(), await site.worker()];
const logOf = async (customer, key) => (await customer.call(`GET /api/homes/${key}/log`)).items;
const edit = (customer, { id }, change) => customer.call(`PUT /api/Account/addresses/${id}`, change);
const otherPlaces = async (customer) => (await customer.call('GET /api/homes')).filter(({ addressId }) => !addressId);

async function deliver(orderId) {
  for (const move of ['ship', 'deliver']) await site.asAdmin(`POST /api/admin/orders/${orderId}/${move}`);
}

async function bookWith(customer, worker, materials, terms = {}) {
  const job = await site.post(customer);
  const offer = await job.offer(worker, 900, { materials, ...terms });
  const { orderId } = await job.accept(offer, { materialProductIds: materials.map(({ productId }) => productId) });
  return { ...job, orderId, key: `job-${job.id}` };
}

async function orderExtra(job, customer, worker, product) {
  const materials = [{ productId: product.id, quantity: 1 }];
  const { bill } = await job.move(worker, 'extras', { reason: 'وش زيادة', amount: 50, materials });
  await customer.call(`POST /api/extras/${bill.extras.at(-1).id}/approve`, { materialProductIds: [product.id] });
  return (await job.view()).bill.orders.at(-1).id;
}

test('an entry keeps what was done, by whom and with what, whatever becomes of the product and the worker', async () => {
  const [customer, worker] = await people();
  const family = await makeFamily(site, [['سماوي']]);
  const productId = family.products[0].id;
  const change = (body) => site.asAdmin(`PUT /api/admin/products/${productId}`, body);
  await change({ nameAr: 'دهان مط', costPrice: 320 });
  const job = await bookWith(customer, worker, [{ productId, quantity: 3, note: 'درجة 204' }], { warrantyDays: 365 });
  await deliver(job.orderId);
  await job.move(customer, 'complete');

  const used = { name: 'دهان مط', variant: ['سماوي'], note: 'درجة 204', quantity: 3, price: 320 };
  expect(await logOf(customer, job.key)).toMatchObject([
    {
      day: site.dayIn(0),
      orderId: null,
      job: { description: 'الخلاط بينقّط', price: 900, worker: { name: 'محمود السيد' }, warrantyUntil: site.dayIn(365) },
      products: [{ ...used, availability: 'inStock', priceNow: 320, nameNow: null }],
    },
  ]);

  await change({ nameAr: 'دهان حريري', costPrice: 350 });
  expect((await logOf(customer, job.key))[0].products).toMatchObject([
    { ...used, priceNow: 350, nameNow: 'دهان حريري' },
  ]);
  await site.asAdmin(`PUT /api/admin/products/${productId}/stock`, { onShelf: 0 });
  expect((await logOf(customer, job.key))[0].products).toMatchObject([{ availability: 'soldOut', priceNow: null }]);

  await site.asAdmin(`DELETE /api/admin/families/${family.id}`);
  await change({ isListed: false });
  expect((await (await site.admin()).send(`DELETE /api/admin/products/${productId}`)).code).toBe('product.hasOrders');
  await site.suspend(worker);
  await job.move(customer, 'claim', { reason: 'الدهان قشّر' });
  expect(await logOf(customer, job.key)).toMatchObject([
    {
      job: { worker: { name: 'محمود السيد', isActive: false }, isUnderWarranty: true, hasOpenClaim: true },
      products: [{ ...used, availability: 'notSold', priceNow: null, nameNow: null }],
    },
  ]);
});

test("a deleted worker's entry stays, with its products and without the worker's name or words", async () => {
  const [customer, worker] = await people();
  const job = await bookWith(customer, worker, [{ productId: (await site.product()).id, quantity: 1, note: 'درجة 7' }]);
  await deliver(job.orderId);
  await orderExtra(job, customer, worker, await site.product());
  await job.move(customer, 'complete');
  expect((await logOf(customer, job.key))[0].job).toMatchObject({ extras: ['وش زيادة'], price: 950 });

  await worker.call('POST /api/Account/deletion', { password: PASSWORD });
  expect(await logOf(customer, job.key)).toMatchObject([
    { job: { worker: { name: 'حساب\u00a0محذوف' }, extras: [] }, products: [{ note: 'درجة 7' }] },
  ]);
});

test('cancelled, undelivered and returned goods are not used', async () => {
  const [customer, worker] = await people();
  const [kept, returned, other] = [await site.product(), await site.product(), await site.product()];
  const job = await bookWith(customer, worker, [
    { productId: kept.id, quantity: 3 },
    { productId: returned.id, quantity: 1 },
  ]);
  await deliver(job.orderId);
  await customer.call(`POST /api/orders/${await orderExtra(job, customer, worker, other)}/cancel`);
  await site.asAdmin(`POST /api/admin/orders/${await orderExtra(job, customer, worker, other)}/ship`);
  await job.move(customer, 'complete');
  const quantities = async () =>
    (await logOf(customer, job.key))[0].products.map((line) => [line.productId, line.quantity]);

  const path = `/api/orders/${job.orderId}`;
  for (const { id } of [kept, returned])
    await customer.call(`POST ${path}/returns`, { productId: id, quantity: 1, reason: 'faulty' });
  expect(await quantities()).toEqual([
    [kept.id, 3],
    [returned.id, 1],
  ]);
  for (const { id } of (await customer.call(`GET ${path}`)).returns)
    await site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: true });
  expect(await quantities()).toEqual([[kept.id, 2]]);
});

test('goods from the cart are logged once they are delivered, and until they are all sent back', async () => {
  const [customer, paint] = [await site.customer(), await site.product()];
  const home = await saveAddress(customer, '9 شارع النصر');
  const order = await site.order(customer, [[paint, 1, 'درجة 310']]);
  expect(await entriesAt(customer, home)).toEqual([]);
  await order.deliver();
  expect(await logOf(customer, `address-${home.id}`)).toMatchObject([
    { job: null, orderId: order.id, products: [{ note: 'درجة 310' }] },
  ]);

  const [{ id }] = (await order.byBuyer('returns', { productId: paint.id, quantity: 1, reason: 'faulty' })).returns;
  await site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: true });
  expect(await entriesAt(customer, home)).toEqual([]);
});

test('a job that fell through is not logged, and its goods count once, with the job that was completed', async () => {
  const [customer, first] = await people();
  const [next, paint] = [await site.worker({ displayName: 'أشرف سالم' }), await site.product()];
  const job = await bookWith(customer, first, [{ productId: paint.id, quantity: 2 }]);
  await deliver(job.orderId);
  await job.move(first, 'give-up', { reason: 'ظرف' });
  expect(await customer.call('GET /api/homes')).toMatchObject([{ jobCount: 0, orderCount: 1 }]);

  await job.accept(await job.offer(next));
  await job.move(customer, 'complete');
  expect(await logOf(customer, job.key)).toMatchObject([
    { job: { worker: { id: next.id } }, products: [{ quantity: 2 }] },
  ]);
});

test('an address that is saved afterwards gets its earlier jobs, each flat its own, in either language', async () => {
  const [customer, worker] = await people();
  const third = await site.finish(customer, worker, { address: '٩ شارع النصر، الدور التالت، جنب الفرن' });
  const fifth = await site.finish(customer, worker, { address: '9 شارع النصر الدور 5' });
  // As a job from before there were districts.
  await site.db
    .updateTable('jobs')
    .set({ districtId: null, area: 'Maadi' })
    .where('requestId', '=', fifth.id)
    .execute();
  expect(await otherPlaces(customer)).toHaveLength(2);

  const { id: districtId } = await site.district('Maadi');
  const flats = [];
  for (const floor of ['3', '5']) flats.push(await saveAddress(customer, '9 شارع النصر', { districtId, floor }));
  expect(await entriesAt(customer, flats[0])).toEqual([`job-${third.id}`]);
  expect(await entriesAt(customer, flats[1])).toEqual([`job-${fifth.id}`]);
  const { data } = await customer.send('GET /api/homes', undefined, { 'accept-language': 'en' });
  expect(data).toMatchObject([1, 1].map((jobCount) => ({ jobCount, address: { area: 'Maadi' } })));
});

test('a corrected address keeps its log, and a move leaves it at the old place', async () => {
  const [customer, worker] = await people();
  const { job, address } = await correctedHome(site, customer, worker);
  await edit(customer, address, { districtId: (await site.district('Nasr City')).id, street: '9 شارع النصر' });
  expect(await entriesAt(customer, address)).toEqual([`job-${job.id}`]);
  expect(await otherPlaces(customer)).toEqual([]);

  await edit(customer, address, { street: '40 شارع الطيران' });
  expect(await entriesAt(customer, address)).toEqual([]);
  expect(await otherPlaces(customer)).toMatchObject([
    { key: `job-${job.id}`, address: { street: '9 شارع النسر' }, jobCount: 1 },
  ]);
});

test('an address that is pushed out of the list, or deleted, keeps its log, and gets it back when saved again', async () => {
  const [customer, worker] = await people();
  const parts = { street: '9 شارع النصر', floor: '3', landmark: 'جنب الفرن' };
  const job = await site.finish(customer, worker, { address: '9 شارع النصر، الدور 3، جنب الفرن', addressParts: parts });
  for (let number = 1; number < limits.savedAddresses; number += 1)
    await saveAddress(customer, `${number} شارع الحرية`);
  await site.post(customer, { address: '1 شارع جديد', addressParts: { street: '1 شارع جديد' } });
  const [place] = await otherPlaces(customer);
  expect(place).toMatchObject({ address: parts, jobCount: 1 });

  const [{ addressId }] = await customer.call('GET /api/homes');
  await customer.call(`DELETE /api/Account/addresses/${addressId}`);
  const saved = await customer.call('POST /api/Account/addresses', place.address);
  expect(await entriesAt(customer, saved)).toEqual([`job-${job.id}`]);
  await customer.call(`DELETE /api/Account/addresses/${saved.id}`);
  expect(await entriesAt(customer, place.key)).toEqual([`job-${job.id}`]);
});

test('a place that was written another way can be joined to its address, and split off again', async () => {
  const [customer, worker] = await people();
  const job = await site.finish(customer, worker, { address: 'عمارة الفرن اللي في النصر' });
  const [home, other] = [await saveAddress(customer, '9 شارع النصر'), await saveAddress(customer, '2 شارع الحرية')];
  const join = ({ id }) => customer.send(`POST /api/homes/job-${job.id}/join`, { addressId: id });

  expect((await join(await saveAddress(await site.customer(), '9 شارع النصر'))).statusCode).toBe(404);
  await join(home);
  const { data } = await join(home);
  expect(data).toMatchObject({ addressId: home.id, jobCount: 1, spellings: [{ line: 'عمارة الفرن اللي في النصر' }] });
  expect((await join(other)).code).toBe('home.isSaved');

  await customer.call(`DELETE /api/Account/address-spellings/${data.spellings[0].id}`);
  expect(await entriesAt(customer, home)).toEqual([]);
  expect(await otherPlaces(customer)).toHaveLength(1);
});

test('a log comes in pages, the latest first, and only to its customer', async () => {
  const [customer, worker] = await people();
  const jobs = [
    await site.finish(customer, worker),
    await site.finish(customer, worker),
    await site.finish(customer, worker),
  ];
  const path = `GET /api/homes/job-${jobs[1].id}/log`;
  expect(await customer.call(`${path}?pageSize=2&page=2`)).toMatchObject({
    total: 3,
    items: [{ id: `job-${jobs[0].id}` }],
  });
  expect((await (await site.customer()).send(path)).statusCode).toBe(404);
  expect((await customer.send('GET /api/homes/kitchen')).statusCode).toBe(404);
});
