import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { newEmail, PASSWORD, registration } from '../../../testing/people.ts';
import { form } from '../../../testing/pictures.ts';
import { signUpByApi } from '../../../testing/sign-up.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile({ TAAMOL_RATE_LIMITS: 'on' }, { signUp: signUpByApi });

const register = (device, more = {}) => device.call('POST /api/Account/Register', registration(more));
const verify = (device, email, otp) => device.send('POST /api/Account/verify-email-otp', { email, otp });
const resend = (email) => site.guest.send('POST /api/Account/resend-otp', { email });
const logIn = (email, password, device = site.client()) => device.send('POST /api/Account/login', { email, password });
const wrongCodeFor = (code) => (code === '000000' ? '000001' : '000000');

test('a worker registers with a multipart form, as people type it', async () => {
  const device = site.client();
  const typed = {
    DisplayName: ' محمود  السيد ',
    Email: ' Mahmoud@Example.com',
    Phone: '٠١٥١٢٣٤٥٦٧٨',
    City: 'سوهاج',
    Area: 'أخميم',
  };
  const account = {
    Password: PASSWORD,
    ConfirmPassword: PASSWORD,
    Role: 'Worker',
    Lang: 'en',
    ServiceName: 'سباك',
    Experience: '١٢',
  };
  await device.call('POST /api/account/register', form({ ...typed, ...account }));

  const [mail] = await site.mailsTo('mahmoud@example.com');
  expect(mail.subject).toBe('Taamol: Your code to verify your email');
  const arabicCode = (await site.codeFor('mahmoud@example.com')).replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
  expect((await verify(device, 'MAHMOUD@example.com', arabicCode)).data).toEqual({
    needsPassword: false,
    resetToken: null,
    login: null,
  });

  expect((await logIn('mahmoud@example.com', PASSWORD)).data).toMatchObject({
    role: 'Worker',
    isWorkerApproved: false,
  });
  const worker = await site.logIn('mahmoud@example.com');
  expect(await worker.call('GET /api/Account/profile')).toMatchObject({
    name: 'محمود السيد',
    phone: '+201512345678',
    city: 'EG-SHG',
    lang: 'en',
  });
  expect(await worker.call('GET /api/Account/work')).toMatchObject({
    experience: 12,
    serviceIds: [1],
    cities: ['EG-SHG'],
  });
});

test.each([
  [{ confirmPassword: 'another password' }, { confirmPassword: 'كلمة المرور غير متطابقة!' }],
  [{ email: 'mona@home' }, { email: 'بريد إلكتروني غير صالح' }],
  [{ password: 'short' }, { password: 'كلمة المرور من 8 لحد 128 حرف' }],
  [{ password: 'x'.repeat(129) }, { password: 'كلمة المرور من 8 لحد 128 حرف' }],
  [
    { displayName: ' ', area: undefined },
    { displayName: 'هذا الحقل مطلوب', area: 'هذا الحقل مطلوب' },
  ],
  [{ role: 'Admin' }, { role: expect.any(String) }],
  [{ role: 'Worker', experience: 3 }, { serviceName: 'هذا الحقل مطلوب' }],
  [{ role: 'Worker', experience: 3, serviceName: 'Astronaut' }, { serviceName: 'اختار صنعة من القايمة' }],
])('registering with %j names the field and the cause', async (more, errors) => {
  const refusal = await site.guest.send('POST /api/Account/Register', registration(more));
  expect(refusal).toMatchObject({ statusCode: 400, code: 'input.invalid' });
  expect(refusal.errors).toEqual(errors);
});

test('a verified email cannot be registered again', async () => {
  const { email } = await site.customer();
  expect(
    await site.guest.send('POST /api/Account/Register', registration({ email: email.toUpperCase() })),
  ).toMatchObject({
    statusCode: 409,
    errors: { email: expect.any(String) },
  });
});

