import { codeAt, secretIn, STEP } from '../../src/server/testing/totp.ts';
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, password, sheet, test } from '../support/index.ts';

const APP_CODE = 'الرمز من تطبيق المصادقة';
const ANDROID = 'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/126.0.0.0 Mobile Safari/537.36';

const codeOf = (site, uri, steps = 0) => codeAt(secretIn(uri), site.now().getTime() + steps * STEP);

async function giveTotp(site, person) {
  const { uri } = await person.call('POST /api/Account/totp', { password });
  return { uri, ...(await person.call('POST /api/Account/totp/confirm', { otp: codeOf(site, uri) })) };
}

async function choosePassword(site, page, email) {
  await expect(button(page, 'ابعت الكود')).toBeVisible();
  await field(page, 'البريد الإلكتروني').fill(email);
  await button(page, 'ابعت الكود').click();
  await expect(field(page, 'الكود')).toBeVisible();
  await field(page, 'الكود').fill(await site.codeFor(email));
  await button(page, 'أكّد').click();
  await field(page, 'كلمة مرور جديدة').fill(password);
  await field(page, 'تأكيد كلمة المرور').fill(password);
  await button(page, 'احفظ كلمة المرور').click();
}

async function typePassword(page, email) {
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'كلمة المرور').fill(password);
  await field(page, 'كلمة المرور').press('Enter');
}

test("a new clerk chooses a password, sets up an app, logs in with its code, and opens only the role's pages", async ({
  site,
  scene,
  device,
}) => {
  const owner = await scene.logIn('admin@example.com');
  await giveTotp(site, owner);
  await owner.call('PUT /api/admin/staff-security', { isStrict: true });

  const email = 'laila@example.com';
  await owner.call('POST /api/Account/confirmation', { password });
  await owner.call('POST /api/admin/admins', { name: 'ليلى', email, staffRole: 'support' });

  const page = await device();
  await page.goto('/forgot-password?next=%2Fadmin');
  await choosePassword(site, page, email);
  await expect(page.getByText('فعّله لتفتح لوحة الإدارة')).toBeVisible();
  await field(page, 'كلمة المرور').fill(password);
  await button(page, 'متابعة').click();
  await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  const uri = await page.locator('a[href^=otpauth]').getAttribute('href');

  // A phone may drop the page while its user is in the authenticator app.
  await page.reload();
  await expect(page.locator('code')).toContainText(secretIn(uri).slice(0, 4));
  await field(page, APP_CODE).fill(codeOf(site, uri));
  const recoveryCodes = page.getByRole('list', { name: 'رموز الاسترداد' }).getByRole('listitem');
  await expect(recoveryCodes).toHaveCount(10);
  const recoveryCode = await recoveryCodes.first().textContent();
  await button(page, 'حفظتها').click();
  await expect(page).toHaveURL(/\/admin$/);
  for (const path of ['/admin/workers', '/admin/statements', '/admin/settings']) {
    await page.goto(path);
    await expect(page.getByRole('heading', { name: 'هذه الصفحة خارج صلاحياتك' })).toBeVisible();
  }

  const second = await device();
  await second.goto('/admin/cases');
  await typePassword(second, email);
  await field(second, APP_CODE).fill(codeOf(site, uri, 10));
  await expect(sheet(second).getByRole('alert')).toContainText('الرمز غير صحيح');
  await field(second, APP_CODE).fill(codeOf(site, uri, 1));
  await expect(second).toHaveURL(/\/admin\/cases$/);

  const third = await device();
  await third.goto('/admin');
  await typePassword(third, email);
  await sheet(third)
    .getByRole('button', { name: /استخدم رمز استرداد/ })
    .click();
  await field(third, 'رمز الاسترداد').fill(recoveryCode);
  await button(sheet(third), 'تأكيد').click();
  await expect(third).toHaveURL(/\/admin$/);
});

test("a clerk who resets the password is still asked for the app's code", async ({ site, scene, device }) => {
  const clerk = await scene.staff('support');
  const { uri } = await giveTotp(site, clerk);
  const page = await device();
  await page.goto('/admin/cases');
  await link(page, 'نسيت كلمة المرور؟').click();
  await choosePassword(site, page, clerk.email);
  await expect(page.getByText('كلمة المرور اتغيّرت')).toBeVisible();
  await typePassword(page, clerk.email);
  await field(page, APP_CODE).fill(codeOf(site, uri, 1));
  await expect(page).toHaveURL(/\/admin\/cases$/);
});

