import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { createClient } from '../../testing/client.ts';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({ TAAMOL_RATE_LIMITS: 'on' });
let product, right;

beforeAll(async () => {
  product = await site.product({ availableQuantity: 1000 });
  right = (await makeCoupon(site)).code;
});

async function buyerAt(address) {
  const buyer = createClient(site.app.http, { token: (await site.customer()).token, address });
  await site.fillCart(buyer, [[product, 1]]);
  return buyer;
}

const verdictOf = ({ coupon }) => coupon.refusal?.code ?? 'applies';
const quote = async (buyer, code) => verdictOf(await buyer.call(`GET /api/cart/quote?couponCode=${code}`));
const order = (buyer, couponCode, headers?) => buyer.send('POST /api/orders', { ...delivery, couponCode }, headers);

async function quoteAsGuest(address, couponCode) {
  const cart = { items: [{ productId: product.id, quantity: 1 }], couponCode };
  return verdictOf(await createClient(site.app.http, { address }).call('POST /api/cart/quote', cart));
}

const times = (count, call) => Promise.all(Array.from({ length: count }, (_, index) => call(index)));
const countOf = (verdicts, wanted) => verdicts.filter((verdict) => verdict === wanted).length;

test('an account has 10 unknown codes, even in refused orders sent at once, and then waits for any code', async () => {
  const buyer = await buyerAt('198.51.100.1');
  const guess = async (index) => (await order(buyer, `GUESS${index}`, { 'idempotency-key': `try-${index}` })).code;
  const verdicts = await times(14, guess);
  expect([countOf(verdicts, 'coupon.unknown'), countOf(verdicts, 'coupon.tooManyTries')]).toEqual([10, 4]);

  expect(await quote(buyer, right)).toBe('coupon.tooManyTries');
  expect(await order(buyer, right)).toMatchObject({ statusCode: 429, errors: { couponCode: expect.any(String) } });
  expect((await buyer.call('GET /api/cart/quote')).total).toBe(100);
  await site.pass(15 * MINUTE);
  expect((await order(buyer, right)).data.couponDiscount).toBe(10);
});

test('a polled quote counts its unknown code once, and a code that exists never', async () => {
  const buyer = await buyerAt('198.51.100.2');
  expect(new Set(await times(15, () => quote(buyer, 'TYPO')))).toEqual(new Set(['coupon.unknown']));
  await times(12, async () => quote(buyer, (await makeCoupon(site, { isPaused: true })).code));
  expect(await quote(buyer, right)).toBe('applies');
});

test('a code that an account has tried goes on working when its guesses are spent', async () => {
  const buyer = await buyerAt('198.51.100.3');
  await quote(buyer, right);
  await times(10, (index) => quote(buyer, `GUESS${index}`));
  expect((await order(buyer, right)).data.couponDiscount).toBe(10);
});

test('30 buyers at one address can each mistype twice, and then order', async () => {
  for (let index = 0; index < 30; index += 1) {
    const buyer = await buyerAt('198.51.100.4');
    await times(2, (typo) => quote(buyer, `TYPO${index}X${typo}`));
    expect((await order(buyer, right)).statusCode).toBe(200);
  }
});

test('more accounts at one address do not buy more than 80 guesses', async () => {
  for (let count = 0; count < 8; count += 1) {
    const buyer = await buyerAt('198.51.100.5');
    await times(10, (index) => quote(buyer, `GUESS${index}`));
  }
  expect(await quote(await buyerAt('198.51.100.5'), right)).toBe('coupon.tooManyTries');
});

test('guests are counted by their IPv6 /64, and stop neither its accounts nor other guests', async () => {
  const verdicts = await times(82, (index) => quoteAsGuest(`2001:db8:1:2::${index + 1}`, `GUESS${index}`));
  expect(countOf(verdicts, 'coupon.unknown')).toBe(80);
  expect([
    await quoteAsGuest('2001:db8:1:2::ffff', right),
    await quoteAsGuest('2001:db8:1:3::1', right),
    await quote(await buyerAt('2001:db8:1:2::1'), right),
  ]).toEqual(['coupon.tooManyTries', 'applies', 'applies']);
});
