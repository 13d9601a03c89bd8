// Random histories of a buyer's orders. The test works out every figure for itself, in piastres and thousandths.
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HOUR } from '../contract/rules/cairo-time.ts';
import { toPiastres } from '../contract/rules/money.ts';
import { waysToPay } from '../contract/rules/shop/ways-to-pay.ts';
import { takeCards } from './testing/cards.ts';
import { makeCoupon } from './testing/merchant/coupons.ts';
import { counter } from './testing/merchant/delivery-fees.ts';
import { delivery } from './testing/shop.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();

const STEPS_IN_STOCK = 14;
const COUPON_USES = 2;
const rates = { shippingFee: 12.34, includedKg: 10, stepKg: 7, stepFee: 3.33, heavyKg: 20, floorFee: 1.11 };
const FREE_FROM = 3000;

const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
const goods = fc.record({
  costPrice: hundredths(100, 200_000),
  discount: fc.oneof(fc.constant(0), hundredths(0, 9000)),
  step: fc.constantFrom(1000, 500, 1440, 100, 125, 6000),
  weightKg: fc.constantFrom(null, 0.033, 12.5, 50),
  cheaperFromSteps: fc.integer({ min: 2, max: 4 }),
});
const worth = fc.oneof(
  fc.record({ percent: hundredths(1, 9999) }),
  fc.record({ amount: hundredths(1, 30_000) }),
  fc.constant({ percent: 100 }),
);
const move = fc.record({
  kind: fc.oneof(
    { arbitrary: fc.constant('advance'), weight: 14 },
    { arbitrary: fc.constant('order'), weight: 3 },
    { arbitrary: fc.constantFrom('cancel', 'lose', 'wait', 'recount'), weight: 4 },
  ),
  which: fc.nat(2),
  steps: fc.array(fc.nat(4), { minLength: 2, maxLength: 2 }),
  wayToPay: fc.constantFrom(...waysToPay),
  where: fc.oneof(fc.record({ floor: fc.nat(6), hasLift: fc.boolean() }), fc.constantFrom({}, { isPickUp: true })),
  hasCoupon: fc.boolean(),
  restock: fc.boolean(),
});

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const piastresIn = (items, field) => sum(items.map((item) => toPiastres(item[field])));
const halfUp = (dividend, divisor) => Math.floor((2 * dividend + divisor) / (2 * divisor));
const isCalledOff = ({ status }) => status === 'cancelled' || status === 'undelivered';

/** It fails on a float's residue, such as 0.30000000000000004. */
function thousandths(quantity) {
  expect(String(quantity)).toMatch(/^\d+(\.\d{1,3})?$/);
  return Math.round(quantity * 1000);
}

async function stock({ step, cheaperFromSteps, ...details }) {
  const tier = { minQuantity: (step * cheaperFromSteps) / 1000, price: Math.floor(details.costPrice * 80) / 100 };
  const counted = { quantityStep: step / 1000, availableQuantity: (step * STEPS_IN_STOCK) / 1000 };
  const product = await site.product({ ...details, ...counted, quantityPrices: [tier] });
  return { ...product, step, tier, shelf: step * STEPS_IN_STOCK };
}

function feeFor({ isPickUp, floor, hasLift }, grams, goodsTotal) {
  if (isPickUp) return 0;
  const trip = goodsTotal >= FREE_FROM * 100 ? 0 : 1234;
  const weight = Math.max(0, Math.ceil((grams - 10_000) / 7000)) * 333;
  const stairs = hasLift === false && grams >= 20_000 ? Math.ceil(grams / 20_000) * 111 * floor : 0;
  return trip + weight + stairs;
}

function checkTotals(order, { where, coupon, quoted }, productOf) {
  let grams = 0;
  for (const line of order.products) {
    const { price, tier, weightKg } = productOf(line);
    expect(line.price).toBe(line.quantity >= tier.minQuantity ? Math.min(price, tier.price) : price);
    expect(toPiastres(line.lineTotal)).toBe(halfUp(toPiastres(line.price) * thousandths(line.quantity), 1000));
    grams += halfUp(thousandths(weightKg ?? 0) * thousandths(line.quantity), 1000);
  }
  const subtotal = piastresIn(order.products, 'lineTotal');
  const byPercent = halfUp(subtotal * toPiastres(coupon?.percent ?? 0), 10_000);
  const discount = Math.min(subtotal, coupon?.amount ? toPiastres(coupon.amount) : byPercent);
  const fee = feeFor(where, grams, subtotal - discount);

  const figures = [order.subtotal, order.couponDiscount, order.shippingFee, order.total];
  expect(figures.map(toPiastres)).toEqual([subtotal, discount, fee, subtotal - discount + fee]);
  expect(order.total).toBe(quoted);
  expect(piastresIn(order.products, 'couponDiscount')).toBe(discount);
  for (const line of order.products) {
    const exactShare = (discount * toPiastres(line.lineTotal)) / subtotal;
    expect(Math.abs(toPiastres(line.couponDiscount) - exactShare)).toBeLessThan(1);
  }
}

