import { describe, expect, test } from 'vitest';
import { newEmail, PASSWORD } from '../../testing/people.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });

const profileOf = (person) => person.call('GET /api/Account/profile');
const isLoggedIn = async (person) => (await person.send('GET /api/Account/profile')).success;
const answerTo = async (phone) => (await site.askForCode(phone)).verify();
const lastLineTo = async (phone) => (await site.phoneMessagesTo(phone)).findLast(({ line }) => line)?.line;

async function confirmedCustomer(more = {}) {
  const customer = await site.customer(more);
  await customer.call('POST /api/Account/confirmation', { password: PASSWORD });
  return customer;
}

describe('a stored phone', () => {
  test('logs nobody in until its owner confirms it from inside the account', async () => {
    const phone = newNumber();
    const [owner, twin] = [await site.customer({ phone }), await site.customer({ phone })];
    expect((await answerTo(phone)).code).toBe('account.detailsNeeded');

    expect((await owner.send('POST /api/Account/login-phone/start', { phone })).code).toBe('auth.confirmationNeeded');
    await owner.call('POST /api/Account/confirmation', { password: PASSWORD });
    const answer = await site.proveNumber(owner, phone);
    await twin.call('POST /api/Account/confirmation', { password: PASSWORD });
    expect((await twin.send('PUT /api/Account/login-phone', answer)).code).toBe('code.expired');

    expect((await owner.call('PUT /api/Account/login-phone', answer)).loginPhone).toBe(phone);
    expect((await answerTo(phone)).data.userId).toBe(owner.id);
  });

  test('can be edited without changing the login', async () => {
    const [customer, phone] = [await site.phoneCustomer(), newNumber()];
    const profile = await customer.call('PUT /api/Account/profile', { phone, loginPhone: phone });
    expect(profile).toMatchObject({ phone, loginPhone: customer.phone });
    expect((await answerTo(phone)).code).toBe('account.detailsNeeded');
  });
});

test('changing a number tells the old one, frees it, and ends the other logins', async () => {
  const [customer, phone] = [await site.phoneCustomer(), newNumber()];
  const otherLogin = await site.logInByPhone(customer.phone);
  await site.confirmByCode(customer);
  await customer.call('PUT /api/Account/login-phone', await site.proveNumber(customer, phone));

  expect(await profileOf(customer)).toMatchObject({ loginPhone: phone, phone });
  expect(await isLoggedIn(otherLogin)).toBe(false);
  expect(await lastLineTo(customer.phone)).toContain('مبقاش على الرقم ده');
  expect((await answerTo(customer.phone)).code).toBe('account.detailsNeeded');
});

test('one number serves one account, and moves only when its holder says so', async () => {
  const [holder, other] = [await site.phoneCustomer(), await confirmedCustomer()];
  const answer = await site.proveNumber(other, holder.phone);
  expect((await other.send('PUT /api/Account/login-phone', answer)).code).toBe('phone.taken');
  expect((await profileOf(holder)).loginPhone).toBe(holder.phone);

  await other.call('PUT /api/Account/login-phone', { ...answer, isNewNumber: true });
  expect(await profileOf(holder)).toMatchObject({ loginPhone: null, phone: null });
  expect((await answerTo(holder.phone)).data.userId).toBe(other.id);
});

test('a number stays on an account that has a request open and no other way in', async () => {
  const [holder, other] = [await site.phoneCustomer(), await confirmedCustomer()];
  const request = await site.post(holder);
  const change = { ...(await site.proveNumber(other, holder.phone)), isNewNumber: true };
  expect((await other.send('PUT /api/Account/login-phone', change)).code).toBe('phone.inUse');

  await request.move(holder, 'cancel', { reason: 'اتصلّحت' });
  expect((await other.call('PUT /api/Account/login-phone', change)).loginPhone).toBe(holder.phone);
});

describe('the operator', () => {
  const move = async ({ id }, loginPhone, more = {}) =>
    (await site.admin()).send(`PUT /api/admin/people/${id}/login-phone`, {
      loginPhone,
      reason: 'جاء ببطاقته',
      ...more,
    });

  test('moves an account whose SIM is lost, with an audit entry', async () => {
    const [customer, phone] = [await site.phoneCustomer(), newNumber()];
    const thiefs = await site.askForCode(customer.phone);
    await move(customer, phone);

    expect(await isLoggedIn(customer)).toBe(false);
    expect((await thiefs.verify()).code).toBe('account.detailsNeeded');
    expect(await lastLineTo(customer.phone)).toContain('مبقاش على الرقم ده');
    expect((await answerTo(phone)).data.userId).toBe(customer.id);
    expect((await site.asAdmin(`GET /api/admin/audit?userId=${customer.id}`)).items).toMatchObject([
      { action: 'account.move', details: { from: customer.phone, to: phone, reason: 'جاء ببطاقته' } },
    ]);
    expect((await site.asAdmin(`GET /api/admin/people?q=0${phone.slice(3)}`)).items).toMatchObject([
      { id: customer.id, email: '' },
    ]);
  });

  test('can also take away an email and a password that whoever had the phone has added', async () => {
    const [finder, email] = [await site.phoneCustomer(), newEmail()];
    await site.confirmByCode(finder);
    const { challenge } = await finder.call('POST /api/Account/email/start', { email });
    await finder.call('PUT /api/Account/email', { challenge, otp: await site.codeFor(email) });
    await finder.call('PUT /api/Account/password', { password: PASSWORD, confirmPassword: PASSWORD });

    const phone = newNumber();
    expect((await move(finder, null, { removesEmailAndPassword: true })).errors).toHaveProperty('loginPhone');
    await move(finder, phone, { removesEmailAndPassword: true });
    await expect(site.logIn(email)).rejects.toThrow('auth.wrongCredentials');
    expect(await profileOf(await site.logInByPhone(phone))).toMatchObject({
      id: finder.id,
      email: '',
      hasPassword: false,
    });
  });

  test("cannot give away another account's number, or undo a change unseen", async () => {
    const [one, other] = [await site.phoneCustomer(), await site.phoneCustomer()];
    expect((await move(one, other.phone)).code).toBe('phone.taken');
    expect((await move(one, newNumber(), { seen: { loginPhone: null } })).code).toBe('edit.conflict');
    expect((await move(one, undefined)).errors).toHaveProperty('loginPhone');

    await move(other, null);
    expect((await move(one, other.phone)).success).toBe(true);
  });

  test("does not let support get into a worker's account by moving it", async () => {
    const [support, worker, clerksNumber] = [await site.staff('support'), await site.worker(), newNumber()];
    const moved = await support.send(`PUT /api/admin/people/${worker.id}/login-phone`, {
      loginPhone: clerksNumber,
      reason: 'خط ضاع',
    });
    expect(moved.code).toBe('auth.forbidden');
    expect((await answerTo(clerksNumber)).code).toBe('account.detailsNeeded');
    expect(await isLoggedIn(worker)).toBe(true);
  });

  test('never gets a login number', async () => {
    const admin = await site.admin();
    await admin.call('POST /api/Account/confirmation', { password: PASSWORD });
    expect((await admin.send('POST /api/Account/login-phone/start', { phone: newNumber() })).statusCode).toBe(403);
    expect((await move(admin, newNumber())).code).toBe('phone.notForStaff');
  });
});
