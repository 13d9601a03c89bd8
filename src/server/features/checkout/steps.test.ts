// A selling step, from the product's form to a return.
import readWorkbook from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const english = { 'accept-language': 'en' };

const cable = (more = {}) =>
  site.product({ nameAr: 'سلك', unit: 'metre', quantityStep: 0.5, costPrice: 18.55, availableQuantity: 100, ...more });
const tiles = () => site.product({ unit: 'squareMetre', quantityStep: 1.44, costPrice: 215, availableQuantity: 144 });
const add = (buyer, { id }, quantity) => buyer.send('POST /api/cart/add', { productId: id, quantity }, english);
const merge = (buyer, { id }, quantity) =>
  buyer.call('POST /api/cart/add-multiple', { items: [{ productId: id, quantity }] }, english);

describe('a product', () => {
  test('has a minimum of one step, and is wholesale above that', async () => {
    const product = await tiles();
    expect(product).toMatchObject({ minQuantity: 1.44, orderType: 'retail', unitName: 'متر مربع' });
    expect(await product.change({ minQuantity: '١٤٫٤' })).toMatchObject({ minQuantity: 14.4, orderType: 'wholesale' });
    expect(await product.change({ quantityStep: 2 })).toMatchObject({ minQuantity: 16, orderType: 'wholesale' });
    expect(await product.change({ orderType: 'retail', minQuantity: 1 })).toMatchObject({ minQuantity: 2 });
    expect(await product.change({ quantityStep: 0.25 })).toMatchObject({ minQuantity: 0.25, orderType: 'retail' });
  });

  test('takes a step and a weight with their units, but not with a comma that has two meanings', async () => {
    const [admin, product] = [await site.admin(), await tiles()];
    const typed = { quantityStep: '٠,٥ متر', weightKg: '1,250.5 kg' };
    expect(await product.change(typed)).toMatchObject({ quantityStep: 0.5, weightKg: 1250.5 });

    const unclear = { quantityStep: '1,440', weightKg: '١،٢٥٠ كجم' };
    const advice = expect.stringContaining('with a point');
    const { errors } = await admin.send(`PUT /api/admin/products/${product.id}`, unclear, english);
    expect(errors).toEqual({ quantityStep: advice, weightKg: advice });
  });

  test('takes no minimum or stock that is off its step', async () => {
    const [admin, product] = [await site.admin(), await tiles()];
    const path = `/api/admin/products/${product.id}`;
    const fresh = { nameAr: 'بلاط', categoryId: product.categoryId, costPrice: 9, quantityStep: 1.44 };
    for (const [route, field, more] of [
      ['POST /api/admin/products', 'availableQuantity', fresh],
      [`PUT ${path}`, 'minQuantity'],
      [`PUT ${path}`, 'availableQuantity'],
      [`PUT ${path}/stock`, 'onShelf'],
    ]) {
      expect(await admin.send(route, { ...more, [field]: 10 }, english)).toMatchObject({
        statusCode: 400,
        errors: { [field]: 'Enter a multiple of 1.44, such as 8.64 or 10.08' },
        data: { nearest: [8.64, 10.08] },
      });
    }
  });

  test('that is sold in packs runs low by their count', async () => {
    const product = await site.product({ quantityStep: 6, availableQuantity: 36 });
    const isLow = async () =>
      (await site.asAdmin('GET /api/admin/products?show=low')).items.some(({ id }) => id === product.id);
    expect(await isLow()).toBe(false);
    await product.recount(30);
    expect(await isLow()).toBe(true);
  });
});

