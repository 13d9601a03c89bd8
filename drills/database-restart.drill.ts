import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { allHeard, allMailed, expectExactly } from './rig/audit.ts';
import { need } from './rig/needs.ts';
import { startSite } from './rig/site.ts';
import { newStore } from './rig/store.ts';
import { seconds, timed } from './rig/time.ts';
import { startTraffic } from './rig/traffic.ts';

const SHUTDOWNS = ['fast', 'immediate', 'fast', 'immediate'];
const AWAY_MS = 1500;

test('PostgreSQL restarts under load, in good order and as after a crash', async (context) => {
  need(context, 'postgres');
  const store = await newStore('postgres');
  const site = await startSite(store);
  const traffic = await startTraffic(site);
  const statusOf = async (path) => (await fetch(site.url + path)).status;

  const refusals = [];
  const recoveries = [];
  for (const mode of SHUTDOWNS) {
    await traffic.goesOn();
    await store.cluster.halt(mode);
    const [answer, took] = await timed(() => site.guest.send('GET /api/products'));
    expect(answer).toMatchObject({ statusCode: 503, code: 'server.unavailable' });
    expect([await statusOf('/healthz'), await statusOf('/readyz')]).toEqual([200, 503]);
    refusals.push(took);

    await sleep(AWAY_MS);
    await store.cluster.resume();
    recoveries.push(Math.max(...(await Promise.all([traffic.goesOn(), traffic.everyoneHears()]))));
    expect(await statusOf('/readyz')).toBe(200);
  }
  await traffic.stop();
  await allHeard(traffic);
  const mailed = await allMailed(traffic, site.mailbox);

  await store.inspect((db) => expectExactly(db, traffic.told));
  expect(Object.keys(traffic.setbacks)).toEqual(['server.unavailable']);
  expect(new Set(traffic.chats.flatMap((chat) => [...chat.refusals]))).toEqual(new Set(['server.unavailable']));
  expect(site.server.isRunning()).toBe(true);

  const [refused, recovered] = [refusals, recoveries].map((times) => seconds(Math.max(...times)));
  await context.annotate(`${traffic.summary()} acknowledged over ${SHUTDOWNS.length} restarts, each stored once`);
  await context.annotate(`${traffic.setbacks['server.unavailable']} calls got a 503; one took at most ${refused}`);
  await context.annotate(`Orders, accepts and live chat back within ${recovered}; last mail after ${seconds(mailed)}`);
});
