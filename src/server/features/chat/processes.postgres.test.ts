import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { connect, eventually, pairOn } from '../../testing/hub.ts';
import { raceOn } from '../../testing/race.ts';
import { openSite, siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let other;

beforeAll(async () => {
  other = await openSite({ DATABASE_URL: site.config.databaseUrl, TAAMOL_DATA_DIR: site.config.dataDir });
  // Only the first server runs tasks, so that all mail reaches its stand-in.
  await other.app.runtime.queue.stop();
});
afterAll(() => other.app.close());

test('two servers work as one: messages, read marks, notifications and logouts pass between them', async () => {
  const { customer, worker, customerChat } = await pairOn(site);
  const [customerHub, workerHub] = [await connect(site, customer), await connect(other, worker, 'LongPolling')];
  await customerHub.say(customerChat, 'ألو');
  await site.post(customer, { workerId: worker.id, paymentMethod: 'cash' });
  await eventually(() =>
    expect([workerHub.texts(), workerHub.ReceiveNotification]).toMatchObject([['ألو'], [{ kind: 'requestDirect' }]]),
  );
  await workerHub.connection.invoke('GetMessages', customerChat.chatId);
  await eventually(() => expect(customerHub.ReceiveMessages.at(-1)).toBe(customerChat.chatId));

  const socket = await connect(other, worker);
  await worker.call('POST /api/Account/logout');
  await eventually(() => expect(socket.connection.state).toBe('Disconnected'));
});

test('one message sent to both servers at once is stored once', async () => {
  const { customer, customerChat } = await pairOn(site);
  const tabs = [await connect(site, customer), await connect(other, customer)];
  const sent = await raceOn(site)(
    'messages',
    tabs.map((tab) => () => tab.say(customerChat, 'مرة', { clientId: 'same' })),
  );
  expect(sent[0].id).toBe(sent[1].id);
});

test('after a server has lost its database listener, its clients are told to refetch, and a missed logout takes effect', async () => {
  const { customer, worker, customerChat } = await pairOn(site);
  const leaver = await site.logIn(worker.email);
  const [customerHub, workerHub, gone] = [
    await connect(site, customer),
    await connect(other, worker),
    await connect(other, leaver),
  ];
  await customerHub.say(customerChat, 'قبل');
  await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
    where datname = current_database() and query = 'listen "hub"'`.execute(site.db);
  await leaver.call('POST /api/Account/logout');

  await eventually(() =>
    expect([workerHub.Refetch.length, workerHub.ReceiveMessages.at(-1), gone.connection.state]).toEqual([
      1,
      customerChat.chatId,
      'Disconnected',
    ]),
  );
  await customerHub.say(customerChat, 'بعد');
  await eventually(() => expect(workerHub.texts().at(-1)).toBe('بعد'));
});
