import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { allHeard, allMailed, expectExactly } from './rig/audit.ts';
import { need } from './rig/needs.ts';
import { startSite } from './rig/site.ts';
import { newStore } from './rig/store.ts';
import { seconds, timed } from './rig/time.ts';
import { startTrade } from './rig/trade.ts';

const SHUTDOWNS = ['fast', 'immediate', 'fast', 'immediate'];
const AWAY_MS = 1500;

test('PostgreSQL restarts under load, in good order and as after a crash', async (context) => {
  need(context, 'postgres');
  const store = await newStore('postgres');
  const site = await startSite(store);
  const trade = await startTrade(site);
  const statusOf = async (path) => (await fetch(site.url + path)).status;

  const refusals = [];
  const recoveries = [];
  for (const mode of SHUTDOWNS) {
    await trade.goesOn();
    await store.cluster.halt(mode);
    const [answer, took] = await timed(() => site.guest.send('GET /api/products'));
    expect(answer).toMatchObject({ statusCode: 503, code: 'server.unavailable' });
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
    refusals.push(took);

    await sleep(AWAY_MS);
    await store.cluster.resume();
    recoveries.push(Math.max(...(await Promise.all([trade.goesOn(), trade.everyoneHears()]))));
    expect(await statusOf('/readyz')).toBe(200);
  }
  await trade.stop();
  await allHeard(trade);
  const mailed = await allMailed(trade, site.mailbox);

  await store.inspect((db) => expectExactly(db, trade.told));
  expect(Object.keys(trade.setbacks)).toEqual(['server.unavailable']);
  expect(new Set(trade.chats.flatMap((chat) => [...chat.refusals]))).toEqual(new Set(['server.unavailable']));
  expect(site.server.isRunning()).toBe(true);

  const [refused, recovered] = [refusals, recoveries].map((times) => seconds(Math.max(...times)));
  await context.annotate(`${trade.summary()} acknowledged over ${SHUTDOWNS.length} restarts, each stored once`);
  await context.annotate(`${trade.setbacks['server.unavailable']} calls got a 503; one took at most ${refused}`);
  await context.annotate(`Orders, accepts and live chat back within ${recovered}; last mail after ${seconds(mailed)}`);
});
