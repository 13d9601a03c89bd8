import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, eventually, pairOn } from '../../testing/hub.ts';
import { raceOn } from '../../testing/race.ts';
import { openSite, siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let other;

beforeAll(async () => {
  other = await openSite({ DATABASE_URL: site.config.databaseUrl, TAAMOL_DATA_DIR: site.config.dataDir });
  // Mail must reach the first one's stand-in.
  await other.app.runtime.queue.stop();
});
afterAll(() => other.app.close());

test('two servers work as one: messages, reads, notifications and logout all cross', async () => {
  const { customer, worker, hers } = await pairOn(site);
  const [she, he] = [await connect(site, customer), await connect(other, worker, 'LongPolling')];
  await she.say(hers, 'ألو');
  await site.post(customer, { workerId: worker.id, paymentMethod: 'cash' });
  await eventually(() =>
    expect([he.texts(), he.ReceiveNotification]).toMatchObject([['ألو'], [{ kind: 'requestDirect' }]]),
  );
  await he.connection.invoke('GetMessages', hers.chatId);
  await eventually(() => expect(she.ReceiveMessages.at(-1)).toBe(hers.chatId));

  const socket = await connect(other, worker);
  await worker.call('POST /api/Account/logout');
  await eventually(() => expect(socket.connection.state).toBe('Disconnected'));
});

test('one message resent to both at once is stored once', async () => {
  const { customer, hers } = await pairOn(site);
  const tabs = [await connect(site, customer), await connect(other, customer)];
  const sent = await raceOn(site)(
    'messages',
    tabs.map((tab) => () => tab.say(hers, 'مرة', { clientId: 'same' })),
  );
  expect(sent[0].id).toBe(sent[1].id);
});

test('when the listener has been away, clients are told to refetch, and a logout that it missed takes effect', async () => {
  const { customer, worker, hers } = await pairOn(site);
  const leaver = await site.logIn(worker.email);
  const [she, he, gone] = [await connect(site, customer), await connect(other, worker), await connect(other, leaver)];
  await she.say(hers, 'قبل');
  await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
    where datname = current_database() and query = 'listen "hub"'`.execute(site.db);
  await leaver.call('POST /api/Account/logout');

  await eventually(() =>
    expect([he.Refetch.length, he.ReceiveMessages.at(-1), gone.connection.state]).toEqual([
      1,
      hers.chatId,
      'Disconnected',
    ]),
  );
  await she.say(hers, 'بعد');
  await eventually(() => expect(he.texts().at(-1)).toBe('بعد'));
});
