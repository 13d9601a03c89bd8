import { expect, test } from 'vitest';
import { form, jpeg } from '../src/server/testing/pictures.ts';
import { allHeard, allMailed, expectExactly } from './rig/audit.ts';
import { smallDisk } from './rig/disk.ts';
import { need } from './rig/needs.ts';
import { startSite } from './rig/site.ts';
import { databases, newStore } from './rig/store.ts';
import { seconds, until } from './rig/time.ts';
import { startTraffic } from './rig/traffic.ts';

const DISK_MEGABYTES = 256;
/** Enough for some rows, and too little for the next file of the database's log. */
const NEARLY_FULL = 15;

const diskFull = { statusCode: 507, code: 'server.diskFull' };
const longCatalogue = [
  'sku,name,category,price',
  ...Array.from({ length: 30_000 }, (_, row) => `S${row},صنف ${row},متنوع,10`),
].join('\n');

test.for(databases)(
  'the disk fills under load, first for the tables and then for the log: %s',
  async (database, context) => {
    need(context, database);
    const disk = await smallDisk(context, DISK_MEGABYTES);
    const store = await newStore(database, disk.folder);
    const site = await startSite(store);
    const customer = await site.customer();
    const upload = () => customer.send('POST /api/requests/photos', form({ file: jpeg }));
    const traffic = await startTraffic(site);

    async function makeRoom() {
      disk.makeRoom();
      await until(async () => {
        // A PostgreSQL server that could not recover has stopped, so start it, as its operator would.
        if (store.cluster?.isRunning() === false) await store.cluster.resume();
        expect((await fetch(`${site.url}/readyz`)).status).toBe(200);
      });
      const took = await traffic.goesOn();
      expect((await upload()).statusCode).toBe(200);
      return took;
    }

    await traffic.goesOn();
    await disk.fill();
    expect(await upload()).toMatchObject(diskFull);
    await until(() => expect(traffic.setbacks).toHaveProperty([diskFull.code]));
    expect((await site.guest.send('GET /api/products')).statusCode).toBe(200);
    const recoveries = [await makeRoom()];

    await disk.fill(NEARLY_FULL);
    // A server that has stopped cannot say why.
    const clearErrors = store.cluster ? [diskFull.code, 'server.unavailable'] : [diskFull.code];
    expect(clearErrors).toContain((await site.importFile(longCatalogue)).code);
    expect((await fetch(`${site.url}/healthz`)).status).toBe(200);
    recoveries.push(await makeRoom());
    expect(/pg_wal.*opened again/.test(site.server.output.join())).toBe(database === 'embedded');
    await traffic.stop();
    await allHeard(traffic);
    await allMailed(traffic, site.mailbox);
    expect(clearErrors).toEqual(expect.arrayContaining(Object.keys(traffic.setbacks)));

    await disk.fill();
    expect(await site.server.stop()).toBe(0);
    const start = await site.server.start().then(site.server.stop, (error) => error.message);
    expect(String(start)).toMatch(store.cluster ? /^0$/ : /needs 20 MB free/);
    disk.makeRoom();
    await store.inspect((db) => expectExactly(db, traffic.told));

    const refused = Object.entries(traffic.setbacks).map(([code, count]) => `${Number(count)} with ${code}`);
    await context.annotate(`${traffic.summary()} acknowledged, each stored once; refused ${refused.join(' and ')}`);
    await context.annotate(
      `Back within ${seconds(Math.max(...recoveries))} of room being made, with no restart of ours`,
    );
  },
);
