// The demo's inbox refuses mail to any address that ends in .invalid.
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, password, sheet, tableRow, test } from '../support/index.ts';

test('an answer that is refused returns to the queue, and an invitation that is refused says so', async ({
  device,
  scene,
  site,
}) => {
  const admin = await scene.logIn('admin@example.com');
  await site.call('POST /api/contact', { name: 'داليا فؤاد', email: 'dalia@mail.invalid', message: 'بتغطّوا سيوة؟' });
  const page = await device({ as: admin, lang: 'en', width: 1280 });
  await page.goto('/admin/messages');
  await page.getByRole('link', { name: /داليا/ }).click();
  await button(page, 'Answer by email').click();
  await field(sheet(page), 'Your answer').fill('من الشهر الجاي');
  await button(sheet(page), 'Send and close').click();
  await expect(tableRow(page, /داليا.*The answer was not sent/)).toBeVisible();
  await expect(page.getByText('The mail server refused this address')).toBeVisible();

  const sentAgain = page.waitForResponse('**/close');
  await button(page, 'Send again').click();
  const response = await sentAgain;
  expect([response.status(), response.request().postDataJSON().answer]).toEqual([200, 'من الشهر الجاي']);

  const invited = await admin.call('POST /api/admin/admins', { name: 'ليلى', email: 'laila@mail.invalid' });
  const showsFailure = (shown) => expect(button(shown, 'Send again')).toBeVisible();
  await checkScreens(device, admin, {
    'admin-answer-failed': [page.url(), showsFailure],
    'admin-invitation-failed': [`/admin/people/${invited.id}`, showsFailure],
  });
});

test('the code screen says when the code could not be sent', async ({ device, site }) => {
  const email = 'hala@mail.invalid';
  const details = { displayName: 'هالة', email, phone: '01012345678', city: 'Giza', area: 'الدقي', role: 'Customer' };
  await site.call('POST /api/Account/Register', { ...details, password, confirmPassword: password });

  async function logIn(page) {
    await field(page, 'Email').fill(email);
    await field(page, 'Password').fill(password);
    await button(page, 'Log me in').click();
    await expect(page.getByText('The code could not be sent to this email')).toBeVisible();
    await expect(page.getByText('We sent')).toHaveCount(0);
  }
  await checkScreens(device, undefined, { 'verify-otp-failed': ['/auth/client/services?by=email', logIn] });
});

test.describe('links in mail', () => {
  const PUBLIC_URL = 'http://localhost';
  test.use({ siteSettings: { PUBLIC_URL } });

  async function mailedLink(site, email, path) {
    const find = async () =>
      (await site.call(`GET /api/demo/inbox?email=${email}`))
        .flatMap(({ text }) => text.split(/\s/))
        .find((word) => word.startsWith(PUBLIC_URL + path));
    await expect.poll(find).toBeDefined();
    return (await find()).slice(PUBLIC_URL.length);
  }

  test("an admin's link survives the login, and the link to stop such mail asks first", async ({
    device,
    scene,
    site,
  }) => {
    const email = 'admin@example.com';
    const admin = await scene.logIn(email);
    const wantsMail = async () => (await admin.call('GET /api/notifications/settings')).email;
    await site.call('POST /api/contact', { name: 'داليا فؤاد', phone: '01012345678', message: 'بتغطّوا سيوة؟' });
    const { id } = (await admin.call('GET /api/admin/contact-messages')).items.at(-1);

    const page = await device();
    await page.goto(await mailedLink(site, email, `/admin/messages/${id}`));
    await field(page, 'البريد الإلكتروني').fill(email);
    await field(page, 'كلمة المرور').fill(password);
    await button(page, 'ادخل').click();
    await expect(page.getByRole('heading', { name: 'داليا فؤاد' })).toBeVisible();

    const stopLink = await mailedLink(site, email, '/unsubscribe');
    await checkScreens(device, undefined, { unsubscribe: stopLink });
    expect(await wantsMail()).toBe(true);
    const guest = await device();
    await guest.goto(stopLink);
    await button(guest, 'وقّف الإيميلات').click();
    await expect(guest.getByText('وقّفنا إيميلات الإشعارات')).toBeVisible();
    expect(await wantsMail()).toBe(false);
  });

  test("a reset mail's link sets a new password on another device", async ({ device, scene, site }) => {
    const { email } = await scene.customer();
    await site.call('POST /api/Account/forgetPassword', { email });
    const page = await device();
    await page.goto(await mailedLink(site, email, '/reset-password'));
    await expect(page).toHaveURL('/reset-password');
    await field(page, 'كلمة مرور جديدة').fill('a new password');
    await field(page, 'تأكيد كلمة المرور').fill('a new password');
    await button(page, 'احفظ كلمة المرور').click();
    await link(page, 'التالي').click();
    await expect(field(page, 'البريد الإلكتروني')).toHaveValue(email);
    await site.call('POST /api/Account/login', { email, password: 'a new password' });
  });

  test("a verification mail's link asks another browser which registration is its own", async ({ device, site }) => {
    const email = 'mahmoud@example.com';
    const register = (details) =>
      site.call('POST /api/Account/Register', {
        email,
        city: 'Giza',
        area: 'الدقي',
        password,
        confirmPassword: password,
        ...details,
      });
    await register({
      displayName: 'محمود',
      phone: '01112345678',
      role: 'Worker',
      serviceName: 'Plumber',
      experience: 3,
    });
    await register({ displayName: 'غريب', phone: '01298765432', role: 'Customer' });

    async function askedForDetails(page) {
      await field(page, 'New password').fill('a new password');
      await field(page, 'Confirm the password').fill('a new password');
      await button(page, 'Save the password').click();
      await expect(field(page, 'Mobile number')).toBeVisible();
    }
    const mailed = await mailedLink(site, email, '/reset-password');
    await checkScreens(device, undefined, { 'reset-password-details': [mailed, askedForDetails] });

    const page = await device({ lang: 'en' });
    await page.goto(mailed);
    await askedForDetails(page);
    await page.getByRole('radio', { name: 'Worker' }).check();
    await field(page, 'Mobile number').fill('01012345678');
    await button(page, 'Save the password').click();
    await expect(page.getByText('No registration has that kind of account')).toBeVisible();
    await field(page, 'Mobile number').fill('01112345678');
    await button(page, 'Save the password').click();
    await expect(page.getByText('Your email is verified')).toBeVisible();
    const login = await site.call('POST /api/Account/login', { email, password: 'a new password' });
    expect(login.role).toBe('Worker');
  });
});
