import { expect, test } from 'vitest';
import { routes } from '../../../parts.ts';
import { newEmail, PASSWORD } from '../../../testing/people.ts';
import { startPushServices } from '../../../testing/push-services.ts';
import { siteForFile } from '../../../testing/site.ts';
import { writeNoticeMail } from '../../notifications/mail-notice.ts';

const services = await startPushServices();
const site = siteForFile({ ...services.settings, PUBLIC_URL: 'https://taamol.example' });

const setRole = (by, { id }, staffRole, more = {}) => by.send(`PUT /api/admin/admins/${id}`, { staffRole, ...more });
const remove = (by, { id }) => by.send(`POST /api/admin/people/${id}/suspend`, { reason: 'ترك العمل' });
const leave = (person) => person.send('POST /api/Account/deletion', { password: PASSWORD });
const statusOf = async (person, route) => (await person.send(route)).statusCode;

// First, while the site has one owner.
test('the last owner cannot be demoted, removed or deleted, whoever else is on the staff', async () => {
  const [owner, clerk, removedOwner] = [await site.admin(), await site.staff('support'), await site.staff('owner')];
  await remove(owner, removedOwner);

  expect((await setRole(owner, owner, 'support')).code).toBe('staff.ownRole');
  expect((await remove(owner, owner)).code).toBe('account.ownSuspension');
  expect((await remove(clerk, owner)).code).toBe('staff.ownersOnly');
  expect((await owner.send(`DELETE /api/admin/people/${owner.id}`)).statusCode).toBe(409);
  expect((await leave(owner)).data.obstacles).toEqual(['lastAdmin']);

  expect(await owner.call('GET /api/admin/admins')).toMatchObject([
    { id: owner.id, staffRole: 'owner', isRemoved: false },
    { id: clerk.id },
    { id: removedOwner.id, isRemoved: true },
  ]);
});

test("only an owner deletes a clerk's account", async () => {
  const [owner, clerk] = [await site.admin(), await site.staff('finance')];
  expect(await leave(clerk)).toMatchObject({ code: 'account.stillOpen', data: { obstacles: ['clerk'] } });

  await remove(owner, clerk);
  expect(await statusOf(owner, `DELETE /api/admin/people/${clerk.id}`)).toBe(200);
});

test('someone added without a role is an owner, and an unknown role adds nobody', async () => {
  const [owner, email] = [await site.admin(), newEmail()];
  const add = (more) => owner.send('POST /api/admin/admins', { name: 'ليلى', email: newEmail(), ...more });

  expect((await add({})).data).toMatchObject({ role: 'Admin', staffRole: 'owner' });
  expect((await add({ email, staffRole: 'manager' })).errors).toHaveProperty('staffRole');
  expect((await add({ email, staffRole: 'finance' })).data).toMatchObject({ role: 'Admin', staffRole: 'finance' });
});

test('a change of role holds at once for an open login, and is audited', async () => {
  const [owner, clerk] = [await site.admin(), await site.staff('support')];
  const doors = async () => [
    await statusOf(clerk, 'GET /api/admin/people'),
    await statusOf(clerk, 'GET /api/admin/workers'),
  ];
  expect(await doors()).toEqual([200, 403]);

  await setRole(owner, clerk, 'verifier');
  expect(await doors()).toEqual([403, 200]);
  expect(await clerk.notices()).toEqual(['ownRoleChanged']);
  expect((await owner.call(`GET /api/admin/audit?userId=${clerk.id}`)).items).toMatchObject([
    { action: 'admin.changeRole', actor: { id: owner.id }, details: { from: 'support', to: 'verifier' } },
  ]);
});

test("a change of role takes away the old role's notices, unless the member becomes an owner", async () => {
  const [owner, moved, promoted] = [await site.admin(), await site.staff('verifier'), await site.staff('verifier')];
  await site.applicant();

  await setRole(owner, moved, 'support');
  await setRole(owner, promoted, 'owner');
  expect(await moved.notices()).toEqual(['ownRoleChanged']);
  expect(await promoted.notices()).toEqual(['ownRoleChanged', 'idSubmitted']);
});

