import { expect, test } from 'vitest';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { raceOn, statusesOf } from '../../testing/race.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const place =
  (buyer, { code }) =>
  () =>
    buyer.send('POST /api/orders', { ...delivery, couponCode: code });

/** Each has a product of its own, so that no product's lock makes the orders take turns. */
async function buyerWithCart() {
  const buyer = await site.customer();
  await site.fillCart(buyer, [[await site.product(), 1]]);
  return buyer;
}

test('30 buyers and a coupon of 5 uses give 5 discounts', async () => {
  const coupon = await makeCoupon(site, { maxUses: 5 });
  const calls = [];
  while (calls.length < 30) calls.push(place(await buyerWithCart(), coupon));
  // The connection pool lets only so many wait at the lock together. The rest start as it is released.
  const answers = await race('coupon_uses', calls.slice(0, 7), calls.slice(7));

  expect(answers.filter(({ data }) => data?.couponDiscount === 10)).toHaveLength(5);
  expect(answers.filter(({ code }) => code === 'coupon.usedUp')).toHaveLength(25);
  expect(await coupon.view()).toMatchObject({ uses: 5, cost: 50 });
});

test.each([
  ['coupon.alreadyUsed', { usesPerCustomer: 1 }, false],
  ['coupon.firstOrderOnly', { isFirstOrderOnly: true }, true],
])('a buyer who orders twice at once gets %s', async (refusal, terms, hasTwoCoupons) => {
  const first = await makeCoupon(site, terms);
  const second = hasTwoCoupons ? await makeCoupon(site, terms) : first;
  const [buyer, product] = [await buyerWithCart(), await site.product()];
  // The first order empties the cart, so it is filled again between the two.
  const refill = () => buyer.send('POST /api/cart/add', { productId: product.id, quantity: 1 });
  const answers = await race('coupon_uses, cart_lines', [place(buyer, first), refill, place(buyer, second)]);
  expect(answers.map(({ code }) => code)).toEqual([undefined, undefined, refusal]);
});

test('a coupon cannot be deleted from under an order', async () => {
  const [coupon, buyer, admin] = [await makeCoupon(site), await buyerWithCart(), await site.admin()];
  const answers = await race('coupon_uses, audit_log', [
    place(buyer, coupon),
    () => admin.send(`DELETE ${coupon.path}`),
  ]);
  expect(answers.map(({ code }) => code)).toEqual([undefined, 'coupon.hasUses']);
});

test('two admins cannot take one code', async () => {
  const admin = await site.admin();
  const add = (code) => () => admin.send('POST /api/admin/coupons', { code, percent: 5 });
  expect(statusesOf(await race('coupons', [add('twin'), add('TWIN')]))).toEqual([200, 400]);
});