describe('a cart', () => {
  test('adds tenths exactly, and knows the quantity that a page has seen', async () => {
    const [buyer, nails] = [await site.customer(), await cable({ quantityStep: 0.1, availableQuantity: 0.3 })];
    await add(buyer, nails, 0.1);
    expect((await add(buyer, nails, '٠٫٢')).data).toMatchObject([{ quantity: 0.3, lineTotal: 5.57 }]);

    const remove = (seen) => buyer.send(`DELETE /api/cart/remove/${nails.id}?seenQuantity=${seen}`);
    expect(await remove(0.1)).toMatchObject({ code: 'edit.conflict', data: { quantity: 0.3 } });
    expect((await remove(0.3)).data).toEqual([]);
  });

  test.each([
    [{}, 12.3, [12, 12.5]],
    [{}, 0.2, [0.5, 1]],
    [{ minQuantity: 10 }, 3.3, [10, 10.5]],
    [{ availableQuantity: 12 }, 12.3, [11.5, 12]],
    [{ availableQuantity: 0.5 }, 0.7, [0.5]],
    [{ quantityStep: 6, availableQuantity: 60 }, 8, [6, 12]],
    [{ quantityStep: 1 }, 1.5, [1, 2]],
  ])('with %o, refuses %d and names %j', async (terms, quantity, nearest) => {
    const [buyer, product] = [await site.customer(), await cable(terms)];
    const refusal = await add(buyer, product, quantity);
    expect(refusal).toMatchObject({ statusCode: 400, code: 'input.invalid', data: { productId: product.id, nearest } });
    expect(refusal.errors.quantity).toContain(nearest.join(' or '));

    expect((await add(buyer, product, nearest.at(-1))).success).toBe(true);
    expect((await buyer.send(`PUT /api/cart/update/${product.id}`, { quantity })).data.nearest).toEqual(nearest);
  });

  test("is quoted and merged from a guest's device, within the step and the stock", async () => {
    const [buyer, wire, boxes, valve] = [await site.customer(), await cable(), await tiles(), await site.product()];
    const items = [
      [wire, 12.5],
      [boxes, 4.32],
      [valve, 3],
    ].map(([{ id }, quantity]) => ({ productId: id, quantity }));
    expect(await site.guest.call('POST /api/cart/quote', { items })).toMatchObject({ itemCount: 5, subtotal: 1460.68 });

    expect(await merge(buyer, boxes, 10)).toMatchObject({
      items: [{ quantity: 10.08 }],
      notices: [{ message: expect.stringContaining('10.08, since it is sold in multiples of 1.44') }],
    });
    expect((await merge(buyer, boxes, 1e9)).items).toMatchObject([{ quantity: 144 }]);
  });
});

describe('an order', () => {
  test('rounds each line once, and agrees with the stock, the ledger and the workbook', async () => {
    const [buyer, wire, boxes] = [await site.customer(), await cable(), await tiles()];
    const order = await site.order(buyer, [
      [wire, 12.5],
      [boxes, 4.32],
    ]);
    expect(order).toMatchObject({ subtotal: 1160.68, products: [{ lineTotal: 231.88 }, { lineTotal: 928.8 }] });
    expect(await boxes.stock()).toEqual([144, 139.68]);

    await order.deliver();
    await boxes.recount(138.24);
    const { items } = await site.asAdmin(`GET /api/admin/products/${boxes.id}/ledger`);
    expect(items.map(({ shelfChange }) => shelfChange)).toEqual([-1.44, -4.32, 0, 144]);
    const [, lines] = await readWorkbook(await site.asAdmin('GET /api/admin/orders/export'));
    expect(lines.data.find((row) => row.includes(wire.sku)).slice(3, 7)).toEqual(['متر', 12.5, 18.55, 231.88]);
    expect((await order.byBuyer('order-again')).items).toMatchObject([{ quantity: 12.5 }, { quantity: 4.32 }]);
  });

  test('charges a piastre for a line that would round to nothing', async () => {
    const thread = await cable({ costPrice: 0.04, quantityStep: 0.1 });
    expect((await site.order(await site.customer(), [[thread, 0.1]])).subtotal).toBe(0.01);
  });

  test('is returned in steps, down to exactly nothing', async () => {
    const nails = await cable({ quantityStep: 0.1, availableQuantity: 0.3, costPrice: 100 });
    await site.asAdmin('PUT /api/admin/shop-settings', { shippingFee: 35 });
    const buyer = await site.customer();
    const order = await site.order(buyer, [[nails, 0.3]]);
    await order.deliver();
    const ask = (quantity) =>
      buyer.send(`POST ${order.path}/returns`, { productId: nails.id, quantity, reason: 'faulty' });

    expect((await ask(0.35)).data.nearest).toEqual([0.2, 0.3]);
    expect((await ask(0.1)).data.products[0].returnableQuantity).toBe(0.2);
    expect((await ask(0.3)).code).toBe('return.tooMany');
    for (const { id } of (await ask(0.2)).data.returns) {
      await site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: true });
    }
    expect((await order.view()).returns.map(({ amount }) => amount)).toEqual([10, 55]);
    expect([await nails.stock(), await site.stockFaults()]).toEqual([[0.3, 0.3], []]);
  });
});

