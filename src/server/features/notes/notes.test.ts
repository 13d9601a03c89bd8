import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/people.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const onPerson = ({ id }) => `/api/admin/people/${id}/notes`;
const onRequest = ({ id }) => `/api/admin/requests/${id}/notes`;
const textsAt = async (reader, path) => (await reader.call(`GET ${path}`)).items.map(({ text }) => text);

test('notes give their author and time, newest first, and stay with their own subject', async () => {
  const [customer, clerk, owner] = [await site.customer(), await site.staff('support'), await site.admin()];
  const request = await site.post(customer);
  await clerk.call(`POST ${onPerson(customer)}`, { text: ' بيرد بعد العصر ' });
  await owner.call(`POST ${onPerson(customer)}`, { text: '<b>سطر</b>\nوسطر' });
  await clerk.call(`POST ${onRequest(request)}`, { text: 'البواب معاه المفتاح' });

  expect((await clerk.call(`GET ${onPerson(customer)}`)).items).toMatchObject([
    { text: '<b>سطر</b>\nوسطر', author: { id: owner.id }, isRemovable: false },
    { text: 'بيرد بعد العصر', author: { id: clerk.id }, createdAt: site.now().toISOString(), isRemovable: true },
  ]);
  expect(await textsAt(owner, onRequest(request))).toEqual(['البواب معاه المفتاح']);
  expect(await textsAt(owner, onRequest(await site.post(customer)))).toEqual([]);
});

test('a blank or overlong note, or one on nothing, is refused, and a retry adds no second one', async () => {
  const [customer, clerk] = [await site.customer(), await site.staff('support')];
  const send = (text, path = onPerson(customer), headers?) => clerk.send(`POST ${path}`, { text }, headers);
  expect((await send(' \n')).errors).toHaveProperty('text');
  expect((await send('م'.repeat(1001))).errors).toHaveProperty('text');
  expect((await send('نص', onRequest({ id: 999_999 }))).statusCode).toBe(404);
  expect((await send('نص', onPerson({ id: crypto.randomUUID() }))).statusCode).toBe(404);

  const again = () => send('مرة واحدة', undefined, { 'idempotency-key': 'note-1' });
  expect((await again()).data).toEqual((await again()).data);
  expect(await textsAt(clerk, onPerson(customer))).toEqual(['مرة واحدة']);
});

test("a verifier shares the notes on a worker, and cannot reach a customer's", async () => {
  const [applicant, customer] = [await site.applicant(), await site.customer()];
  const [verifier, clerk] = [await site.staff('verifier'), await site.staff('support')];
  await verifier.call(`POST ${onPerson(applicant)}`, { text: 'هيبعت صورة أوضح' });
  expect(await textsAt(clerk, onPerson(applicant))).toEqual(['هيبعت صورة أوضح']);
  expect((await verifier.send(`GET ${onPerson(customer)}`)).statusCode).toBe(403);
  expect((await verifier.send(`POST ${onPerson(customer)}`, { text: 'نص' })).statusCode).toBe(403);
});

test('only its author or an owner removes a note, and the audit log has each step without the text', async () => {
  const [customer, owner] = [await site.customer(), await site.admin()];
  const [author, colleague] = [await site.staff('support'), await site.staff('support')];
  const write = async () => (await author.call(`POST ${onPerson(customer)}`, { text: 'سرّ' })).id;
  const remove = async (by, id) => (await by.send(`DELETE /api/admin/notes/${id}`)).statusCode;
  const [first, second] = [await write(), await write()];

  expect([await remove(colleague, first), await remove(author, first), await remove(author, first)]).toEqual([
    403, 200, 404,
  ]);
  expect([await remove(owner, second), await textsAt(owner, onPerson(customer))]).toEqual([200, []]);
  const { items } = await owner.call(`GET /api/admin/audit?userId=${customer.id}`);
  expect(items.map(({ action, actor, details }) => [action, actor.id, details])).toEqual([
    ['account.removeNote', owner.id, {}],
    ['account.removeNote', author.id, {}],
    ['account.note', author.id, {}],
    ['account.note', author.id, {}],
  ]);
});

test("a person's export has the notes on them, without their authors, and no others", async () => {
  const [customer, worker, clerk] = [await site.customer(), await site.worker(), await site.staff('support')];
  const job = await site.book(customer, worker);
  await clerk.call(`POST ${onPerson(customer)}`, { text: 'بيرد بعد العصر' });
  for (const path of [onPerson(worker), onRequest(job)]) await clerk.call(`POST ${path}`, { text: 'of-someone-else' });

  const data = strFromU8(unzipSync(await customer.call('GET /api/Account/export'))['data.json']);
  expect(JSON.parse(data).staffNotes).toEqual([
    { id: expect.any(Number), text: 'بيرد بعد العصر', createdAt: site.now().toISOString() },
  ]);
  expect(data).not.toContain('of-someone-else');
});

test.each(['customer', 'worker'])(
  'the %s sees no note on the site, and deleting the account erases them',
  async (side) => {
    const people = { customer: await site.customer(), worker: await site.worker() };
    const [leaver, stayer] = side === 'customer' ? [people.customer, people.worker] : [people.worker, people.customer];
    const owner = await site.admin();
    const job = await site.book(people.customer, people.worker);
    for (const path of [onPerson(leaver), onPerson(stayer), onRequest(job)])
      await owner.call(`POST ${path}`, { text: 'for-staff-alone' });
    await job.move(people.customer, 'cancel', { reason: 'اتحلت' });

    const seen = [
      await leaver.call('GET /api/requests'),
      await leaver.call('GET /api/notifications'),
      await job.view(),
    ];
    expect(JSON.stringify(seen)).not.toContain('for-staff-alone');

    await leaver.call('POST /api/Account/deletion', { password: PASSWORD });
    const kept = await site.db
      .selectFrom('staffNotes')
      .select('userId')
      .where('text', '=', 'for-staff-alone')
      .where((eb) => eb.or({ requestId: job.id, userId: leaver.id }))
      .execute();
    expect([kept, await textsAt(owner, onPerson(stayer))]).toEqual([[], ['for-staff-alone']]);
    expect((await owner.send(`POST ${onPerson(leaver)}`, { text: 'نص' })).statusCode).toBe(404);
  },
);
