import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, inject, test, vi } from 'vitest';
import { demoLogins, demoPassword } from '../../contract/rules/demo-logins.ts';
import { patiently, refusal, serve, taamol } from '../testing/command.ts';
import { createDatabase, newStore } from '../testing/databases.ts';
import { PASSWORD, registration } from '../testing/people.ts';

test('a real store: first start, an admin, a crash, and the wrong ways to open it', async () => {
  const store = await newStore(inject('stores'));
  const createAdmin = (password) =>
    taamol('admin create --email Boss@Example.com', { ...store, TAAMOL_ADMIN_PASSWORD: password }).exit;

  const first = await serve('serve', store);
  expect(first.output).toMatch(/SMTP_URL is not set[^]*taamol admin create/);
  expect(await (await fetch(`${first.url}/Offers/1`)).text()).toContain('<html lang="ar" dir="rtl">');
  const { email } = await first.call('POST /api/Account/Register', registration());
  await vi.waitFor(() => expect(first.output).toContain(`Mail to ${email}`), patiently);
  await first.call('POST /api/Account/verify-email-otp', { email, otp: /: (\d{6})\n/.exec(first.output)[1] });
  await first.stop('SIGKILL');

  expect(await createAdmin('short')).toEqual(refusal('8 to 128'));
  expect((await createAdmin(PASSWORD)).code).toBe(0);
  expect(await createAdmin(PASSWORD)).toEqual(refusal('already has an account'));
  expect(await taamol('serve --demo', store).exit).toEqual(refusal('This is a real store'));
  expect(await taamol('serve', { ...store, TAAMOL_SECRET: 'another secret altogether' }).exit).toEqual(
    refusal('another secret'),
  );

  const second = await serve('serve', store);
  const roleOf = async (address) =>
    (await second.call('POST /api/Account/login', { email: address, password: PASSWORD })).role;
  expect([await roleOf('boss@example.com'), await roleOf(email)]).toEqual(['Admin', 'Customer']);
  await taamol('admin create --email partner@example.com', { ...store, TAAMOL_ADMIN_PASSWORD: PASSWORD }).exit;
  await vi.waitFor(() => expect(second.output).toMatch(/Mail to boss@example.com[^]*أُضيف إلى الفريق/), patiently);
  expect(second.output).not.toContain('admin create');
  expect(await createAdmin(PASSWORD)).toEqual(refusal('already has an account'));
  expect((await second.stop('SIGTERM')).code).toBe(0);
});

test('the demo is seeded once, has current data, and cannot be opened as a real store', async () => {
  const store = await newStore(inject('stores'), { isEmpty: true });
  const demo = await serve('serve --demo', store);
  expect(demo.output).toContain(demoPassword);
  const as = async (role, route) =>
    demo.call(
      route,
      undefined,
      (await demo.call('POST /api/Account/login', { email: demoLogins[role], password: demoPassword })).token,
    );

  const workers = await demo.call('GET /api/workers');
  expect(new Set(workers.items.map(({ serviceId }) => serviceId)).size).toBe(6);
  expect(new Set(workers.items.map(({ city }) => city)).size).toBeGreaterThan(3);
  expect((await as('customer', 'GET /api/requests?status=pending')).items).toMatchObject([{ offerCount: 3 }]);
  expect((await as('worker', 'GET /api/requests/tab-counts')).offers).toBeGreaterThan(1);
  expect(
    (await as('worker', 'GET /api/Account/statistics')).monthlyRevenue.filter(({ revenue }) => revenue > 0).length,
  ).toBeGreaterThan(4);
  expect((await as('admin', 'GET /api/admin/workers')).total).toBe(1);

  const { email } = await demo.call('POST /api/Account/Register', registration());
  expect(await demo.call(`GET /api/demo/inbox?email=${email}`)).toMatchObject([
    { to: email, code: expect.stringMatching(/^\d{6}$/) },
  ]);
  const backup = `${store.TAAMOL_DATA_DIR}.tar.gz`;
  expect((await taamol(`backup ${backup} --demo`, store).exit).code).toBe(0);
  await demo.stop('SIGTERM');

  expect(await taamol('serve', store).exit).toEqual(refusal('This is a demo store'));

  const copy = await newStore(inject('stores'));
  expect(await taamol(`restore ${backup}`, copy).exit).toEqual(refusal('Add --demo'));
  expect((await taamol(`restore ${backup} --demo`, copy).exit).output).toMatch(
    /^Restored .*\nWarning: any account .*\nThis file store/,
  );
  const again = await serve('serve --demo', copy);
  expect((await again.call('GET /api/workers')).total).toBe(workers.total);
  expect(await again.call(`GET /api/demo/inbox?email=${email}`)).toHaveLength(1);
}, 180_000);

test('a catalogue is imported once, and a file with problems only on request', async () => {
  const store = await newStore(inject('stores'));
  const file = join(inject('stores').folder, 'catalogue.csv');
  await writeFile(file, 'sku;name;category;price;stock\nA;شنيور;عدد;١٢٥٠٫٥;3\nB;مفك;عدد;1.250;3');

  expect(await taamol(`import ${file}`, store).exit).toEqual(refusal('Row 3: "price": "1.250" could mean'));
  expect(await taamol(`import ${file} --skip-problems`, store).exit).toEqual({
    code: 0,
    output: expect.stringContaining('1 created, 0 updated'),
  });
  expect((await taamol(`import ${file} --dry-run`, store).exit).output).toContain('0 created, 1 updated');
  expect(await taamol('import nowhere.csv', store).exit).toEqual(refusal('nowhere.csv cannot be read'));
});

test.runIf(inject('database') === 'postgres')(
  'a locale under which trigrams ignore Arabic is named at start',
  async () => {
    const store = await newStore(inject('stores'));
    const DATABASE_URL = await createDatabase(inject('stores').clusterUrl, 'plain', 'template0', "locale 'C'");
    expect((await serve('serve', { ...store, DATABASE_URL })).output).toContain('LC_CTYPE=C,');
  },
);

test('a bad setting is named, with no stack', async () => {
  expect(await taamol('serve', { PORT: 'eighty' }).exit).toEqual({
    code: 1,
    output: 'PORT must be a whole number from 0 to 65535.\n',
  });
});
