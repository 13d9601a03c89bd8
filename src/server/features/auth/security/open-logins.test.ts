import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { connect, eventually } from '../../../testing/hub.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const ANDROID =
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';

const loginsOf = (person) => person.call('GET /api/Account/logins');
const statusOf = async (person) => (await person.send('GET /api/Account/profile')).statusCode;

async function logInWith({ email }, userAgent) {
  const headers = { 'user-agent': userAgent };
  return site.personOf(await site.client().call('POST /api/Account/login', { email, password: PASSWORD }, headers));
}

test('the list has this login first, then the others by their last use', async () => {
  const first = await site.customer();
  const startedAt = site.now().toISOString();
  const [phone, idle] = [await logInWith(first, ANDROID), await site.logIn(first.email)];
  await site.pass(2 * DAY);
  await statusOf(phone);
  const lastUsedAt = site.now().toISOString();
  await site.pass(MINUTE);

  const logins = await loginsOf(first);
  expect(logins).toMatchObject([
    { isCurrent: true, browser: null, system: null },
    { isCurrent: false, browser: 'Chrome', system: 'Android', startedAt, lastUsedAt },
    { isCurrent: false, lastUsedAt: startedAt },
  ]);
  await site.guest.call('POST /api/Account/finish-logout', { proof: logins[2].id });
  expect(await statusOf(idle)).toBe(200);
});

test.each([
  ['Samsung Internet', 'Android', ANDROID.replace('Chrome', 'SamsungBrowser/25.0 Chrome')],
  ['Edge', 'Windows', 'Mozilla/5.0 (Windows NT 10.0) AppleWebKit/537.36 Chrome/126.0.0.0 Safari/537.36 Edg/126.0.0.0'],
  [
    'Safari',
    'iPhone',
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Mobile/15E148 Safari/604.1',
  ],
  ['Firefox', 'Linux', 'Mozilla/5.0 (X11; Linux x86_64; rv:128.0) Gecko/20100101 Firefox/128.0'],
  ['app', null, 'Dart/3.4 (dart:io)'],
])('%s on %s is recognised', async (browser, system, userAgent) => {
  const [login] = await loginsOf(await logInWith(await site.customer(), userAgent));
  expect(login).toMatchObject({ browser, system });
});

test('a login is written to once an hour at most', async () => {
  const person = await site.customer();
  async function versionAfterCall() {
    await statusOf(person);
    return (await sql`select xmin from logins where user_id = ${person.id}`.execute(site.db)).rows[0].xmin;
  }
  const version = await versionAfterCall();
  await site.pass(HOUR);
  expect(await versionAfterCall()).toBe(version);
  await site.pass(MINUTE);
  expect(await versionAfterCall()).not.toBe(version);
});

test('a login from before starts were recorded shows its last use', async () => {
  const person = await site.customer();
  await site.db.updateTable('logins').set({ startedAt: null }).where('userId', '=', person.id).execute();
  expect(await loginsOf(person)).toMatchObject([{ startedAt: null, lastUsedAt: site.now().toISOString() }]);
});

test("a user ends one login, or all the others, and never anyone else's", async () => {
  const [worker, stranger] = [await site.worker(), await site.customer()];
  const [lost, spare] = [await site.logIn(worker.email), await site.logIn(worker.email)];
  const hub = await connect(site, lost);
  const endLost = `DELETE /api/Account/logins/${(await loginsOf(lost))[0].id}`;
  expect((await stranger.send(endLost)).code).toBe('login.ended');
  expect(await statusOf(lost)).toBe(200);

  await worker.call(endLost);
  expect([await statusOf(lost), await statusOf(spare)]).toEqual([401, 200]);
  await eventually(() => expect(hub.connection.state).toBe('Disconnected'));
  expect((await worker.send(endLost)).code).toBe('login.ended');

  await worker.call('DELETE /api/Account/logins');
  expect([await statusOf(spare), await statusOf(worker), await statusOf(stranger)]).toEqual([401, 200, 200]);
});

test("an owner sees and ends anyone's logins, and keeps the one in use", async () => {
  const [owner, clerk] = [await site.staff('owner'), await site.staff('finance')];
  const [second, ownersOther] = [await site.logIn(clerk.email), await site.logIn(owner.email)];
  const path = `/api/admin/people/${clerk.id}/logins`;
  expect(await owner.call(`GET ${path}`)).toMatchObject([{ isCurrent: false }, { isCurrent: false }]);

  await owner.call(`DELETE ${path}/${(await loginsOf(second))[0].id}`);
  expect([await statusOf(second), await statusOf(clerk)]).toEqual([401, 200]);
  await owner.call(`DELETE ${path}`);
  await owner.call(`DELETE /api/admin/people/${owner.id}/logins`);
  expect([await statusOf(clerk), await statusOf(ownersOther), await statusOf(owner)]).toEqual([401, 401, 200]);
});
