// What a buyer is shown of money that comes back, before and after it does.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { addUp } from '../../../../contract/rules/money.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';
import { creditOf } from '../views/credit-notes.ts';

const site = siteForFile();
beforeAll(() =>
  site.asAdmin('PUT /api/admin/shop-settings', { shippingFee: 35, vatPercent: 14, transferDetails: 'حساب 5' }),
);

const accept = ({ id }) => site.asAdmin(`POST /api/admin/returns/${id}/accept`, { restock: false });
const giveBack = (order, { id }, quantity, reason = 'faulty') =>
  order.byBuyer('returns', { productId: id, quantity, reason });

test('a wholly faulty order shows its shipping in the refund before anyone agrees', async () => {
  const product = await site.product({ costPrice: 80 });
  const order = await site.order(await site.customer(), [[product, 2]]);
  await order.deliver();
  const { returns, timeline } = await giveBack(order, product, 2);
  expect([returns[0].amount, returns[0].shippingAmount, timeline.at(-1).amount]).toEqual([195, 35, 195]);

  expect(await accept(returns[0])).toMatchObject({
    refundDue: 195,
    returns: [{ amount: 195 }],
    vatAmount: 23.95,
    creditNotes: [{ amount: 195, vatAmount: 23.95 }],
    netTotal: 0,
    netVatAmount: 0,
  });
});

test('in whatever order returns are accepted, each falls due as it was shown', async () => {
  const [tap, valve] = [await site.product({ costPrice: 100 }), await site.product({ costPrice: 60 })];
  const order = await site.order(await site.customer(), [
    [tap, 1],
    [valve, 1],
  ]);
  await order.deliver();
  await giveBack(order, tap, 1);
  const { returns } = await giveBack(order, valve, 1);
  expect(returns.map(({ amount }) => amount)).toEqual([100, 60]);
  expect(await accept(returns[1])).toMatchObject({
    refundDue: 60,
    netTotal: 135,
    returns: [{ amount: 135 }, { amount: 60 }],
  });
  expect(await accept(returns[0])).toMatchObject({
    returns: [{ amount: 135 }, { amount: 60 }],
    creditNotes: [{ amount: 60 }, { amount: 135 }],
  });
});

test('the upgrade gives the shipping to the last return of each order that came back whole', async () => {
  const product = await site.product({ costPrice: 80 });
  const [whole, part] = [
    await site.order(await site.customer(), [[product, 2]]),
    await site.order(await site.customer(), [[product, 2]]),
  ];
  for (const order of [whole, part]) await order.deliver();
  for (const order of [whole, whole, part]) await accept((await giveBack(order, product, 1)).returns.at(-1));

  const migration = readFileSync(new URL('../../../migrations/0016-returns-and-claims.sql', import.meta.url), 'utf8');
  await site.db.updateTable('returns').set({ refundsShipping: false }).execute();
  await sql.raw(migration.slice(migration.indexOf('update returns'))).execute(site.db);
  const amountsOf = async ({ id }) => (await site.asAdmin(`GET /api/orders/${id}`)).returns.map(({ amount }) => amount);
  expect([await amountsOf(whole), await amountsOf(part)]).toEqual([[80, 115], [80]]);
});

test("credit notes for the whole of an order give back exactly the invoice's VAT", () => {
  const parts = fc.array(fc.integer({ min: 1, max: 500_000 }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(parts, (amounts) => {
      const order = {
        total: amounts.reduce((sum, amount) => sum + amount),
        vatBasisPoints: 1400,
        paymentStatus: 'paid',
      };
      const { creditNotes } = creditOf(
        order,
        amounts.map((amount) => ({ amount, isApplied: true, createdAt: new Date() })),
      );
      expect(addUp(...creditNotes.map(({ vatAmount }) => vatAmount))).toBe(creditOf(order, []).netVatAmount);
    }),
    { seed: 2027 },
  );
});

test('a cancelled transfer whose receipt is refused can be proved again, and is then refunded', async () => {
  const order = await site.order(await site.customer(), [[await site.product(), 1]], { paymentMethod: 'bankTransfer' });
  await order.byBuyer('receipt', form({ file: jpeg }));
  await order.byBuyer('cancel');
  await order.byAdmin('refuse-receipt', { reason: 'مش واضحة' });

  expect(await order.byBuyer('receipt', form({ file: jpeg }))).toMatchObject({
    status: 'cancelled',
    receiptStatus: 'pending',
    transferDetails: null,
  });
  expect((await site.asAdmin('GET /api/admin/orders?queue=transfers')).items).toMatchObject([{ id: order.id }]);
  expect(await order.byAdmin('confirm-transfer')).toMatchObject({ refundDue: 135, creditNotes: [], netTotal: 0 });
});

test('an export whose last day is before its first is refused', async () => {
  const answer = await (await site.admin()).send('GET /api/admin/orders/export?from=2027-01-05&to=2027-01-01');
  expect(Object.keys(answer.errors)).toEqual(['to']);
});
