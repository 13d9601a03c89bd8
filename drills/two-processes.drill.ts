import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { allHeard, allMailed, expectExactly } from './rig/audit.ts';
import { startBucket } from './rig/bucket.ts';
import { serve } from './rig/command.ts';
import { need } from './rig/needs.ts';
import { startNginx } from './rig/nginx.ts';
import { prepareSite, siteAt } from './rig/site.ts';
import { newStore } from './rig/store.ts';
import { seconds, until } from './rig/time.ts';
import { startTrade } from './rig/trade.ts';

const ROUNDS = 2;
/** The example leaves a process alone for 5 s after it has failed. */
const RETURN_MS = 6000;

test('each of two processes behind nginx is killed in turn', async (context) => {
  need(context, 'postgres', 'nginx', 'weed');
  const [store, bucket] = [await newStore('postgres'), await startBucket()];
  const { settings, mailbox } = await prepareSite(store, { ...bucket.settings, TAAMOL_TRUSTED_PROXIES: 'loopback' });
  const servers = await Promise.all([serve(settings), serve(settings)]);
  const nginx = await startNginx(servers);
  const trade = await startTrade(siteAt(nginx.url, mailbox), { pairsEach: 2 });

  const recoveries = [];
  for (const server of Array.from({ length: ROUNDS }, () => servers).flat()) {
    await trade.goesOn();

    await server.kill();
    recoveries.push(Math.max(...(await Promise.all([trade.goesOn(), trade.everyoneHears()]))));

    await server.start();
    const answered = nginx.answeredBy(server, '/api/');
    await sleep(RETURN_MS);
    await until(() => expect(nginx.answeredBy(server, '/api/')).toBeGreaterThan(answered));
  }
  await trade.stop();
  await allHeard(trade);
  const mailed = await allMailed(trade, mailbox);

  await store.inspect((db) => expectExactly(db, trade.told));
  for (const { connections, transport } of trade.chats) expect(connections, `over ${transport}`).toBeGreaterThan(1);
  for (const server of servers) expect(nginx.answeredBy(server, '/hubs/')).toBeGreaterThan(0);
  // What the process had in hand when it died. nginx may not send a POST twice, so its client does.
  expect(['502', 'unanswered']).toEqual(expect.arrayContaining(Object.keys(trade.setbacks)));
  expect(servers.flatMap((server) => server.errors())).toEqual([]);

  const lost = Object.values<number>(trade.setbacks).reduce((sum, count) => sum + count, 0);
  await context.annotate(`${trade.summary()} acknowledged over ${recoveries.length} kills, each stored once`);
  await context.annotate(
    `${trade.chats.length} hub clients, all hearing again within ${seconds(Math.max(...recoveries))}`,
  );
  await context.annotate(`${lost} calls had to be sent again; last mail ${seconds(mailed)} after the trade`);
});