test("a change of role is refused for someone who is not staff, or over another owner's unseen change", async () => {
  const [owner, clerk] = [await site.admin(), await site.staff('support')];
  expect((await setRole(owner, await site.customer(), 'owner')).statusCode).toBe(404);

  await setRole(await site.staff('owner'), clerk, 'shop');
  expect(await setRole(owner, clerk, 'finance', { seen: { staffRole: 'support' } })).toMatchObject({
    code: 'edit.conflict',
    data: { staffRole: 'shop' },
  });
});

test('support neither finds nor touches a staff account through any of the routes for people', async () => {
  const [support, active, removed] = [await site.staff('support'), await site.staff('shop'), await site.staff('owner')];
  await remove(await site.admin(), removed);
  const body = { reason: 'سبب', loginPhone: '01012345678', isGranted: true, text: 'ملاحظة' };
  // Only a worker has an ID to hold.
  const aboutOnePerson = routes
    .map(({ endpoint }) => endpoint.route)
    .filter((route) => route.includes('/admin/people/{') && !route.includes('held-id'));
  expect(aboutOnePerson.length).toBeGreaterThan(8);

  for (const route of aboutOnePerson) {
    for (const { id } of [active, removed]) {
      const filled = route.replace('{userId}', id).replace('{id}', '1').replace('{loginId}', id);
      const { statusCode } = await support.send(filled, route.startsWith('GET') ? undefined : body);
      expect.soft(statusCode, route).toBe(403);
    }
  }
  for (const query of ['show=Admin', 'show=suspended', `q=${active.email}`])
    expect((await support.call(`GET /api/admin/people?${query}`)).items).toEqual([]);
});

test('every owner hears of each change to the staff by mail and push, whoever made it and whatever their switches', async () => {
  const [acting, other, clerk] = [await site.staff('owner'), await site.staff('owner'), await site.staff('support')];
  const browser = await services.browserOf(other);
  for (const owner of [acting, other])
    await owner.call('PUT /api/notifications/settings', { email: false, push: false });

  const member = await acting.call('POST /api/admin/admins', { name: 'ليلى', email: newEmail(), staffRole: 'shop' });
  await setRole(acting, member, 'finance');
  await remove(acting, member);
  await acting.call(`POST /api/admin/people/${member.id}/restore`);
  await remove(acting, await site.customer());

  for (const owner of [acting, other]) {
    expect(await owner.notices()).toEqual(['staffRestored', 'staffRemoved', 'staffRoleChanged', 'staffAdded']);
    const mails = await site.mailsTo(owner.email);
    expect(mails).toHaveLength(4);
    expect(mails.filter(({ text }) => /ليلى.* إلى «المالية»/.test(text))).toMatchObject([
      { text: expect.stringContaining(`https://taamol.example/admin/staff/${member.id}`), unsubscribeUrl: undefined },
    ]);
  }
  expect(browser.pushes).toHaveLength(4);
  expect(await clerk.notices()).toEqual([]);

  await leave(acting);
  expect((await other.notices())[0]).toBe('staffDeleted');
});

test('every owner hears of a change to where transfers go, and of no other shop setting', async () => {
  const [acting, other] = [await site.staff('owner'), await site.staff('owner')];
  const changes = [
    { transferDetails: 'بنك مصر 123' },
    { instaPayAddress: 'shop@instapay' },
    { walletNumber: '01012345678' },
  ];
  for (const change of [...changes, ...changes, { vatPercent: 14 }, { walletNumber: null }])
    await acting.call('PUT /api/admin/shop-settings', change);

  for (const owner of [acting, other])
    expect(await owner.notices()).toEqual(Array.from({ length: 4 }, () => 'transferDetailsChanged'));
});

// Last, since it stops the queue.
test("reading such a notice at once does not hold back its mail, in case the reader has stolen the owner's login", async () => {
  const owner = await site.staff('owner');
  await site.settle();
  await site.app.runtime.queue.stop();
  await owner.call('PUT /api/admin/shop-settings', { transferDetails: 'حساب آخر' });
  await owner.call('POST /api/notifications/read-all');

  const mail = await site.db
    .selectFrom('outgoingMessages')
    .selectAll()
    .where('userId', '=', owner.id)
    .executeTakeFirstOrThrow();
  expect(await writeNoticeMail(site.context(), mail)).toMatchObject({ to: owner.email });
});
