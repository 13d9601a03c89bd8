// A job's orders, where their trip, their slot and a courier's run meet. The visit is in three days, at 10:00.
import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { jobWithCement, rates } from '../../../testing/merchant/delivery-fees.ts';
import { slotsForEachTest } from '../../../testing/merchant/delivery-slots.ts';
import { planRun, sendRun } from '../../../testing/merchant/runs.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const { slot, nameOf } = slotsForEachTest(site);
const ship = ({ id }) => site.asAdmin(`POST /api/admin/orders/${id}/ship`);
const bringBack = (run, { id }) => run.move(`stops/${id}/bring-back`);

beforeAll(() => site.asAdmin('PUT /api/admin/delivery', rates));

test('an extra that joins an order which was left behind is on the same stop, and in the same place', async () => {
  const { first, askFor, view } = await jobWithCement(site);
  const second = await (await askFor(2)).approve();
  await ship(first);
  const extra = await askFor(1);
  expect(extra.delivery).toMatchObject({ travelsWith: second.id, alongKg: 100 });

  const third = await extra.approve();
  expect((await planRun(site, [third])).stops).toMatchObject([{ orders: [{ id: second.id }, { id: third.id }] }]);
  expect((await view(first.id)).companions).toMatchObject([{ id: second.id }, { id: third.id }]);
  const { load } = await site.asAdmin('GET /api/admin/delivery-schedule');
  expect(load.filter(({ taken }) => taken > 0)).toMatchObject([{ taken: 1 }]);
});

test('an extra pays for what it adds to the trip that it joins, and not to another', async () => {
  const { first, askFor } = await jobWithCement(site);
  const run = await sendRun(site, [first]);
  expect(await (await askFor(2)).approve()).toMatchObject({ travelsWith: null });
  await bringBack(run, first);
  expect((await askFor(1)).delivery).toMatchObject({ travelsWith: first.id, alongKg: 150 });
});

test('the courier learns of stairs that only the further order paid for', async () => {
  const { first, askFor } = await jobWithCement(site, { floor: undefined, hasLift: undefined });
  expect(await (await askFor(2)).approve({ floor: 4, hasLift: false })).toMatchObject({ carryingFee: 40 });
  const { courier } = await sendRun(site, [first]);
  expect((await courier.read()).data.stops).toMatchObject([{ door: { floor: 4, hasLift: false } }]);
});

test('orders that come back after their slot get another, in time for a visit that moved meanwhile', async () => {
  const { customer, worker, job, first, askFor, view } = await jobWithCement(site, {
    deliverySlot: slot(1, 'morning'),
  });
  const second = await (await askFor(2)).approve();
  const run = await sendRun(site, [first]);
  await job.move(worker, 'propose-date', { serviceDate: site.dayIn(6), preferredTime: '10:00' });
  await job.move(customer, 'answer-date', { agree: true });
  await site.pass(2 * DAY);

  await bringBack(run, first);
  for (const { id } of [first, second]) expect(nameOf((await view(id)).deliverySlot)).toBe('3 afternoon');
  expect((await customer.notices(`/orders/${first.id}`)).slice(0, 2)).toEqual(['slotRenewed', 'orderBroughtBack']);
  expect((await worker.notices(job.link)).filter((kind) => kind === 'materialsBroughtBack')).toHaveLength(1);
});

test('an order whose job fell through while it was out is held when it comes back, until it is kept', async () => {
  const { customer, job, first, view } = await jobWithCement(site);
  const run = await sendRun(site, [first]);
  await job.move(customer, 'cancel', { reason: 'أجّلت' });
  await bringBack(run, first);
  expect(await view(first.id)).toMatchObject({ status: 'placed', hold: 'choice', neededBy: null });
  expect((await customer.notices(`/orders/${first.id}`))[0]).toBe('orderStranded');

  await customer.call(`POST /api/orders/${first.id}/keep`);
  await bringBack(await sendRun(site, [first]), first);
  expect(await view(first.id)).toMatchObject({ status: 'placed', hold: null });
});

test('once the job is done, nobody is told that its order will miss the visit', async () => {
  const { customer, job, first } = await jobWithCement(site);
  const run = await sendRun(site, [first]);
  await site.pass(3 * DAY);
  await job.move(customer, 'complete');
  await bringBack(run, first);
  expect((await customer.notices(`/orders/${first.id}`))[0]).toBe('slotRenewed');
});