function checkRefunds(order) {
  const accepted = order.returns.filter(({ status }) => status === 'accepted');
  const lines = order.products.map((line) => {
    const returns = accepted.filter(({ productId }) => productId === line.productId);
    const part = sum(returns.map(({ quantity }) => thousandths(quantity))) / thousandths(line.quantity);
    const paid = toPiastres(line.lineTotal) - toPiastres(line.couponDiscount);
    const refunded = piastresIn(returns, 'amount') - piastresIn(returns, 'shippingAmount');
    // Each return of a part is rounded to the piastre. A whole line comes back exactly.
    expect(Math.abs(refunded - paid * part)).toBeLessThanOrEqual(part === 1 ? 0 : returns.length / 2);
    return { part, refunded };
  });
  // Every return here is for a fault, so the last one brings the shipping with it.
  const shipping = lines.every(({ part }) => part === 1) ? toPiastres(order.shippingFee) : 0;
  const paid = order.paymentStatus === 'paid' ? toPiastres(order.total) : 0;
  const givenBack = toPiastres(order.refundDue) + toPiastres(order.refundedAmount);
  expect(givenBack).toBe(isCalledOff(order) ? paid : sum(lines.map(({ refunded }) => refunded)) + shipping);
  expect(givenBack).toBeLessThanOrEqual(paid);
}

/** What happened to an order, to show that the histories reach the cases that matter. */
function featuresOf(order) {
  const returned = order.products.filter(({ productId }) =>
    order.returns.some((one) => one.productId === productId && one.status === 'accepted'),
  );
  const features = {
    quantityPrice: order.products.some(({ price, costPrice }) => price === Math.floor(costPrice * 80) / 100),
    sharedCoupon: order.products.filter(({ couponDiscount }) => couponDiscount > 0).length === 2,
    cancelledCoupon: order.couponDiscount > 0 && order.status === 'cancelled',
    undeliveredCoupon: order.couponDiscount > 0 && order.status === 'undelivered',
    discountedFractionReturned: returned.some(({ quantity, couponDiscount }) => quantity % 1 && couponDiscount),
    stairs: order.carryingFee > 0,
    freeTrip: !order.isPickUp && order.baseFee === 0,
    nothingToPay: order.total === 0,
  };
  return [...order.timeline.map(({ kind }) => kind), ...Object.keys(features).filter((name) => features[name])];
}

/** A random move may be refused with a 409. Any other failure is a bug. */
async function attempt(person, route, body?) {
  const { statusCode, data, message } = await person.send(route, body);
  expect([200, 409], `${route}: ${message}`).toContain(statusCode);
  return statusCode === 200 ? data : undefined;
}

