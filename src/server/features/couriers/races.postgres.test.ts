import { expect, test } from 'vitest';
import { raceOn, statusesOf } from '../../testing/race.ts';
import { planRun, sendRun } from '../../testing/merchant/runs.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const order = async () => site.order(await site.customer(), [[await site.product(), 1]]);

test('of two runs that take one order at once, one gets it', async () => {
  const { id } = await order();
  const runs = [await planRun(site), await planRun(site)];
  const answers = await race(
    'run_orders',
    runs.map((run) => () => run.attempt('orders', { orderIds: [id] })),
  );
  expect(statusesOf(answers)).toEqual([200, 409]);
  expect(await site.asAdmin(`GET /api/admin/orders/${id}/runs`)).toHaveLength(1);
});

test('a run that two admins close at once has one cash check', async () => {
  const one = await order();
  const run = await sendRun(site, [one]);
  await run.courier.deliver(one);
  const answers = await race(
    'runs',
    [100, 90].map((cashHandedIn) => () => run.attempt('close', { cashHandedIn, note: 'عدّيتها' })),
  );
  expect(statusesOf(answers)).toEqual([200, 409]);
  expect((await run.view()).cashHandedIn).toBe(100);
});

test('an undo that meets the closing of its run changes nothing', async () => {
  const one = await order();
  const run = await sendRun(site, [one]);
  await run.courier.deliver(one);
  const answers = await race('runs', [() => run.attempt('close', { cashHandedIn: 100 }), () => run.courier.undo(one)]);
  expect([statusesOf(answers), (await one.view()).status]).toEqual([[200, 404], 'delivered']);
});

test("a courier's tap that meets an admin's is answered as a repeat", async () => {
  const one = await order();
  const { admin, courier } = await sendRun(site, [one]);
  const answers = await race('payments', [
    () => admin.send(`POST /api/admin/orders/${one.id}/deliver`),
    () => courier.deliver(one),
  ]);
  expect(statusesOf(answers)).toEqual([200, 200]);
  expect(await one.events()).toEqual(['placed', 'shipped', 'delivered', 'paid']);
});
