import { beforeAll, describe, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { jobWithCement, rates } from '../../../testing/merchant/delivery-fees.ts';
import { dayPartsOf, slotsOf } from '../../../testing/merchant/delivery-slots.ts';
import { raceOn, statusesOf } from '../../../testing/race.ts';
import { delivery } from '../../../testing/shop.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);
const { usualSchedule, schedule, slot } = slotsOf(site);

test('an extra does not travel free with an order that is shipping at that moment', async () => {
  const admin = await site.admin();
  await admin.call('PUT /api/admin/delivery', rates);
  const { first, askFor } = await jobWithCement(site);
  const extra = await askFor(2);
  const answers = await race('order_events', [
    () => admin.send(`POST /api/admin/orders/${first.id}/ship`),
    () => extra.tryApprove({ expectedTotal: 470 }),
  ]);
  expect(answers.map(({ code }) => code)).toEqual([undefined, 'order.totalChanged']);
});

// A deadlock is run again, but its warning fails the test.
describe('no deadlock comes of', () => {
  beforeAll(async () => {
    await usualSchedule();
    await schedule({ dayParts: dayPartsOf(10) });
  });

  test("moving one order's slot while the first of its trip is cancelled", async () => {
    const { customer, first, askFor } = await jobWithCement(site);
    const second = await (await askFor(2)).approve();
    const admin = await site.admin();
    const answers = await race('audit_log', [
      () => admin.send(`POST /api/orders/${second.id}/slot`, { deliverySlot: slot(1, 'afternoon') }),
      () => admin.send(`POST /api/orders/${first.id}/cancel`, { reason: 'خلص' }),
    ]);
    expect(statusesOf(answers)).toEqual([200, 200]);
    expect((await customer.call(`GET /api/orders/${second.id}`)).deliverySlot).toMatchObject(slot(1, 'afternoon'));
  });

  test('an extra that joins a trip whose slot has passed, while another buyer orders the same product', async () => {
    const { first, askFor } = await jobWithCement(site, { deliverySlot: slot(1, 'afternoon') });
    await site.pass(2 * DAY);
    const extra = await askFor(2);
    const buyer = await site.customer();
    await site.fillCart(buyer, [[{ id: first.products[0].productId }, 1]]);
    const answers = await race('order_lines', [
      () => extra.tryApprove(),
      () => buyer.send('POST /api/orders', { ...delivery, deliverySlot: slot(2, 'morning') }),
    ]);
    expect(answers.map(({ success }) => success)).toEqual([true, true]);
  });
});