test('an owner turns strict security on, and a sensitive step waits for the password', async ({
  site,
  scene,
  device,
}) => {
  const owner = await scene.logIn('admin@example.com');
  const page = await device({ as: owner, width: 1280 });
  await page.goto('/admin/settings/security');
  await expect(link(page, 'تفعيل التحقق بخطوتين')).toBeVisible();
  await giveTotp(site, owner);
  await page.reload();
  await button(page, 'تفعيل الحماية المشددة').click();
  await button(sheet(page), 'تفعيل الحماية المشددة').click();
  await expect(button(page, 'إيقاف الحماية المشددة')).toBeVisible();

  await page.goto('/admin/shop/settings');
  const wallet = page.locator('[name=walletNumber]');
  const storedWallet = async () => (await owner.call('GET /api/admin/shop-settings')).walletNumber;
  await wallet.fill('01099887766');
  await wallet.press('Enter');
  await expect(sheet(page)).toContainText('أكّد كلمة المرور');
  await page.keyboard.press('Escape');
  await expect(page.getByText('ولم يتغير شيء')).toBeVisible();
  expect(await storedWallet()).not.toContain('1099887766');

  await wallet.press('Enter');
  await field(sheet(page), 'كلمة المرور').fill(password);
  await button(sheet(page), 'أكّد').click();
  await expect.poll(storedWallet).toContain('1099887766');

  await page.goto('/admin/staff');
  await expect(page.getByRole('row').filter({ hasText: owner.email })).toContainText(/(?<!غير )مفعّل/);
  await expect(page.getByRole('row').filter({ hasText: 'support@example.com' })).toContainText('غير مفعّل');
});

test("a customer logs a lost phone out, and an owner ends the customer's last login", async ({ scene, device }) => {
  const customer = await scene.customer();
  const lost = await device({ userAgent: ANDROID });
  await lost.goto('/auth/client/services?by=email&next=/security');
  await typePassword(lost, customer.email);
  await expect(lost.getByRole('listitem').filter({ hasText: 'الجهاز ده' })).toContainText('Chrome على أندرويد');

  const page = await device({ as: customer });
  await page.goto('/security');
  await button(page.getByRole('listitem').filter({ hasText: 'Chrome على أندرويد' }), 'خرّجه').click();
  await expect(page.getByText('Chrome على أندرويد')).toBeHidden();
  await lost.reload();
  await expect(lost).toHaveURL(/\/auth\//);

  const desk = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
  await desk.goto(`/admin/people/${customer.userId}`);
  await button(desk, 'خرّجه').click();
  await expect(desk.getByText('الحساب مش مفتوح على أي جهاز')).toBeVisible();
});

test('the screens of staff security', async ({ site, scene, device }) => {
  const [owner, clerk] = [await scene.logIn('admin@example.com'), await scene.logIn('support@example.com')];
  const [{ uri }, { recoveryCodes }] = [await giveTotp(site, clerk), await giveTotp(site, owner)];
  const headers = { 'content-type': 'application/json', 'user-agent': ANDROID };
  for (const [email, otp] of [
    ['admin@example.com', recoveryCodes.pop()],
    ['admin@example.com', recoveryCodes.pop()],
    ['support@example.com', codeOf(site, uri, 1)],
  ])
    await fetch(`${site.url}/api/Account/login`, {
      method: 'POST',
      headers,
      body: JSON.stringify({ email, password, otp }),
    });
  await owner.call('PUT /api/admin/staff-security', { isStrict: true });

  const press = (name) => (page) => page.getByRole('button', { name }).last().click();
  async function givePassword(page) {
    await page.locator('[name=password]').fill(password);
    await page.locator('[name=password]').press('Enter');
  }

  await checkScreens(device, owner, {
    'own-security': '/admin/security',
    'renew-recovery-codes': ['/admin/security', press('Renew the recovery codes')],
    'staff-logins': `/admin/staff/${clerk.userId}`,
    'strict-security': '/admin/settings/security',
    'password-again': [
      '/admin/settings/security',
      async (page) => {
        await press('Turn off strict security')(page);
        await button(sheet(page), 'Turn off strict security').click();
        await expect(page.getByText('Confirm your password')).toBeVisible();
      },
    ],
  });

  async function linkApp(page) {
    await givePassword(page);
    await expect(page.getByRole('img', { name: /QR/ })).toBeVisible();
  }
  await checkScreens(device, await scene.logIn('shop@example.com'), {
    'totp-required': '/admin',
    'totp-link-app': ['/admin', linkApp],
    'totp-recovery-codes': [
      '/admin',
      async (page) => {
        await linkApp(page);
        const shown = await page.locator('a[href^=otpauth]').getAttribute('href');
        await page.locator('[autocomplete=one-time-code]').fill(codeOf(site, shown));
        await expect(page.getByText('Two-step login is on')).toBeVisible();
      },
    ],
  });

  await checkScreens(device, undefined, {
    'second-step': [
      '/admin',
      async (page) => {
        await page.locator('[name=email]').fill('support@example.com');
        await givePassword(page);
        await expect(sheet(page)).toContainText('Two-step login');
      },
    ],
  });
});
