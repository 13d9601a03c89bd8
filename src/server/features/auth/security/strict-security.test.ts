import { afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { connect, eventually } from '../../../testing/hub.ts';
import { newEmail, PASSWORD } from '../../../testing/people.ts';
import { startPushServices } from '../../../testing/push-services.ts';
import { siteForFile } from '../../../testing/site.ts';
import { startTotp, withTotp } from '../../../testing/totp.ts';

const pushServices = await startPushServices();
const site = siteForFile(pushServices.settings);

let owner;

const setStrict = (isStrict, by = owner) => by.send('PUT /api/admin/staff-security', { isStrict });
const givePassword = (person = owner) => person.call('POST /api/Account/confirmation', { password: PASSWORD });
const statusOf = async (person) => (await person.send('GET /api/Account/profile')).statusCode;
const logInAgain = async (person) => site.personOf((await person.logIn(person.code())).data);
/** From a new address each time, since the same message twice is taken for a resend and notifies nobody. */
const writeToStaff = () => site.guest.call('POST /api/contact', { name: 'هبة', email: newEmail(), message: 'سؤال' });

beforeEach(async () => void (owner = await withTotp(site, await site.staff('owner'))));
afterEach(() => site.db.updateTable('settings').set({ isStrictSecurity: false }).execute());

test('it starts off, needs the TOTP of the owner who turns it on, and is on the checklist', async () => {
  const isTicked = async () => (await owner.call('GET /api/admin/checklist')).steps.security;
  const other = await site.staff('owner');
  expect((await setStrict(true, other)).code).toBe('totp.ownFirst');
  expect(await isTicked()).toBe(false);

  const { isStrict, staffWithoutTotp } = (await setStrict(true)).data;
  expect([isStrict, await isTicked()]).toEqual([true, true]);
  expect(staffWithoutTotp.map(({ id }) => id)).toEqual([other.id]);
  expect(await owner.notices()).toContain('strictSecurityOn');
});

test('staff without TOTP are logged out, and can then only set it up', async () => {
  const [before, customer] = [await site.staff('support'), await site.customer()];
  await setStrict(true);
  expect([await statusOf(before), await statusOf(customer)]).toEqual([401, 200]);

  const phone = pushServices.phone();
  const credentials = { email: before.email, password: PASSWORD, fcmToken: phone.target };
  const clerk = site.personOf(await site.client().call('POST /api/Account/login', credentials));
  expect((await clerk.call('GET /api/Account/profile')).needsTotp).toBe(true);
  for (const route of ['GET /api/admin/people', 'GET /api/notifications', 'GET /api/Account/export'])
    expect(await clerk.send(route)).toMatchObject({ statusCode: 403, code: 'auth.totpRequired' });
  await expect(connect(site, clerk)).rejects.toThrow('403');
  await writeToStaff();
  await site.settle();
  expect(phone.pushes).toEqual([]);

  const app = await startTotp(site, clerk);
  await clerk.call('POST /api/Account/totp/confirm', { otp: app.code() });
  await clerk.call('GET /api/admin/people');
  expect((await clerk.send('POST /api/Account/totp/off', { password: PASSWORD, otp: app.code(1) })).code).toBe(
    'totp.required',
  );
});

describe('a staff login', () => {
  test('ends 12 hours after it began, however much it is used, with its pushes and its hub connection', async () => {
    const [clerk, customer] = [await withTotp(site, await site.staff('support')), await site.customer()];
    const [browser, hub] = [await pushServices.browserOf(clerk), await connect(site, clerk)];
    await site.pass(5 * HOUR);
    await setStrict(true);
    await site.pass(7 * HOUR - MINUTE);
    await writeToStaff();
    await site.settle();
    expect([await statusOf(clerk), browser.pushes.length]).toEqual([200, 1]);

    // No sweep has run yet.
    site.setClock(site.now().getTime() + MINUTE);
    await writeToStaff();
    await site.settle();
    expect([await statusOf(clerk), browser.pushes.length, await statusOf(customer)]).toEqual([401, 1, 200]);

    await site.pass(MINUTE);
    await eventually(() => expect(hub.connection.state).toBe('Disconnected'));
    expect(await statusOf(await logInAgain(clerk))).toBe(200);
  });

  test('whose start was never recorded ends at once, and turning the setting off does not bring it back', async () => {
    const clerk = await withTotp(site, await site.staff('shop'));
    await site.db.updateTable('logins').set({ startedAt: null }).where('userId', '=', clerk.id).execute();
    expect(await statusOf(clerk)).toBe(200);
    await setStrict(true);
    expect(await statusOf(clerk)).toBe(401);
    await givePassword();
    await setStrict(false);
    expect(await statusOf(clerk)).toBe(401);
  });
});

describe('the password is asked for again', () => {
  async function dueRefund() {
    const product = await site.product();
    const order = await site.order(await site.customer(), [[product, 1]]);
    await order.deliver();
    const { returns } = await order.byBuyer('returns', {
      productId: product.id,
      quantity: 1,
      reason: 'faulty',
      note: 'مكسور',
    });
    return (await site.asAdmin(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: false })).refunds[0].id;
  }

  // Made first, since the setting ends the login that the shop's helpers share.
  let refundToRecord, refundToSend;
  beforeAll(async () => void ([refundToRecord, refundToSend] = [await dueRefund(), await dueRefund()]));

  async function removedClerk() {
    const clerk = await site.staff('shop');
    await site.suspend(clerk);
    return clerk;
  }

  test.each([
    ['to add staff', () => ['POST /api/admin/admins', { name: 'سلمى', email: newEmail() }]],
    [
      'to change a role',
      async () => [`PUT /api/admin/admins/${(await site.staff('shop')).id}`, { staffRole: 'owner' }],
    ],
    ['to bring staff back', async () => [`POST /api/admin/people/${(await removedClerk()).id}/restore`]],
    [
      'to reset TOTP',
      async () => [`DELETE /api/admin/people/${(await withTotp(site, await site.staff('shop'))).id}/totp`],
    ],
    ['to change the bank details', () => ['PUT /api/admin/shop-settings', { transferDetails: 'حساب 123' }]],
    ['to change the InstaPay address', () => ['PUT /api/admin/shop-settings', { instaPayAddress: 'other@instapay' }]],
    ['to change the wallet', () => ['PUT /api/admin/shop-settings', { walletNumber: '01099887766' }]],
    ['to record a refund', () => [`POST /api/admin/refunds/${refundToRecord}/record`, {}]],
    ['to turn the setting off', () => ['PUT /api/admin/staff-security', { isStrict: false }]],
  ])('%s', async (_step, prepare) => {
    const [route, body] = await prepare();
    await setStrict(true);
    const logged = async () => (await owner.call('GET /api/admin/audit')).total;
    const before = await logged();
    expect(await owner.send(route, body)).toMatchObject({ statusCode: 403, code: 'auth.passwordNeeded' });
    expect(await logged()).toBe(before);

    await givePassword();
    await owner.call(route, body);
  });

  test('to send a refund, on each login, and after 15 minutes', async () => {
    const send = `POST /api/admin/refunds/${refundToSend}/send`;
    await setStrict(true);
    await givePassword();
    expect((await owner.send(send)).code).toBe('refund.notByCard');
    expect((await (await logInAgain(owner)).send(send)).code).toBe('auth.passwordNeeded');
    await site.pass(15 * MINUTE);
    expect((await owner.send(send)).code).toBe('auth.passwordNeeded');
  });

  test("but not for the shop's other settings, or to restore a customer", async () => {
    const customer = await site.customer();
    await site.suspend(customer);
    await setStrict(true);
    const { transferDetails } = await owner.call('GET /api/admin/shop-settings');
    const answers = [
      await owner.send('PUT /api/admin/shop-settings', { transferDetails, lowStock: 9 }),
      await owner.send(`POST /api/admin/people/${customer.id}/restore`),
    ];
    expect(answers.map(({ statusCode }) => statusCode)).toEqual([200, 200]);
  });
});
