import readWorkbook from 'read-excel-file/node';
import { beforeAll, describe, expect, test } from 'vitest';
import { after, DAY, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { takeCards } from '../../testing/cards.ts';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let bank, valve, paint;

beforeAll(async () => {
  bank = await takeCards(site);
  await site.asAdmin('PUT /api/admin/shop-settings', { shippingFee: 30, transferDetails: 'InstaPay: shop@example' });
  const { id: categoryId } = await site.asAdmin('POST /api/admin/categories', { nameAr: 'دهانات', nameEn: 'Paint' });
  valve = await site.product({ availableQuantity: 1000 });
  paint = await site.product({ categoryId, costPrice: 60, availableQuantity: 1000 });
});

const english = { 'accept-language': 'en' };
const fromNow = (milliseconds) => after(site.now(), milliseconds).toISOString();
const orderValve = (buyer, { code }, more = {}) => site.order(buyer, [[valve, 1]], { couponCode: code, ...more });
const quoteFor = (buyer, code) =>
  buyer.call(`GET /api/cart/quote?state=Cairo&couponCode=${encodeURIComponent(code)}`, undefined, english);

/** Asks for a quote and then orders. Both must give the same reason, and the cart must be kept. */
async function refusalOf(buyer, couponCode, lines = [[valve, 1]]) {
  await site.fillCart(buyer, lines);
  const quote = await quoteFor(buyer, couponCode);
  const { code, message, errors } = await buyer.send('POST /api/orders', { ...delivery, couponCode }, english);
  expect(quote).toMatchObject({ coupon: { refusal: { code, message } }, couponDiscount: 0 });
  expect([errors, (await buyer.call('GET /api/cart')).length]).toEqual([{ couponCode: message }, lines.length]);
  await buyer.call('DELETE /api/cart/clear');
  return { code, message };
}

describe('the discount', () => {
  test('comes off the goods and not the delivery, in the quote, the order, its VAT and the card payment', async () => {
    const [coupon, buyer] = [await makeCoupon(site, { code: 'عيد-Eid25', percent: 25 }), await site.customer()];
    await site.fillCart(buyer, [[valve, 2]]);
    const figures = { subtotal: 200, couponDiscount: 50, shippingFee: 30, total: 180 };
    const couponCode = ' عيد EID٢٥\u200e';
    expect(await quoteFor(buyer, couponCode)).toMatchObject({ ...figures, coupon: { refusal: null } });

    const order = await site.order(buyer, [], { couponCode, expectedTotal: 180, paymentMethod: 'creditCard' });
    expect(order).toMatchObject({ ...figures, couponCode: 'عيد-Eid25', vatAmount: 22.11 });
    expect(order.products).toMatchObject([{ lineTotal: 200, couponDiscount: 50 }]);
    await bank.pay(order);
    expect((await order.view()).timeline.at(-1)).toMatchObject({ kind: 'paid', amount: 180 });
    expect(await coupon.view()).toMatchObject({ uses: 1, cost: 50 });
  });

  test('is shared among the lines by largest remainder', async () => {
    const products = [];
    for (const costPrice of [14, 37, 49]) products.push(await site.product({ costPrice }));
    const { code: couponCode } = await makeCoupon(site, { amount: 0.1 });
    const order = await site.order(
      await site.customer(),
      products.map((product) => [product, 1]),
      { couponCode },
    );
    expect(order.products.map(({ couponDiscount }) => couponDiscount)).toEqual([0.01, 0.04, 0.05]);
  });

  test("covers only its categories' goods, and never passes them", async () => {
    const { code: couponCode } = await makeCoupon(site, { amount: 500, categoryIds: [paint.categoryId] });
    const order = await site.order(
      await site.customer(),
      [
        [valve, 1],
        [paint, 2],
      ],
      { couponCode },
    );
    expect(order).toMatchObject({ total: 130, products: [{ couponDiscount: 0 }, { couponDiscount: 120 }] });
  });

  test("shows in a guest's quote, which claims nothing", async () => {
    const coupon = await makeCoupon(site, { maxUses: 1, usesPerCustomer: 1, isFirstOrderOnly: true });
    const cart = { items: [{ productId: valve.id, quantity: 1 }], couponCode: coupon.code };
    expect(await site.guest.call('POST /api/cart/quote', cart)).toMatchObject({ couponDiscount: 10, total: 90 });
    expect((await coupon.view()).uses).toBe(0);
  });

  test('stays as it was ordered when the coupon changes, which can then not be deleted', async () => {
    const coupon = await makeCoupon(site);
    const order = await orderValve(await site.customer(), coupon);
    await coupon.change({ percent: 50, code: 'RENAMED' });
    expect(await order.view()).toMatchObject({ couponCode: coupon.code, couponDiscount: 10 });

    const admin = await site.admin();
    expect((await admin.send(`DELETE ${coupon.path}`)).code).toBe('coupon.hasUses');
    expect((await admin.send(`PUT ${coupon.path}`, { purpose: 'menuJobs' })).errors).toHaveProperty('purpose');
  });

  test("is in the orders' workbook", async () => {
    const coupon = await makeCoupon(site, { amount: 12.5 });
    await orderValve(await site.customer(), coupon);
    const sheets = await readWorkbook(
      await (await site.admin()).call('GET /api/admin/orders/export', undefined, english),
    );
    const [order, line] = sheets.map(({ data }) =>
      Object.fromEntries(data[0].map((header, column) => [header, data.at(-1)[column]])),
    );
    expect(order).toMatchObject({ Subtotal: 100, Coupon: coupon.code, 'Coupon discount': 12.5, Total: 117.5 });
    expect(line).toMatchObject({ Total: 100, 'Coupon discount': 12.5 });
  });

  test('is absent without a code, or with a blank one', async () => {
    const order = await orderValve(await site.customer(), { code: ' \u2060' });
    expect(order).toMatchObject({ couponCode: null, couponDiscount: 0, products: [{ couponDiscount: 0 }] });
  });
});

describe('a refusal says why', () => {
  test.each([
    ['coupon.notStarted', () => ({ startsAt: fromNow(HOUR) })],
    ['coupon.ended', () => ({ endsAt: fromNow(0) })],
    ['coupon.paused', () => ({ isPaused: true })],
    ['coupon.menuJobsOnly', () => ({ purpose: 'menuJobs' })],
    ['coupon.notForTheseGoods', () => ({ categoryIds: [paint.categoryId] })],
  ])('%s', async (code, termsOf) => {
    const coupon = await makeCoupon(site, termsOf());
    expect((await refusalOf(await site.customer(), coupon.code)).code).toBe(code);
  });

  test.each(['NOSUCH', "'; --", '%', '🎁'])('%s is unknown', async (code) => {
    expect((await refusalOf(await site.customer(), code)).code).toBe('coupon.unknown');
  });

  test('the minimum leaves out delivery and other categories, and the refusal says how much is short', async () => {
    const buyer = await site.customer();
    const forAll = await makeCoupon(site, { minimum: 120.5 });
    expect((await refusalOf(buyer, forAll.code)).message).toContain('20.50 EGP short');

    const { code } = await makeCoupon(site, { minimum: 120, categoryIds: [paint.categoryId] });
    expect(
      (
        await refusalOf(buyer, code, [
          [valve, 5],
          [paint, 1],
        ])
      ).message,
    ).toMatch(/from Paint.*60 EGP short/);
    expect((await site.order(buyer, [[paint, 2]], { couponCode: code })).couponDiscount).toBe(12);
  });

  test('each limit on uses', async () => {
    const coupon = await makeCoupon(site, { maxUses: 3, usesPerCustomer: 2 });
    const [first, second] = [await site.customer(), await site.customer()];
    await orderValve(first, coupon);
    await orderValve(first, coupon);
    expect((await refusalOf(first, coupon.code)).code).toBe('coupon.alreadyUsed');
    await orderValve(second, coupon);
    expect((await refusalOf(second, coupon.code)).code).toBe('coupon.usedUp');
    expect((await coupon.view()).state).toBe('usedUp');
  });

  test('a first order is one with no earlier order, apart from those called off', async () => {
    const [coupon, buyer] = [await makeCoupon(site, { isFirstOrderOnly: true }), await site.customer()];
    const earlier = await site.order(buyer, [[valve, 1]]);
    expect((await refusalOf(buyer, coupon.code)).code).toBe('coupon.firstOrderOnly');
    await earlier.byBuyer('cancel', {});
    expect((await orderValve(buyer, coupon)).couponDiscount).toBe(10);
  });
});

describe('a use', () => {
  const refundInDashboard = async (order) => {
    const paid = await bank.pay(order);
    await bank.callBack((await bank.ledger.refund(paid.id, paid.amount_cents, site.now())).parent);
  };

  test.each([
    ['the buyer cancels', 'cash', (order) => order.byBuyer('cancel', {})],
    ['the admin cancels', 'cash', async (order) => site.asAdmin(`POST ${order.path}/cancel`, { reason: 'نفد' })],
    ['a card is not paid in time', 'creditCard', () => site.pass(31 * MINUTE)],
    ['a transfer is not paid in time', 'bankTransfer', () => site.pass(2 * DAY + MINUTE)],
    ["the payment is refunded in Paymob's dashboard", 'creditCard', refundInDashboard],
    [
      'the parcel is not delivered',
      'cash',
      (order) => order.byAdmin('ship').then(() => order.byAdmin('undelivered', { reason: 'مقفول', restock: true })),
    ],
  ])('is freed when %s', async (_when, paymentMethod, callOff) => {
    const [coupon, buyer] = [await makeCoupon(site, { maxUses: 1, usesPerCustomer: 1 }), await site.customer()];
    await callOff(await orderValve(buyer, coupon, { paymentMethod }));
    expect(await coupon.view()).toMatchObject({ uses: 0, cost: 0, state: 'running', wasEverUsed: true });
    expect((await orderValve(buyer, coupon)).couponDiscount).toBe(10);
  });

  test('is not claimed by a refused order, nor twice by a repeated one', async () => {
    const [coupon, buyer] = [await makeCoupon(site, { maxUses: 1 }), await site.customer()];
    await site.fillCart(buyer, [[valve, 1]]);
    const form = { ...delivery, couponCode: coupon.code };
    expect((await buyer.send('POST /api/orders', { ...form, expectedTotal: 130 })).data).toEqual({ total: 120 });

    const place = () => buyer.call('POST /api/orders', form, { 'idempotency-key': 'tap' });
    expect((await place()).id).toBe((await place()).id);
    expect((await coupon.view()).uses).toBe(1);
  });
});
