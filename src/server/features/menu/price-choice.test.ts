import { expect, test } from 'vitest';
import { readMenuChoice } from '../../../contract/rules/menu/menu-choice.ts';
import { siteForFile } from '../../testing/site.ts';
import { priceMenuChoice } from './price-choice.ts';

const site = siteForFile();

const price = (text, city?) => priceMenuChoice(site.context(), readMenuChoice(text), city);

test("a choice adds up its local prices and its durations, and has its items' longest warranty", async () => {
  const valve = await site.menuItem({ warrantyDays: 30, cityPrices: [{ city: 'Giza', price: 275.5 }] });
  const check = await site.menuItem({ price: 120, minutes: 30 });
  expect(await price(`${valve.id}:٢، ${check.id}, ${valve.id}:1`, 'EG-GZ')).toMatchObject({
    lines: [
      { menuItemId: valve.id, quantity: 3, unitPrice: 27_550 },
      { menuItemId: check.id, quantity: 1, unitPrice: 12_000 },
    ],
    total: 94_650,
    minutes: 210,
    warrantyDays: 30,
  });
});

test('a choice that cannot be booked says why', async () => {
  const [valve, quick] = [await site.menuItem(), await site.menuItem({ minutes: 1 })];
  const [hidden, wiring] = [await site.menuItem({ isListed: false }), await site.menuItem({ serviceId: 2 })];
  const refusals = {
    '999999': 'menu.noSuchItem',
    [`${valve.id},${hidden.id}`]: 'menu.itemHidden',
    [`${valve.id},${wiring.id}`]: 'menu.twoTrades',
    [`${valve.id}:13`]: 'menu.tooMuch',
    [`${quick.id}:50,${quick.id}:1`]: 'menu.tooMuch',
  };
  for (const [text, code] of Object.entries(refusals)) await expect(price(text)).rejects.toMatchObject({ code });
  expect((await price(`${valve.id}:12`)).minutes).toBe(720);
});

test('the suggested parts are those that can be bought now', async () => {
  const [shared, short, soldOut, hidden, wholesale, deleted] = [
    await site.product({ availableQuantity: 100 }),
    await site.product({ availableQuantity: 3 }),
    await site.product({ availableQuantity: 0 }),
    await site.product({ isListed: false }),
    await site.product({ minQuantity: 10 }),
    await site.product(),
  ];
  const twoOf = ({ id }) => ({ productId: id, quantity: 2 });
  const first = await site.menuItem({ parts: [shared, short, soldOut, hidden, wholesale, deleted].map(twoOf) });
  const second = await site.menuItem({ parts: [twoOf(shared)] });
  await site.asAdmin(`DELETE /api/admin/products/${deleted.id}`);

  expect((await price(`${first.id}:2,${second.id}:3`)).parts).toMatchObject([
    { productId: shared.id, quantity: 10, price: 10_000 },
    { productId: short.id, quantity: 3 },
  ]);
});

test('parts are kept in their steps, and add up exactly', async () => {
  const wire = await site.product({ quantityStep: 0.1 });
  const item = await site.menuItem({ parts: [{ productId: wire.id, quantity: 0.1 }] });
  expect((await price(`${item.id}:3`)).parts).toMatchObject([{ quantity: 0.3 }]);

  await wire.change({ quantityStep: 0.25 });
  expect((await price(`${item.id}:3`)).parts).toMatchObject([{ quantity: 0.5 }]);
  const parts = [{ productId: wire.id, quantity: 0.3 }];
  const refusal = await (await site.admin()).send(`PUT /api/admin/menu/${item.id}`, { parts });
  expect(refusal.data.nearest).toEqual([0.25, 0.5]);
});
