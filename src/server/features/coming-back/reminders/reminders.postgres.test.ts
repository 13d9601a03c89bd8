import { expect, test } from 'vitest';
import { raceOn, statusesOf } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';
import { sendReminders } from './send-reminders.ts';

const site = siteForFile();
const race = raceOn(site);

test('a reminder that two devices set at once is kept once', async () => {
  const customer = await site.customer();
  const job = await site.finish(customer, await site.worker());
  const set = (month) => () => customer.send(`PUT ${job.path}/reminder`, { month });
  expect(statusesOf(await race('reminders', [set(4), set(5)]))).toEqual([200, 200]);
  expect(await customer.call('GET /api/reminders')).toHaveLength(1);
});

test('two processes that sweep at once send it once', async () => {
  const customer = await site.customer();
  const job = await site.finish(customer, await site.worker());
  const { nextOn } = await customer.call(`PUT ${job.path}/reminder`, { everyMonths: 1 });
  site.setClock(`${nextOn}T12:00Z`);
  const sweep = () => sendReminders.run(site.context(), {});
  await race('notifications', [sweep, sweep]);
  expect(await (await site.logIn(customer.email)).notices(`${job.link}/again`)).toEqual(['timeToBookAgain']);
});
