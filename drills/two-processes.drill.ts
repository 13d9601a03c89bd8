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
import { startTraffic } from './rig/traffic.ts';

const ROUNDS = 2;
/** With deploy/nginx.conf, nginx sends nothing to a process for 5 s after it has failed. */
const RETURN_MS = 6000;

test('each of two processes behind nginx is killed in turn', async (context) => {
  need(context, 'postgres', 'nginx', 'weed');
  const [store, bucket] = [await newStore('postgres'), await startBucket()];
  const { settings, mailbox } = await prepareSite(store, { ...bucket.settings, TAAMOL_TRUSTED_PROXIES: 'loopback' });
  const servers = await Promise.all([serve(settings), serve(settings)]);
  const nginx = await startNginx(servers);
  const traffic = await startTraffic(siteAt(nginx.url, mailbox), { pairsEach: 2 });

  const recoveries = [];
  for (const server of Array.from({ length: ROUNDS }, () => servers).flat()) {
    await traffic.goesOn();

    await server.kill();
    recoveries.push(Math.max(...(await Promise.all([traffic.goesOn(), traffic.everyoneHears()]))));

    await server.start();
    const answered = nginx.answeredBy(server, '/api/');
    await sleep(RETURN_MS);
    await until(() => expect(nginx.answeredBy(server, '/api/')).toBeGreaterThan(answered));
  }
  await traffic.stop();
  await allHeard(traffic);
  const mailed = await allMailed(traffic, mailbox);

  await store.inspect((db) => expectExactly(db, traffic.told));
  for (const { connections, transport } of traffic.chats) expect(connections, `over ${transport}`).toBeGreaterThan(1);
  for (const server of servers) expect(nginx.answeredBy(server, '/hubs/')).toBeGreaterThan(0);
  // These are the calls that were running when the process died. nginx may not repeat a POST, so the client does.
  expect(['502', 'unanswered']).toEqual(expect.arrayContaining(Object.keys(traffic.setbacks)));
  expect(servers.flatMap((server) => server.errors())).toEqual([]);

  const lost = Object.values<number>(traffic.setbacks).reduce((sum, count) => sum + count, 0);
  await context.annotate(`${traffic.summary()} acknowledged over ${recoveries.length} kills, each stored once`);
  await context.annotate(
    `${traffic.chats.length} hub clients, all hearing again within ${seconds(Math.max(...recoveries))}`,
  );
  await context.annotate(`${lost} calls had to be sent again; last mail ${seconds(mailed)} after the traffic`);
});