describe('a code', () => {
  test('can be resent after a minute, to the email in any letter case; the new code works once and replaces the old', async () => {
    await register(site.client(), { email: 'Ali@Example.com' });
    const first = await site.codeFor('ali@example.com');
    const tooSoon = await resend('Ali@Example.com');
    expect([tooSoon.statusCode, tooSoon.headers['retry-after']]).toEqual([429, '60']);

    await site.pass(MINUTE);
    expect((await resend('Ali@Example.com')).statusCode).toBe(200);
    const second = await site.codeFor('ali@example.com');
    expect((await verify(site.guest, 'ali@example.com', first === second ? wrongCodeFor(second) : first)).code).toBe(
      'code.wrong',
    );
    expect((await verify(site.guest, 'ali@example.com', second)).statusCode).toBe(200);
    expect((await verify(site.guest, 'ali@example.com', second)).code).toBe('code.expired');
  });

  test('lasts ten minutes', async () => {
    const [early, late] = [await register(site.guest), await register(site.guest)];
    site.setClock(+site.now() + 10 * MINUTE - 1);
    expect((await verify(site.guest, early.email, await site.codeFor(early.email))).statusCode).toBe(200);
    site.setClock(+site.now() + 1);
    expect((await verify(site.guest, late.email, await site.codeFor(late.email))).code).toBe('code.expired');
  });

  test.each([
    [4, 200],
    [5, 429],
  ])('after %d wrong tries, answers %d to the right one', async (wrongTries, status) => {
    const { email } = await register(site.guest);
    const code = await site.codeFor(email);
    for (let tried = 0; tried < wrongTries; tried += 1)
      expect((await verify(site.guest, email, wrongCodeFor(code))).code).toBe('code.wrong');
    expect((await verify(site.guest, email, code)).statusCode).toBe(status);
  });

  test('can be wrong 20 times a day, across resends', async () => {
    const { email } = await register(site.guest);
    for (let codes = 0; codes < 4; codes += 1) {
      const wrong = wrongCodeFor(await site.codeFor(email));
      for (let tried = 0; tried < 5; tried += 1)
        expect((await verify(site.guest, email, wrong)).code).toBe('code.wrong');
      await site.pass(MINUTE);
      await resend(email);
    }
    expect((await verify(site.guest, email, await site.codeFor(email))).code).toBe('code.tooManyToday');

    await site.pass(DAY);
    await resend(email);
    expect((await verify(site.guest, email, await site.codeFor(email))).statusCode).toBe(200);
  });

  test('is sent at login to an unverified user, unless a valid one exists', async () => {
    const email = newEmail();
    await resend(email);
    await register(site.guest, { email });
    await logIn(email, PASSWORD);
    expect(await site.mailsTo(email)).toHaveLength(1);

    await site.pass(DAY);
    await logIn(email, PASSWORD);
    expect((await verify(site.guest, email, await site.codeFor(email))).statusCode).toBe(200);
  });

  test('for verifying an email cannot reset a password', async () => {
    const { email } = await register(site.guest);
    expect((await site.guest.send('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) })).code).toBe(
      'code.expired',
    );
  });
});

describe("when a stranger registers someone's email too", () => {
  const STRANGERS_PASSWORD = "the stranger's password";

  /** Registers one email as its owner and as a stranger, in the given order. */
  async function compete(order) {
    const email = newEmail();
    const ownersDevice = site.client();
    for (const who of order)
      await (who === 'owner'
        ? register(ownersDevice, { email })
        : register(site.client(), { email, password: STRANGERS_PASSWORD, displayName: 'غريب' }));
    return { email, ownersDevice, code: await site.codeFor(email) };
  }

  test.each([[['owner', 'stranger']], [['stranger', 'owner']]])(
    "in the order %j, verifying on the owner's device keeps the owner's password and details",
    async (order) => {
      const { email, ownersDevice, code } = await compete(order);
      expect((await verify(ownersDevice, email, code)).data.needsPassword).toBe(false);
      expect((await logIn(email, STRANGERS_PASSWORD)).statusCode).toBe(401);
      expect((await (await site.logIn(email)).call('GET /api/Account/profile')).name).toBe('منى أحمد علي');
    },
  );

  test('verifying on another device keeps neither password, and the owner sets a new one', async () => {
    const { email, code } = await compete(['owner', 'stranger']);
    const device = site.client();
    expect((await verify(device, email, code)).data.needsPassword).toBe(true);
    expect([(await logIn(email, STRANGERS_PASSWORD)).statusCode, (await logIn(email, PASSWORD)).statusCode]).toEqual([
      401, 401,
    ]);

    await device.call('PUT /api/Account/resetPassword', {
      email,
      password: 'a brand new password',
      confirmPassword: 'a brand new password',
    });
    expect((await logIn(email, 'a brand new password')).statusCode).toBe(200);
  });

  test("the stranger cannot choose the owner's role", async () => {
    const email = newEmail();
    await register(site.client(), { email });
    await register(site.client(), {
      email,
      password: STRANGERS_PASSWORD,
      displayName: 'غريب',
      role: 'Worker',
      serviceName: 'Plumber',
      experience: 1,
    });
    const device = site.client();
    await verify(device, email, await site.codeFor(email));
    await device.call('PUT /api/Account/resetPassword', {
      email,
      password: PASSWORD,
      confirmPassword: PASSWORD,
      role: 'Customer',
    });
    expect(await (await site.logIn(email)).call('GET /api/Account/profile')).toMatchObject({
      role: 'Customer',
      name: 'منى أحمد علي',
    });
  });

  test("on a new device, logging in with the owner's password proves which registration is the owner's", async () => {
    const { email, code } = await compete(['owner', 'stranger']);
    const device = site.client();
    expect(await logIn(email, PASSWORD, device)).toMatchObject({ statusCode: 403, code: 'auth.emailUnverified' });
    expect((await verify(device, email, code)).data.needsPassword).toBe(false);
    expect((await logIn(email, PASSWORD)).statusCode).toBe(200);
  });

  test('if only the stranger registered, a password reset by the owner voids that password as soon as its code is entered', async () => {
    const { email } = await compete(['stranger']);
    await site.guest.call('POST /api/Account/forgetPassword', { email });
    await site.client().call('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) });
    expect((await logIn(email, STRANGERS_PASSWORD)).statusCode).toBe(401);
  });

  test("the owner's older registration is not cleaned up while the stranger's remains", async () => {
    const email = newEmail();
    await register(site.client(), { email });
    await site.pass(29 * DAY);
    await register(site.client(), { email, password: STRANGERS_PASSWORD });
    await site.pass(2 * DAY);
    await resend(email);
    expect((await verify(site.client(), email, await site.codeFor(email))).data.needsPassword).toBe(true);
  });
});
