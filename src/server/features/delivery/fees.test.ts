import { beforeAll, describe, expect, test } from 'vitest';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { cementOn, counter, rates } from '../../testing/merchant/delivery-fees.ts';
import { PASSWORD } from '../../testing/people.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let admin, cement, maadi;

const change = (body) => admin.call('PUT /api/admin/delivery', body);
const setZone = (body) => admin.call('PUT /api/admin/delivery/zones', body);
const quoteFor = (quantity, terms) =>
  site.guest.call('POST /api/cart/quote', { items: [{ productId: cement.id, quantity }], ...terms });

async function tryOrder(body) {
  const buyer = await site.customer();
  await site.fillCart(buyer, [[cement, 20]]);
  return { buyer, ...(await buyer.send('POST /api/orders', body)) };
}

beforeAll(async () => {
  [admin, cement, maadi] = [await site.admin(), await cementOn(site), await site.district('Maadi')];
});

test('until the operator gives rates, a tonne pays the flat fee, and there is no pick-up', async () => {
  await admin.call('PUT /api/admin/shop-settings', { shippingFee: 35 });
  expect(await quoteFor(20, { state: 'Cairo', floor: 4, hasLift: false })).toMatchObject({
    shippingFee: 35,
    isHeavy: false,
    leftToFreeDelivery: null,
  });
  expect((await site.guest.call('GET /api/shop')).pickUp).toBeNull();
  expect(await quoteFor(20, { isPickUp: true })).toMatchObject({ isPickUp: false, shippingFee: null });
  expect(Object.keys((await tryOrder({ ...delivery, isPickUp: true })).errors)).toEqual(['isPickUp']);
});

describe('with rates', () => {
  beforeAll(() => change({ ...rates, stepKg: '٥٠ كجم' }));

  test('the quote and the order itemise the same fee, and the order keeps it', async () => {
    const parts = { weightKg: 1000, baseFee: 35, weightFee: 270, carryingFee: 400, shippingFee: 705, total: 4705 };
    const stairs = { floor: 'الرابع', hasLift: false };
    expect(await quoteFor(20, { state: 'Cairo', ...stairs })).toMatchObject({ ...parts, isHeavy: true });
    const order = await site.order(await site.customer(), [[cement, 20]], { ...stairs, expectedTotal: 4705 });

    await change({ floorFee: 9 });
    expect(await order.view()).toMatchObject({ ...parts, floor: 4, hasLift: false });
    const { code, data } = await tryOrder({ ...delivery, ...stairs, expectedTotal: 4705 });
    expect([code, data]).toEqual(['order.totalChanged', { total: 5025 }]);
    await change({ floorFee: 5 });
  });

  test('an order that gives no floor pays for none', async () => {
    expect((await tryOrder(delivery)).data).toMatchObject({ shippingFee: 305, floor: null, hasLift: null });
  });

  test.each([
    [{ floor: -1 }],
    [{ floor: 'فوق' }],
    [{ floor: 2, addressParts: { street: '9 شارع النصر', floor: 'الرابع' } }],
  ])('%j is refused at the floor', async (more) => {
    expect(Object.keys((await tryOrder({ ...delivery, ...more })).errors)).toEqual(['floor']);
  });

  test("a district's rates win over its governorate's, even when only the town names it", async () => {
    await setZone({ state: 'Cairo', fee: 40, stepFee: 20 });
    await setZone({ districtId: maadi.id, fee: 25 });
    const feeTo = async (place) => (await quoteFor(3, place)).shippingFee;
    expect(await feeTo({ state: 'Luxor' })).toBe(35 + 15);
    expect(await feeTo({ state: 'Cairo', city: 'حلوان' })).toBe(40 + 20);
    expect(await feeTo({ districtId: maadi.id })).toBe(25 + 20);
    expect(await feeTo({ state: 'Cairo', city: 'المعادى' })).toBe(25 + 20);
    expect(await site.order(await site.customer(), [[cement, 3]], { city: 'المعادى' })).toMatchObject({
      districtId: maadi.id,
      shippingFee: 45,
    });
    expect(await site.guest.call(`GET /api/delivery/tariff?districtId=${maadi.id}`)).toMatchObject({ baseFee: 25 });

    await admin.call(`DELETE /api/admin/delivery/zones?districtId=${maadi.id}`);
    expect(await feeTo({ districtId: maadi.id })).toBe(40 + 20);
  });

  test("the shop's settings and the zones are the same fees", async () => {
    const { shippingFees } = await admin.call('PUT /api/admin/shop-settings', {
      shippingFees: [{ state: 'Cairo', fee: 42 }],
    });
    expect(shippingFees).toEqual([{ state: 'EG-C', fee: 42 }]);
    expect((await admin.call('GET /api/admin/delivery')).zones).toMatchObject([{ fee: 42, stepFee: 20 }]);

    const stale = await admin.send('PUT /api/admin/delivery/zones', { state: 'Cairo', fee: 50, seen: { fee: 40 } });
    expect([stale.code, stale.data]).toEqual(['edit.conflict', { fee: 42 }]);
    await admin.call('DELETE /api/admin/delivery/zones?state=Cairo');
    expect(await site.guest.call('GET /api/shop')).toMatchObject({ shippingFee: 35, shippingFees: [] });
  });

  test('the threshold is measured after a coupon, and waives only the trip', async () => {
    await change({ freeFrom: 4000 });
    const to = { state: 'Cairo', floor: 4, hasLift: false };
    expect(await quoteFor(19, to)).toMatchObject({ baseFee: 35, leftToFreeDelivery: 200 });
    expect(await quoteFor(20, to)).toMatchObject({ baseFee: 0, shippingFee: 670, leftToFreeDelivery: null });
    const { code } = await makeCoupon(site, { percent: 10 });
    expect(await quoteFor(20, { ...to, couponCode: code })).toMatchObject({ baseFee: 35, leftToFreeDelivery: 400 });
    await change({ freeFrom: null });
  });

  test('a wholly faulty order gets back every part of its fee', async () => {
    const order = await site.order(await site.customer(), [[cement, 20]], { floor: 4, hasLift: false });
    await order.deliver();
    const { returns } = await order.byBuyer('returns', { productId: cement.id, quantity: 20, reason: 'faulty' });
    expect(returns).toMatchObject([{ shippingAmount: 705, amount: 4705 }]);
  });

  test("a deleted buyer's floor is erased", async () => {
    const buyer = await site.customer();
    const order = await site.order(buyer, [[cement, 1]], { floor: 4, hasLift: false });
    await order.deliver();
    await buyer.call('POST /api/Account/deletion', { password: PASSWORD });
    expect(await admin.call(`GET ${order.path}`)).toMatchObject({ floor: null, hasLift: null, carryingFee: 20 });
  });
});