async function play({ admin, bank, seen }, details, couponWorth, moves) {
  const buyer = await site.customer();
  const products = [await stock(details[0]), await stock(details[1])];
  const coupon = await makeCoupon(site, { ...couponWorth, maxUses: COUPON_USES });
  const placed = new Map();
  const productOf = ({ productId }) => products.find(({ id }) => id === productId);
  const count = (lines, sign) => lines.forEach((line) => (productOf(line).shelf += sign * thousandths(line.quantity)));

  async function order({ steps, where, hasCoupon, wayToPay }) {
    await buyer.call('DELETE /api/cart/clear');
    for (const [index, { id, step }] of products.entries()) {
      const quantity = (step * steps[index]) / 1000;
      if (quantity) await attempt(buyer, 'POST /api/cart/add', { productId: id, quantity });
    }
    const terms = { ...where, ...(hasCoupon && { couponCode: coupon.code }) };
    const { total } = await buyer.call(`GET /api/cart/quote?${new URLSearchParams({ ...terms, state: 'Cairo' })}`);
    const made = await attempt(buyer, 'POST /api/orders', { ...delivery, ...terms, wayToPay });
    if (made) placed.set(made.id, { where, coupon: hasCoupon ? coupon : undefined, quoted: total });
  }

  /** Takes the order one step along its usual course. */
  async function advance(id, { steps, restock }) {
    const { products: lines, returns, refunds, ...state } = await buyer.call(`GET /api/orders/${id}`);
    const byAdmin = (name) => attempt(admin, `POST /api/admin/orders/${id}/${name}`);
    const asked = returns.find(({ status }) => status === 'asked');
    const due = refunds.find(({ status }) => status === 'due');
    const awaited = state.paymentStatus === 'waitingForPayment' && state.paymentMethod;
    const kept = lines.find(({ returnableQuantity }) => returnableQuantity > 0);

    if (due) await admin.call(`POST /api/admin/refunds/${due.id}/${due.transactionId ? 'send' : 'record'}`);
    else if (asked && steps[1] === 0)
      await admin.call(`POST /api/admin/returns/${asked.id}/refuse`, { reason: 'سليم' });
    else if (asked) {
      await admin.call(`POST /api/admin/returns/${asked.id}/accept`, { restock });
      if (restock) count([asked], 1);
    } else if (awaited === 'creditCard') await bank.pay({ byBuyer: () => buyer.call(`POST /api/orders/${id}/pay`) });
    else if (awaited === 'bankTransfer') await byAdmin('confirm-transfer');
    else if (kept) {
      const quantity = Math.min((productOf(kept).step * (steps[0] || 1)) / 1000, kept.returnableQuantity);
      await buyer.call(`POST /api/orders/${id}/returns`, { productId: kept.productId, quantity, reason: 'faulty' });
    } else if (state.status === 'shipped') await byAdmin('deliver');
    else if (await byAdmin('ship')) count(lines, -1);
  }

  async function recount({ steps }) {
    const [product] = products;
    product.shelf = product.step * steps[0] * 3;
    await product.recount(product.shelf / 1000);
  }

  /** It ships the order first if it can, since few histories catch one on its way. */
  async function lose(id, { restock }) {
    const shipped = await attempt(admin, `POST /api/admin/orders/${id}/ship`);
    if (shipped) count(shipped.products, -1);
    const lost = await attempt(admin, `POST /api/admin/orders/${id}/undelivered`, { reason: 'ضاع', restock });
    if (lost && restock) count(lost.products, 1);
  }

  for (const { kind, which, ...how } of moves) {
    const ids = [...placed.keys()];
    const id = ids.at(-1 - (which % 2)) ?? ids[0];
    if (kind === 'order' || !id) await order(how);
    else if (kind === 'advance') await advance(id, how);
    else if (kind === 'cancel') await attempt(buyer, `POST /api/orders/${id}/cancel`);
    else if (kind === 'lose') await lose(id, how);
    else if (kind === 'recount') await recount(how);
    else await site.pass([0.5, 1, 48][which] * HOUR);
  }

  for (const product of products) expect(thousandths((await product.stock())[0])).toBe(product.shelf);
  expect(await site.stockFaults()).toEqual([]);
  let uses = 0;
  for (const [id, asked] of placed) {
    const view = await buyer.call(`GET /api/orders/${id}`);
    checkTotals(view, asked, productOf);
    checkRefunds(view);
    if (asked.coupon && !isCalledOff(view)) uses += 1;
    for (const feature of featuresOf(view)) seen.add(feature);
  }
  expect((await coupon.view()).uses).toBe(uses);
  expect(uses).toBeLessThanOrEqual(COUPON_USES);
}

test('on any history, totals add up, refunds never pass the payment, and stock equals its ledger', async () => {
  const shop = { bank: await takeCards(site), admin: await site.admin(), seen: new Set() };
  const accounts = { instaPayAddress: 'shop@instapay', walletNumber: '01012345678', transferDetails: 'حساب' };
  await site.asAdmin('PUT /api/admin/shop-settings', accounts);
  await site.asAdmin('PUT /api/admin/delivery', { ...rates, ...counter, freeFrom: FREE_FROM });

  const history = fc.array(move, { minLength: 30, maxLength: 35 });
  await fc.assert(
    fc.asyncProperty(fc.tuple(goods, goods), worth, history, (...drawn) => play(shop, ...drawn)),
    { seed: 2027, numRuns: 12, endOnFailure: true, unbiased: true },
  );

  const events = ['cancelled', 'expired', 'undelivered', 'returnAccepted', 'returnRefused', 'refunded'];
  const prices = ['quantityPrice', 'discountedFractionReturned', 'nothingToPay', 'stairs', 'freeTrip'];
  const coupons = ['sharedCoupon', 'cancelledCoupon', 'undeliveredCoupon'];
  expect([...events, ...prices, ...coupons].filter((feature) => !shop.seen.has(feature))).toEqual([]);
  const { rows } = await sql`
    select id from payments
    where given_back <> (select coalesce(sum(amount), 0) from refunds where payment_id = payments.id)`.execute(site.db);
  expect(rows).toEqual([]);
});