describe('a change of step', () => {
  test("stops a cart's checkout, naming the product, until its quantity is changed", async () => {
    const [buyer, wire] = [await site.customer(), await cable()];
    await add(buyer, wire, 12.5);
    await wire.change({ quantityStep: 5 });

    expect(await buyer.send('POST /api/orders', delivery)).toMatchObject({
      code: 'cart.offStep',
      data: { productId: wire.id },
    });
    expect((await add(buyer, wire, 5)).code).toBe('cart.offStep');
    await buyer.call(`PUT /api/cart/update/${wire.id}`, { quantity: 10 });
    expect((await buyer.call('POST /api/orders', delivery)).products).toMatchObject([
      { quantity: 10, quantityStep: 5 },
    ]);
  });

  test('leaves an open order to be shipped and returned in its own step, and sells only whole steps', async () => {
    const [buyer, wire] = [await site.customer(), await cable()];
    const order = await site.order(buyer, [[wire, 12.5]]);
    await wire.change({ quantityStep: 1 });
    expect(await wire.stock()).toEqual([100, 87]);
    // The order's cut, and 80 whole metres.
    await wire.recount(92.5);

    await order.deliver();
    const { returns } = await order.byBuyer('returns', { productId: wire.id, quantity: 2.5, reason: 'changedMind' });
    await site.asAdmin(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: true });
    expect(await wire.stock()).toEqual([82.5, 82]);
    expect((await order.byBuyer('order-again')).items).toMatchObject([{ quantity: 13 }]);

    await wire.recount(70.5);
    await wire.recount(70);
    expect(await site.stockFaults()).toEqual([]);
    expect(
      (await (await site.admin()).send(`PUT /api/admin/products/${wire.id}/stock`, { onShelf: 60.5 })).statusCode,
    ).toBe(400);
  });
});

describe('materials', () => {
  async function offered(product, quantity) {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const job = await site.post(customer, { address: '3 شارع الشغل' });
    const offer = await job.offer(worker, 300, { materials: [{ productId: product.id, quantity }] });
    const accept = (less?) =>
      customer.send(`POST /api/offers/${offer.id}/accept`, {
        price: 300,
        paymentMethod: 'cash',
        materialProductIds: [product.id],
        materialQuantities: less && [{ productId: product.id, quantity: less }],
      });
    return { job, worker, accept };
  }

  test('are proposed and taken in steps', async () => {
    const boxes = await tiles();
    const { job, worker, accept } = await offered(boxes, 4.32);
    const body = { price: 300, message: 'تمام', materials: [{ productId: boxes.id, quantity: 4 }] };
    expect(await worker.send(`POST /api/requests/${job.id}/offers`, body)).toMatchObject({
      errors: { 'materials.0.quantity': expect.stringContaining(boxes.name) },
      data: { nearest: [2.88, 4.32] },
    });

    expect((await accept(4)).data.nearest).toEqual([2.88, 4.32]);
    expect((await accept(2.88)).data.leftovers.quantities).toEqual([{ productId: boxes.id, quantity: 2.88 }]);
  });

  test('whose step has changed are rounded up only when the customer says so', async () => {
    const wire = await cable();
    const { accept } = await offered(wire, 12.5);
    await wire.change({ quantityStep: 5 });

    expect((await accept()).code).toBe('cart.offStep');
    expect((await accept(20)).errors).toHaveProperty('materialQuantities');
    expect((await accept(15)).data.bill.orders).toMatchObject([{ products: [{ quantity: 15 }] }]);
  });
});