describe('pick-up', () => {
  const { fullName, email, phone } = delivery;
  const recipient = { fullName, email, phone };

  test('needs its place and hours together', async () => {
    const { errors } = await admin.send('PUT /api/admin/delivery', { ...counter, pickUpHours: '' });
    expect(Object.keys(errors)).toEqual(['pickUpHours']);
    await change(counter);
    expect((await site.guest.call('GET /api/shop')).pickUp).toMatchObject({ state: 'EG-GZ', hours: 'من 9 إلى 8' });
  });

  test('a delivery still needs its whole address', async () => {
    expect(Object.keys((await tryOrder({ ...recipient, phone: '1' })).errors)).toEqual([
      'phone',
      'shippingAddress',
      'city',
      'state',
    ]);
  });

  test('costs nothing, needs no address, saves none, and has its own notices', async () => {
    expect(await quoteFor(20, { isPickUp: true })).toMatchObject({ isPickUp: true, shippingFee: 0, total: 4000 });
    const leftOver = { floor: 4, hasLift: false, addressParts: { street: '9 شارع النصر' } };
    const { buyer, data } = await tryOrder({ ...recipient, ...leftOver, isPickUp: true, expectedTotal: 4000 });
    expect(data).toMatchObject({ shippingAddress: '20 شارع التحرير', floor: null, pickUpHours: 'من 9 إلى 8' });
    expect((await buyer.call('GET /api/Account/addresses')).saved).toEqual([]);

    await change({ pickUpState: null, pickUpCity: null, pickUpAddress: null, pickUpHours: null });
    const move = (name) => admin.call(`POST /api/admin/orders/${data.id}/${name}`);
    expect(await move('ship')).toMatchObject({ status: 'shipped', shippingAddress: '20 شارع التحرير' });
    expect(await move('deliver')).toMatchObject({ status: 'delivered', paymentStatus: 'paid' });
    expect(await buyer.notices(`/orders/${data.id}`)).toEqual(['orderCollected', 'orderReady']);
    expect(await admin.notices(`/admin/orders/${data.id}`)).toEqual(['orderToPack']);
  });
});
