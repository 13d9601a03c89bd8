import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { addUp } from '../../../contract/rules/money.ts';
import { takeCards } from '../../testing/cards.ts';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

beforeAll(async () => {
  await takeCards(site);
  await site.asAdmin('PUT /api/admin/shop-settings', { transferDetails: 'InstaPay: shop@example' });
});

async function place(terms, lines, more = {}) {
  const [coupon, buyer] = [await makeCoupon(site, terms), await site.customer()];
  return { coupon, customer: buyer, ...(await site.order(buyer, lines, { couponCode: coupon.code, ...more })) };
}

const ask = async (order, { id }, quantity, reason = 'changedMind') =>
  (await order.byBuyer('returns', { productId: id, quantity, reason })).returns.at(-1);
const accept = ({ id }) => site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: true });
const refuse = ({ id }) => site.asAdmin(`POST /api/admin/returns/${id}/refuse`, { reason: 'مفتوح' });
const amountsOf = (records) => records.map(({ amount }) => amount);

test('a return refunds what was paid for its own line, and neither moves the discount nor voids it', async () => {
  const [tin, brush] = [await site.product({ costPrice: 300 }), await site.product({ costPrice: 100 })];
  const order = await place({ amount: 40, minimum: 400, maxUses: 1 }, [
    [tin, 1],
    [brush, 1],
  ]);
  await order.deliver();
  await accept(await ask(order, tin, 1));

  expect(await order.view()).toMatchObject({
    products: [
      { couponDiscount: 30, returnableAmount: 0 },
      { couponDiscount: 10, returnableAmount: 90 },
    ],
    refundDue: 270,
    creditNotes: [{ amount: 270, vatAmount: 33.16 }],
    netTotal: 90,
  });
  expect(await order.coupon.view()).toMatchObject({ uses: 1, state: 'usedUp' });
});

test("the dashboard's sales are what was paid after the coupon, less what was refunded of it", async () => {
  const sales = async () => (await site.asAdmin('GET /api/admin/trends')).total.sales;
  const [tin, before] = [await site.product(), await sales()];
  const order = await place({ amount: 30 }, [[tin, 3]]);
  await order.deliver();
  expect(await sales()).toBe(addUp(before, 270));

  const { refunds } = await accept(await ask(order, tin, 1));
  await site.asAdmin(`POST /api/admin/refunds/${refunds[0].id}/record`, {});
  expect(await sales()).toBe(addUp(before, 180));
});

test('parts of a line add up to what was paid, and each falls due as it was shown, in any order', async () => {
  const tin = await site.product();
  const order = await place({ amount: 100 }, [[tin, 3]]);
  await order.deliver();
  const [first, second, third] = [await ask(order, tin, 1), await ask(order, tin, 1), await ask(order, tin, 1)];
  expect(amountsOf([first, second, third])).toEqual([66.67, 66.67, 66.66]);

  await accept(third);
  await refuse(first);
  const again = await ask(order, tin, 1);
  await accept(again);
  await accept(second);
  const { refunds, returns, netTotal } = await order.view();
  expect(amountsOf(refunds)).toEqual(amountsOf([third, again, second]));
  expect([amountsOf(returns), netTotal]).toEqual([amountsOf([first, second, third, again]), 0]);
});

test.each([
  ['with', { percent: 7 }, 25.81],
  ['without', undefined, 27.75],
])('cut lengths add up to what was paid, %s a coupon', async (_name, terms, paid) => {
  const cable = await site.product({ costPrice: 11.1, unit: 'meter', quantityStep: 0.25 });
  const couponCode = terms && (await makeCoupon(site, terms)).code;
  const order = await site.order(await site.customer(), [[cable, 2.5]], { couponCode });
  await order.deliver();
  for (const quantity of [0.25, 0.75, 0.25, 0.25, 1]) await accept(await ask(order, cable, quantity));
  const { refunds, total, netVatAmount } = await order.view();
  expect([total, addUp(...amountsOf(refunds)), netVatAmount]).toEqual([paid, paid, 0]);
});

describe.each(['cash', 'creditCard', 'bankTransfer'])('an order of 0, by %s', (paymentMethod) => {
  const placeFree = async (product) => place({ percent: 100 }, [[product, 2]], { paymentMethod });

  test('is paid at once, never expires, and is delivered and returned with no money moving', async () => {
    const product = await site.product();
    const order = await placeFree(product);
    expect(order).toMatchObject({ total: 0, paymentStatus: 'paid', payBy: null, transferDetails: null });
    await site.pass(3 * DAY);
    await order.deliver();
    await accept(await ask(order, product, 2, 'faulty'));
    expect(await order.view()).toMatchObject({ paymentStatus: 'paid', returns: [{ amount: 0 }], refunds: [] });
    expect(await product.stock()).toEqual([10, 10]);
    expect((await order.customer.notices())[0]).toBe('returnAcceptedWithoutRefund');
  });

  test('can be cancelled, or go undelivered', async () => {
    const [cancelled, lost] = [await placeFree(await site.product()), await placeFree(await site.product())];
    expect(await cancelled.byBuyer('cancel', {})).toMatchObject({ status: 'cancelled', refunds: [] });
    await lost.byAdmin('ship');
    await lost.byAdmin('undelivered', { reason: 'مقفول', restock: true });
    expect(await lost.view()).toMatchObject({ status: 'undelivered', refunds: [] });
  });
});

test('free goods that all come back faulty refund only their delivery', async () => {
  await site.asAdmin('PUT /api/admin/shop-settings', { shippingFee: 35 });
  const product = await site.product();
  const order = await place({ amount: 500 }, [[product, 2]]);
  await order.deliver();
  await accept(await ask(order, product, 1, 'faulty'));
  await accept(await ask(order, product, 1, 'faulty'));
  expect(await order.view()).toMatchObject({ total: 35, paymentStatus: 'paid', refunds: [{ amount: 35 }] });
});
