// Several servers on one PostgreSQL.
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, inject, test, vi } from 'vitest';
import { newBucket } from '../../scripts/seaweed.js';
import { tasks } from './parts.ts';
import { newStore } from './testing/databases.ts';
import { connect, eventually } from './testing/hub.ts';
import { newEmail, PASSWORD, registration } from './testing/people.ts';
import { form, jpeg } from './testing/pictures.ts';
import { openSite } from './testing/site.ts';

const { s3 } = inject('stores');
const PROXY = '10.0.0.1';
const mails = [];
let sites;

beforeAll(async () => {
  const settings = {
    ...(await newStore(inject('stores'), { isEmpty: true })),
    ...(s3 && (await newBucket(s3))),
    TAAMOL_RATE_LIMITS: 'on',
    TAAMOL_TRUSTED_PROXIES: '192.0.2.1, 10.0.0.0/24',
  };
  const mailer = async (mail) => void mails.push(mail);
  // As on separate machines, they share no folder.
  const open = (name) => openSite({ ...settings, TAAMOL_DATA_DIR: settings.TAAMOL_DATA_DIR + name }, { mailer });
  sites = await Promise.all(['a', 'b', 'c', 'd'].map(open));
  for (const site of sites) site.mailsTo = (email) => site.settle().then(() => mails.filter(({ to }) => to === email));
});
afterAll(() => Promise.all(sites.map((site) => site.close())));

/** Sends the same call this many times, to each server in turn, and gives the refusals' codes. */
async function toEach(times, route, body, { address = '127.0.0.1', headers = () => ({}) } = {}) {
  const codes = [];
  for (let turn = 0; turn < times; turn += 1) {
    codes.push((await sites[turn % sites.length].client({ address }).send(route, body, headers(turn))).code);
  }
  return codes;
}

test('servers started together on an empty database make one store and one queue', async () => {
  const { rows } = await sql`select (select count(*) from store) as stores, (select count(*) from services) as services,
    (select count(*) from pgboss.queue) as queues`.execute(sites[0].db);
  expect(rows).toEqual([{ stores: 1, services: 6, queues: tasks.length }]);
});

test('a timed task runs once in its period, however many servers schedule it', async () => {
  const timed = tasks.filter(({ every }) => every);
  const runs = timed.map((task) => vi.spyOn(task, 'run'));
  for (const site of sites) site.app.runtime.queue.startClock();
  await eventually(() => expect(runs.filter(({ mock }) => mock.calls.length === 0)).toEqual([]));
  await sites[0].settle();

  // The test may straddle the end of a period, so it expects one run for each period in the queue.
  const { rows } = await sql`select name, count(distinct singleton_on) as periods from pgboss.job
    where state = 'completed' group by name`.execute(sites[0].db);
  const counted = timed.map(({ name }, index) => ({ name, periods: runs[index].mock.calls.length }));
  expect(rows).toEqual(expect.arrayContaining(counted));
  vi.restoreAllMocks();
});

test('the tries of a code, and the pause before the next, are counted across servers', async () => {
  const details = registration();
  await sites[0].guest.call('POST /api/Account/Register', details);
  const otp = (await sites[0].codeFor(details.email)) === '000000' ? '111111' : '000000';
  const { email } = details;

  expect(await toEach(6, 'POST /api/Account/verify-email-otp', { email, otp })).toEqual([
    ...Array(5).fill('code.wrong'),
    'code.tooManyTries',
  ]);
  expect(await toEach(2, 'POST /api/Account/resend-otp', { email })).toEqual(Array(2).fill('code.resendTooSoon'));
});

const lockedOut = [...Array(10).fill('auth.wrongCredentials'), 'tooOften'];
const from = (addresses) => ({ 'x-forwarded-for': addresses });

test('failed logins are counted across servers, by the address that a trusted proxy gives', async () => {
  const { email } = await sites[0].customer();
  // Whatever the caller wrote in the header stands before what the proxy added.
  const stranger = { address: PROXY, headers: (turn) => from(`203.0.113.${turn}, 198.51.100.7`) };
  expect(await toEach(11, 'POST /api/Account/login', { email, password: 'a guess' }, stranger)).toEqual(lockedOut);

  const owner = { address: PROXY, headers: () => from('198.51.100.8') };
  expect(await toEach(1, 'POST /api/Account/login', { email, password: PASSWORD }, owner)).toEqual([undefined]);
});

test('X-Forwarded-For is ignored unless it comes from a trusted proxy', async () => {
  const stranger = { address: '198.51.100.9', headers: (turn) => from(`203.0.113.${turn}`) };
  const guess = { email: newEmail(), password: 'a guess' };
  expect(await toEach(11, 'POST /api/Account/login', guess, stranger)).toEqual(lockedOut);
});

test.for(['ServerSentEvents', 'LongPolling'])(
  'a client on %s is disconnected at once when its own request reaches another server, but not by a stranger',
  async (transport) => {
    const [owner, stranger] = [await sites[0].customer(), await sites[0].customer()];
    const [moved, other] = [await connect(sites[0], owner, transport), await connect(sites[0], owner, transport)];
    const postElsewhere = async ({ token }, { connection }) => {
      const { search } = new URL(connection.connection.transport._url);
      return (await sites[1].client({ token }).send(`POST /hubs/chat${search}`)).statusCode;
    };

    expect([await postElsewhere(stranger, other), await postElsewhere(owner, moved)]).toEqual([404, 404]);
    await vi.waitFor(() => expect(moved.connection.state).toBe('Disconnected'), 10_000);
    expect(sites[0].app.hub.connections.of(owner.id).map(({ id }) => id)).toEqual([other.connection.connectionId]);
  },
);

test.runIf(s3)('a photo sent to one server is served by another, until it is replaced', async () => {
  const customer = await sites[0].customer();
  const upload = async () =>
    (await customer.call('PUT /api/Account/profile', form({ profileImage: jpeg }))).profileImage;
  const first = await upload();
  expect((await sites[1].guest.send(`GET ${first}`)).headers['content-type']).toBe('image/webp');
  await upload();
  await sites[0].settle();
  expect((await sites[1].guest.send(`GET ${first}`)).statusCode).toBe(404);
});
