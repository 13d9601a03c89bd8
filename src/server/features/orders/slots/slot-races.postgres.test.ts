import { expect, test } from 'vitest';
import { slotsForEachTest } from '../../../testing/merchant/delivery-slots.ts';
import { raceOn } from '../../../testing/race.ts';
import { delivery } from '../../../testing/shop.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);
const { slot } = slotsForEachTest(site);

/** Each buyer has a product of their own, whose lock cannot make them take turns. */
async function ordering(deliverySlot) {
  const buyer = await site.customer();
  await site.fillCart(buyer, [[await site.product(), 1]]);
  return () => buyer.send('POST /api/orders', { ...delivery, deliverySlot });
}

const outcomesOf = (answers) => answers.map(({ code }) => code ?? 'ok').sort();

test('the last place in a slot goes once', async () => {
  const calls = [];
  for (let count = 0; count < 4; count += 1) calls.push(await ordering(slot(2, 'morning')));
  expect(outcomesOf(await race('orders', calls))).toEqual([...Array(3).fill('deliverySlot.taken'), 'ok']);
});

test('an order that moves and a new one cannot both have the last place', async () => {
  const buyer = await site.customer();
  const { path } = await site.order(buyer, [[await site.product(), 1]], { deliverySlot: slot(1, 'morning') });
  const deliverySlot = slot(3, 'morning');
  const answers = await race('orders', [
    () => buyer.send(`POST ${path}/slot`, { deliverySlot }),
    await ordering(deliverySlot),
  ]);
  expect(outcomesOf(answers)).toEqual(['deliverySlot.taken', 'ok']);
});
