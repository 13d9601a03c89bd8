import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../contract/rules/cairo-time.ts';
import { sweepOrders } from './features/orders/sweep-orders.ts';
import { takeCards } from './testing/cards.ts';
import { raceOn, statusesOf } from './testing/race.ts';
import { delivery } from './testing/shop.ts';
import { siteForFile } from './testing/site.ts';

const site = siteForFile();
const race = raceOn(site);
let bank, admin;

beforeAll(async () => {
  bank = await takeCards(site);
  admin = await site.admin();
});

const place = (buyer, headers?) => () => buyer.send('POST /api/orders', delivery, headers);
const byCard = { paymentMethod: 'creditCard' };

async function buyersOf(count, linesOf) {
  const buyers = [];
  while (buyers.length < count) {
    buyers.push(await site.customer());
    await site.fillCart(buyers.at(-1), linesOf(buyers.length));
  }
  return buyers;
}

test('30 buyers of 5 in stock make 5 orders, and 25 refusals that name the product', async () => {
  const product = await site.product({ nameAr: 'سخان', availableQuantity: 5 });
  const calls = (await buyersOf(30, () => [[product, 1]])).map((buyer) => place(buyer));
  // The connection pool lets only so many wait at the lock together. The rest start as it is released.
  const answers = await race('orders', calls.slice(0, 7), calls.slice(7));

  expect(answers.filter(({ success }) => success)).toHaveLength(5);
  expect(answers.filter(({ statusCode, message }) => statusCode === 409 && message.includes('سخان'))).toHaveLength(25);
  expect([await product.stock(), await site.stockFaults()]).toEqual([[5, 0], []]);
});

test.each([
  ['with', { 'idempotency-key': 'tap' }, [200, 200]],
  ['without', {}, [200, 409]],
])('a double tap on "place order", %s a key, makes one order', async (_name, headers, statuses) => {
  const product = await site.product();
  const [buyer] = await buyersOf(1, () => [[product, 1]]);
  expect(statusesOf(await race('orders', [place(buyer, headers), place(buyer, headers)]))).toEqual(statuses);
  expect(await product.stock()).toEqual([10, 9]);
});

test('one successful callback sent three times at once is one payment and one notification', async () => {
  const buyer = await site.customer();
  const order = await site.order(buyer, [[await site.product(), 1]], byCard);
  const paid = await (await bank.open(order)).charge();
  expect(
    statusesOf(
      await race(
        'payments',
        [1, 2, 3].map(() => () => bank.callBack(paid)),
      ),
    ),
  ).toEqual([200, 200, 200]);
  expect([await order.events(), await buyer.notices(order.link)]).toEqual([['placed', 'paid'], ['orderPaid']]);
});

test('a payment that arrives just before the expiry sweep is not undone by it', async () => {
  const product = await site.product();
  const order = await site.order(await site.customer(), [[product, 1]], byCard);
  const paid = await (await bank.open(order)).charge();
  site.setClock(site.now().getTime() + 30 * MINUTE);
  await race('orders', [() => bank.callBack(paid), () => sweepOrders.run({ ...site.context(), cards: undefined }, {})]);
  expect([await order.events(), await product.stock()]).toEqual([
    ['placed', 'paid'],
    [10, 9],
  ]);
});

test('a cancellation that meets the shipping has one winner', async () => {
  const buyer = await site.customer();
  const order = await site.order(buyer, [[await site.product(), 1]]);
  const calls = [
    () => admin.send(`POST /api/admin/orders/${order.id}/ship`),
    () => buyer.send(`POST ${order.path}/cancel`),
  ];
  expect(statusesOf(await race('orders', calls))).toEqual([200, 409]);
  expect(await site.stockFaults()).toEqual([]);
});

test('two returns of the last unit make one, and two taps on its refund send one', async () => {
  const [buyer, product] = [await site.customer(), await site.product()];
  const order = await site.order(
    buyer,
    [
      [product, 1],
      [await site.product(), 3],
    ],
    byCard,
  );
  const paid = await bank.pay(order);
  await order.deliver();

  const ask = () => buyer.send(`POST ${order.path}/returns`, { productId: product.id, quantity: 1, reason: 'faulty' });
  expect(statusesOf(await race('returns', [ask, ask]))).toEqual([200, 409]);
  const { refunds } = await admin.call(`POST /api/admin/returns/${(await order.view()).returns[0].id}/accept`, {
    restock: true,
  });

  const send = () => admin.send(`POST /api/admin/refunds/${refunds[0].id}/send`);
  await race('refunds', [send, send]);
  expect(await bank.ledger.findTransactions({ id: paid.id })).toMatchObject([{ refunded_amount_cents: 10_000 }]);
});

test('an import that meets a shipment counts the shelf as it is afterwards', async () => {
  const product = await site.product({ sku: 'R1' });
  const order = await site.order(await site.customer(), [[product, 3]]);
  await race('stock_moves', [() => order.byAdmin('ship'), () => site.importFile('sku,stock\nR1,20')]);
  expect([await product.stock(), await site.stockFaults()]).toEqual([[20, 20], []]);
});
