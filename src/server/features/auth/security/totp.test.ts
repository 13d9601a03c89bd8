import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';
import { secretIn, startTotp, STEP, withTotp } from '../../../testing/totp.ts';

const site = siteForFile();

const newClerk = async () => withTotp(site, await site.staff('support'));
const answerTo = async (call) => (await call).code ?? 'in';
const stateOf = (person) => person.call('GET /api/Account/totp');
const subjectsTo = async ({ email }) => (await site.mailsTo(email)).map(({ subject }) => subject).join('\n');
const inArabicDigits = (text) => text.replace(/\d/g, (digit) => '٠١٢٣٤٥٦٧٨٩'[digit]);
const WRONG = '0000-0000-0000';

describe('setting up', () => {
  test('needs the password, and changes nothing until a code confirms it', async () => {
    const clerk = await site.staff('shop');
    const confirm = (otp) => clerk.send('POST /api/Account/totp/confirm', { otp });
    expect((await confirm('123456')).code).toBe('totp.notStarted');
    expect((await clerk.send('POST /api/Account/totp', { password: 'not mine' })).errors).toHaveProperty('password');

    const app = await startTotp(site, clerk);
    expect(app.uri).toMatch(/^otpauth:\/\/totp\/Taamol:.*secret=[A-Z2-7]{32}&algorithm=SHA1&digits=6&period=30$/);
    expect((await confirm(app.code(2))).errors).toHaveProperty('otp');
    const elsewhere = await site.logIn(clerk.email);

    expect(new Set((await confirm(app.code())).data.recoveryCodes).size).toBe(10);
    expect(await stateOf(clerk)).toEqual({ isOn: true, isRequired: false, recoveryCodesLeft: 10 });
    expect((await elsewhere.send('GET /api/Account/profile')).statusCode).toBe(401);
    expect(await subjectsTo(clerk)).toContain('تطبيق مصادقة');
    expect((await confirm(app.code(1))).code).toBe('totp.notStarted');
  });

  test('leaves neither the secret nor a recovery code readable in the store', async () => {
    const { uri, recoveryCodes } = await newClerk();
    const stored = JSON.stringify(await site.db.selectFrom('totpSecrets').selectAll().execute());
    for (const secret of [secretIn(uri), recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
      expect(stored).not.toContain(secret);
  });

  test('on another phone needs a code, and the old phone works until the new one is confirmed', async () => {
    const clerk = await newClerk();
    expect((await clerk.send('POST /api/Account/totp', { password: PASSWORD })).errors).toHaveProperty('otp');
    const app = await startTotp(site, clerk, { otp: clerk.recoveryCodes[0] });
    expect([await answerTo(clerk.logIn(app.code())), await answerTo(clerk.logIn(clerk.code()))]).toEqual([
      'auth.otpWrong',
      'in',
    ]);

    await clerk.call('POST /api/Account/totp/confirm', { otp: app.code() });
    for (const old of [clerk.code(1), clerk.recoveryCodes[1]])
      expect(await answerTo(clerk.logIn(old))).toBe('auth.otpWrong');
    expect(await answerTo(clerk.logIn(app.code(1)))).toBe('in');
  });
});

describe('logging in', () => {
  test('asks for the code only after the right password, and a wrong password does not use it up', async () => {
    const { email, logIn, code } = await newClerk();
    for (const otp of [undefined, code()]) {
      const wrong = site.guest.send('POST /api/Account/login', { email, password: 'not mine', otp });
      expect(await answerTo(wrong)).toBe('auth.wrongCredentials');
    }
    for (const none of [undefined, '', null])
      expect(await logIn(none)).toMatchObject({ statusCode: 401, code: 'auth.otpNeeded', data: null });
    expect((await logIn(code())).data).toMatchObject({ role: 'Admin', token: expect.any(String) });
  });

  test('takes a code from one step either way, once, and not the one that confirmed it', async () => {
    const { logIn, code } = await newClerk();
    expect(await logIn(code(-1))).toMatchObject({ statusCode: 401, code: 'auth.otpWrong' });

    await site.pass(5 * STEP);
    const answers = [];
    for (const steps of [-2, 2, 1, -1, 0, 1, -1, 0]) answers.push((await logIn(code(steps))).statusCode);
    expect(answers).toEqual([401, 401, 200, 200, 200, 401, 401, 401]);
  });

  test('takes codes as people type them', async () => {
    const { logIn, code, recoveryCodes } = await newClerk();
    const typed = [
      ` ${inArabicDigits(code().replace(/.../, '$& '))}\u200f`,
      Number(code(1)),
      inArabicDigits(recoveryCodes[0].replaceAll('-', ' ')),
    ];
    for (const otp of typed) expect(await answerTo(logIn(otp))).toBe('in');
    for (const otp of ['أبجدهو', '12345']) expect(await answerTo(logIn(otp))).toBe('auth.otpWrong');
  });

  test("takes each recovery code once, and not another account's", async () => {
    const [clerk, other] = [await newClerk(), await newClerk()];
    const answers = [];
    for (const { recoveryCodes } of [other, clerk, clerk]) answers.push(await answerTo(clerk.logIn(recoveryCodes[3])));
    expect(answers).toEqual(['auth.otpWrong', 'in', 'auth.otpWrong']);
    expect((await stateOf(clerk)).recoveryCodesLeft).toBe(9);
    expect(await subjectsTo(clerk)).toContain('رمز استرداد');
  });

  test('ignores a code for an account without TOTP', async () => {
    const { email } = await site.customer();
    const answer = await site.guest.send('POST /api/Account/login', { email, password: PASSWORD, otp: '123456' });
    expect(answer.statusCode).toBe(200);
  });

  test('still needs a code after a password reset', async () => {
    const { email, logIn, code } = await newClerk();
    const device = site.client();
    await device.call('POST /api/Account/forgetPassword', { email });
    await device.call('POST /api/Account/verfiyOtp', { email, otp: await site.codeFor(email) });
    await device.call('PUT /api/Account/resetPassword', { email, password: PASSWORD, confirmPassword: PASSWORD });
    expect([await answerTo(logIn(undefined, device)), await answerTo(logIn(code(), device))]).toEqual([
      'auth.otpNeeded',
      'in',
    ]);
  });

  test('stops after 10 wrong codes, and 20 in a day, but not on a known device', async () => {
    const clerk = await newClerk();
    const known = site.client();
    await clerk.logIn(clerk.code(), known);

    for (const _round of [1, 2]) {
      for (let tries = 0; tries < 10; tries += 1) expect(await answerTo(clerk.logIn(WRONG))).toBe('auth.otpWrong');
      expect(await clerk.logIn(clerk.code(1))).toMatchObject({ statusCode: 429, code: 'code.tooManyWrong' });
      expect(await answerTo(clerk.logIn(clerk.code(1), known))).toBe('in');
      await site.pass(15 * MINUTE);
    }
    expect(await answerTo(clerk.logIn(clerk.code()))).toBe('code.tooManyWrong');
    expect(await subjectsTo(clerk)).toContain('رموز خاطئة');
    await site.pass(DAY);
    expect(await answerTo(clerk.logIn(clerk.code()))).toBe('in');
  });
});

test('renewing the recovery codes needs both factors, and voids the old ones', async () => {
  const clerk = await newClerk();
  const renew = (password, otp) => clerk.send('POST /api/Account/totp/recovery-codes', { password, otp });
  expect((await renew('not mine', clerk.code())).errors).toHaveProperty('password');
  expect((await renew(PASSWORD, WRONG)).errors).toHaveProperty('otp');

  const [renewed] = (await renew(PASSWORD, clerk.code())).data.recoveryCodes;
  expect([await answerTo(clerk.logIn(clerk.recoveryCodes[0])), await answerTo(clerk.logIn(renewed))]).toEqual([
    'auth.otpWrong',
    'in',
  ]);
});

test('turning it off needs both factors', async () => {
  const clerk = await newClerk();
  const turnOff = (otp) => clerk.send('POST /api/Account/totp/off', { password: PASSWORD, otp });
  for (const otp of [undefined, WRONG]) expect((await turnOff(otp)).errors).toHaveProperty('otp');
  expect(await answerTo(clerk.logIn())).toBe('auth.otpNeeded');

  await turnOff(clerk.code());
  expect(await answerTo(clerk.logIn())).toBe('in');
  expect(await stateOf(clerk)).toMatchObject({ isOn: false, recoveryCodesLeft: 0 });
  expect((await turnOff(clerk.code(1))).code).toBe('totp.off');
});

test("an owner resets another's TOTP, which ends their logins, but not the owner's own", async () => {
  const [owner, clerk] = [await withTotp(site, await site.staff('owner')), await newClerk()];
  const reset = ({ id }) => answerTo(owner.send(`DELETE /api/admin/people/${id}/totp`));
  expect([await reset(owner), await reset(clerk), await reset(clerk)]).toEqual(['totp.ownReset', 'in', 'totp.off']);

  expect((await clerk.send('GET /api/Account/profile')).statusCode).toBe(401);
  expect(await answerTo(clerk.logIn())).toBe('in');
  expect(await subjectsTo(clerk)).toContain('أُزيل التحقق بخطوتين');
});
