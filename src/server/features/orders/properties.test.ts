import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { paymentMethods, toPiastres } from '../../../contract/rules/money.ts';
import { takeCards } from '../../testing/cards.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const step = fc.record({
  // Repeated kinds are drawn more often, so that histories reach returns and refunds.
  kind: fc.constantFrom(
    'order',
    'order',
    'advance',
    'advance',
    'advance',
    'advance',
    'advance',
    'cancel',
    'lose',
    'wait',
    'recount',
  ),
  which: fc.nat(2),
  quantities: fc.array(fc.nat(4), { minLength: 2, maxLength: 2 }),
  method: fc.constantFrom(...paymentMethods),
  restock: fc.boolean(),
});
const priced = fc.record({
  costPrice: fc.integer({ min: 100, max: 500_000 }).map((piastres) => piastres / 100),
  discount: fc.integer({ min: 0, max: 9000 }).map((points) => points / 100),
});

const sum = (amounts) => amounts.reduce((total, amount) => total + toPiastres(amount), 0);

test('on any history, totals add up, refunds stay within payments, and stock equals its ledger and the count that this test keeps', async () => {
  const bank = await takeCards(site);
  const admin = await site.admin();
  await admin.call('PUT /api/admin/shop-settings', { shippingFee: 12.34, transferDetails: 'shop@instapay' });
  const seen = new Set();

  async function play(prices, steps) {
    const buyer = await site.customer();
    const products = [await site.product(prices[0]), await site.product(prices[1])];
    const shelf = new Map(products.map(({ id }) => [id, 10]));
    const ids = [];
    const quoted = new Map();

    /** A random step may be refused with a 409. Any other failure is a bug. */
    async function attempt(person, route, body?) {
      const { statusCode, data } = await person.send(route, body);
      expect([200, 409]).toContain(statusCode);
      return statusCode === 200 ? data : undefined;
    }
    const count = (lines, sign) =>
      lines.forEach(({ productId, quantity }) => shelf.set(productId, shelf.get(productId) + sign * quantity));

    /** Takes the order one step along its usual course. */
    async function advance(order, { quantities, restock }) {
      const byAdmin = (move) => attempt(admin, `POST /api/admin/orders/${order.id}/${move}`);
      const asked = order.returns.find(({ status }) => status === 'asked');
      const due = order.refunds.find(({ status }) => status === 'due');
      const isUnpaid = order.paymentStatus === 'waitingForPayment';

      if (due) await admin.call(`POST /api/admin/refunds/${due.id}/${due.transactionId ? 'send' : 'record'}`);
      else if (asked) {
        await admin.call(`POST /api/admin/returns/${asked.id}/accept`, { restock });
        if (restock) count([asked], 1);
      } else if (isUnpaid && order.paymentMethod === 'creditCard') {
        await bank.pay({ byBuyer: (move) => buyer.call(`POST /api/orders/${order.id}/${move}`) });
      } else if (isUnpaid && order.paymentMethod === 'bankTransfer') await byAdmin('confirm-transfer');
      else if (order.status === 'delivered') {
        const details = { productId: order.products[0].productId, quantity: quantities[0] || 1, reason: 'faulty' };
        await attempt(buyer, `POST /api/orders/${order.id}/returns`, details);
      } else if (order.status === 'shipped') await byAdmin('deliver');
      else if (await byAdmin('ship')) count(order.products, -1);
    }

    for (const { kind, which, ...how } of steps) {
      const id = ids.at(-1 - (which % 2)) ?? ids[0];
      if (kind === 'order' || !id) {
        await buyer.call('DELETE /api/cart/clear');
        for (const [index, { id: productId }] of products.entries()) {
          if (how.quantities[index])
            await attempt(buyer, 'POST /api/cart/add', { productId, quantity: how.quantities[index] });
        }
        const { total } = await buyer.call('GET /api/cart/quote?state=Cairo');
        const order = await attempt(buyer, 'POST /api/orders', { ...delivery, paymentMethod: how.method });
        if (order) ids.push(order.id);
        if (order) quoted.set(order.id, total);
      } else if (kind === 'wait') await site.pass([0.5, 1, 48][which] * HOUR);
      else if (kind === 'recount') {
        await products[0].recount(how.quantities[0] * 3);
        shelf.set(products[0].id, how.quantities[0] * 3);
      } else if (kind === 'cancel') await attempt(buyer, `POST /api/orders/${id}/cancel`);
      else if (kind === 'advance') await advance(await buyer.call(`GET /api/orders/${id}`), how);
      else {
        const lost = await attempt(admin, `POST /api/admin/orders/${id}/undelivered`, {
          reason: 'ضاع',
          restock: how.restock,
        });
        if (lost && how.restock) count(lost.products, 1);
      }
    }

    for (const { id, stock } of products) expect((await stock())[0]).toBe(shelf.get(id));
    expect(await site.stockFaults()).toEqual([]);
    for (const id of ids) {
      const order = await buyer.call(`GET /api/orders/${id}`);
      for (const { price, quantity, lineTotal } of order.products)
        expect(toPiastres(lineTotal)).toBe(toPiastres(price) * quantity);
      expect(sum([...order.products.map(({ lineTotal }) => lineTotal), order.shippingFee])).toBe(
        toPiastres(order.total),
      );

      expect(order.total).toBe(quoted.get(id));

      const accepted = order.returns.filter(({ status }) => status === 'accepted').map(({ amount }) => amount);
      // Every return here is for a fault.
      if (sum(accepted) === toPiastres(order.subtotal)) accepted.push(order.shippingFee);
      const isCalledOff = ['cancelled', 'undelivered'].includes(order.status) && order.paymentStatus === 'paid';
      expect(sum([order.refundDue, order.refundedAmount])).toBe(sum(isCalledOff ? [order.total] : accepted));
      for (const { kind } of order.timeline) seen.add(kind);
    }
  }

  const history = fc.array(step, { minLength: 25, maxLength: 30 });
  await fc.assert(fc.asyncProperty(fc.tuple(priced, priced), history, play), {
    seed: 2027,
    numRuns: 10,
    endOnFailure: true,
  });

  expect([...seen]).toEqual(
    expect.arrayContaining(['cancelled', 'expired', 'undelivered', 'returnAccepted', 'refunded']),
  );
  const { rows } = await sql`
    select id from payments where given_back <> (select coalesce(sum(amount), 0) from refunds where payment_id = payments.id)`.execute(
    site.db,
  );
  expect(rows).toEqual([]);
});
