import { expect, test } from 'vitest';
import { jobWithCement, rates } from '../../../testing/delivery-fees.ts';
import { raceOn } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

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
