// A line's note, from the cart or an offer to the order.
import { strFromU8, unzipSync } from 'fflate';
import readWorkbook from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

async function withNote(note) {
  const [buyer, paint] = [await site.customer(), await site.product()];
  await site.fillCart(buyer, [[paint, 2, note]]);
  const productId = paint.id;
  return {
    buyer,
    paint,
    add: (more) => buyer.send('POST /api/cart/add', { productId, quantity: 1, note: more }),
    update: (body) => buyer.send(`PUT /api/cart/update/${productId}`, body),
    merge: (more) => buyer.call('POST /api/cart/add-multiple', { items: [{ productId, quantity: 2, note: more }] }),
  };
}

test('adding again lists the new shade under the first, once', async () => {
  const { add } = await withNote('بيج 204');
  await add('رمادي 7');
  await add('بيج 204');
  expect((await add()).data).toMatchObject([{ quantity: 5, note: 'بيج 204\nرمادي 7' }]);
  expect((await add('س'.repeat(495))).errors).toHaveProperty('note');
});

test('a note is replaced or cleared only on purpose, even on a line that is sold out', async () => {
  const { paint, update } = await withNote('بيج');
  expect((await update({ quantity: 3 })).data).toMatchObject([{ quantity: 3, note: 'بيج' }]);
  await paint.recount(0);

  expect((await update({ note: 'أزرق', seen: { note: 'بيج' } })).data).toMatchObject([{ quantity: 3, note: 'أزرق' }]);
  expect(await update({ note: 'أخضر', seen: { note: 'بيج' } })).toMatchObject({
    code: 'edit.conflict',
    data: { note: 'أزرق' },
  });
  expect((await update({ note: ' ' })).data).toMatchObject([{ note: null }]);
  expect((await update({})).errors).toHaveProperty('quantity');
});

test('a merge keeps both notes and says so, and repeating it changes nothing', async () => {
  const { merge } = await withNote('بيج');
  const items = [{ quantity: 2, note: 'بيج\nرمادي' }];
  expect(await merge('رمادي')).toMatchObject({ items, notices: [{ message: expect.stringContaining('اتأكد') }] });
  for (const again of ['رمادي', undefined, 7]) expect(await merge(again)).toMatchObject({ items, notices: [] });

  const long = 'س'.repeat(499);
  expect(await merge(long)).toMatchObject({ items, notices: [{ message: expect.stringContaining(long) }] });
});

test('an order keeps the note, exports it, orders it again, and can still be returned', async () => {
  const note = '=بيج <b>204</b>';
  const { buyer, paint } = await withNote(note);
  const order = await site.order(buyer, []);
  expect((await site.asAdmin(`GET ${order.path}`)).products).toMatchObject([{ note }]);

  const [, lines] = await readWorkbook(await site.asAdmin('GET /api/admin/orders/export'));
  expect(lines.data.find((row) => row.includes(paint.sku))).toContain(note);
  await order.deliver();
  expect((await order.byBuyer('order-again')).items).toMatchObject([{ quantity: 2, note }]);
  const exported = JSON.parse(strFromU8(unzipSync(await buyer.call('GET /api/Account/export'))['data.json']));
  expect(exported).toMatchObject({ cart: [{ note }], orderLines: [{ note }] });

  const { returns } = await order.byBuyer('returns', { productId: paint.id, quantity: 1, reason: 'changedMind' });
  expect(returns).toMatchObject([{ amount: 100 }]);
});

test("a worker's notes reach the customer's order, and a changed note is a changed offer", async () => {
  const [customer, worker, paint] = [await site.customer(), await site.worker(), await site.product()];
  const job = await site.post(customer, { address: '3 شارع الشغل' });
  const offer = (...notes) =>
    job.offer(worker, 300, { materials: notes.map((note) => ({ productId: paint.id, quantity: 1, note })) });

  const first = await offer('بيج', 'أبيض');
  expect((await offer('بيج', 'أبيض')).version).toBe(first.version);
  const second = await offer('بيج', 'رمادي');
  expect(second.version).toBe(first.version + 1);

  const { bill } = await job.accept(second, { materialProductIds: [paint.id] });
  expect(bill.orders).toMatchObject([{ products: [{ quantity: 2, note: 'بيج\nرمادي' }] }]);
});
