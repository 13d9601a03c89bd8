import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { allHeard, allMailed, expectExactly } from './rig/audit.ts';
import { need } from './rig/needs.ts';
import { startSite } from './rig/site.ts';
import { databases, newStore } from './rig/store.ts';
import { seconds, timed } from './rig/time.ts';
import { startTraffic } from './rig/traffic.ts';

const KILLS = 20;

test.for(databases)(`kill -9 ${KILLS} times during orders, accepts and messages: %s`, async (database, context) => {
  need(context, database);
  const store = await newStore(database);
  const site = await startSite(store);
  const traffic = await startTraffic(site);

  const starts = [];
  for (let kill = 0; kill < KILLS; kill += 1) {
    await traffic.goesOn();
    // So that the kills fall on different steps.
    await sleep(kill * 10);
    await site.server.kill();
    starts.push((await timed(site.server.start))[1]);
  }
  await traffic.stop();
  await allHeard(traffic);
  const mailed = await allMailed(traffic, site.mailbox);

  // Once more, so that the audit sees only what had reached the disk.
  await site.server.kill();
  await store.inspect((db) => expectExactly(db, traffic.told));
  expect(Object.keys(traffic.setbacks)).toEqual(['unanswered']);
  expect(site.server.errors()).toEqual([]);

  await context.annotate(`${traffic.summary()} acknowledged, each stored once`);
  await context.annotate(
    `Slowest start ${seconds(Math.max(...starts))}; last mail ${seconds(mailed)} after the traffic`,
  );
});
