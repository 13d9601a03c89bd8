import { createECDH, randomBytes } from 'node:crypto';
import { button, expect, field, link, test } from './fixtures.ts';

test('the download dialog appears until dismissed, and links to the store page or offers to install', async ({
  device,
  scene,
}) => {
  const admin = await scene.logIn('admin@example.com');
  const page = await device({ seesDownload: true });
  const dialog = page.getByRole('dialog', { name: /نزّل تطبيق/ });
  await page.goto('/');
  await expect(dialog).toContainText('إضافة إلى الشاشة الرئيسية');
  await page.evaluate(() => dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt: async () => {} })));
  await expect(button(dialog, 'ثبّت التطبيق')).toBeVisible();

  await admin.call('PUT /api/admin/settings', { appStoreUrl: ' store.example/app ' });
  await page.reload();
  await expect(link(dialog, 'نزّل التطبيق')).toHaveAttribute('href', 'https://store.example/app');
  await admin.call('PUT /api/admin/settings', { appStoreUrl: '' });
  await dialog.getByRole('button').click();

  // The dialog's code arrives last, and registers the service worker. From then on it would show at once with this page.
  const trades = page.getByRole('heading', { name: 'محتاج مين النهارده؟' });
  await page.addInitScript(() => {
    navigator.serviceWorker.register = () => new Promise(() => (window.hasRegistered = true));
  });
  await page.reload();
  await page.waitForFunction(() => window.hasRegistered);
  await link(page, 'كل الخدمات').click();
  await expect(trades).toBeHidden();
  await page.goBack();
  await expect(trades).toBeVisible();
  await expect(dialog).toHaveCount(0);
});

test('the site can be installed, shows a push, and offers a new version', async ({ device, scene, site }) => {
  const customer = await scene.customer();
  const page = await device({ as: customer, serviceWorkers: 'allow', permissions: ['notifications'] });

  // No push service can be reached from a test, so the subscription is made up, with an address on this site.
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  await page.addInitScript(
    (made) => {
      PushManager.prototype.subscribe = async () => ({ ...made, toJSON: () => made });
    },
    { endpoint: `${site.url}/push`, keys },
  );
  const subscribed = page.waitForRequest('**/web-push');
  await page.goto('/notifications');
  expect((await subscribed).postDataJSON()).toEqual({ endpoint: `${site.url}/push`, keys });

  const browser = await page.context().newCDPSession(page);
  expect(
    (await browser.send('Page.getInstallabilityErrors')).installabilityErrors.filter(
      ({ errorId }) => errorId !== 'in-incognito',
    ),
  ).toEqual([]);

  const registered = new Promise((resolve) =>
    browser.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => one && resolve(one)),
  );
  await browser.send('ServiceWorker.enable');
  const data = JSON.stringify({ title: 'تعامل', body: 'عرض جديد', link: '/Offers/1', tag: 'a', lang: 'ar' });
  await browser.send('ServiceWorker.deliverPushMessage', {
    origin: site.url,
    registrationId: (await registered).registrationId,
    data,
  });
  const shown = () =>
    page.evaluate(async () =>
      (await (await navigator.serviceWorker.ready).getNotifications()).map(({ body, dir }) => [body, dir]),
    );
  await expect.poll(shown).toEqual([['عرض جديد', 'rtl']]);

  await page.getByText('نبلّغك إزاي؟').click();
  await field(page, 'إيميل باللي محتاج ردّك').uncheck();
  await expect.poll(async () => (await customer.call('GET /api/notifications/settings')).email).toBe(false);

  // Under another address, the same worker is a new version to the browser.
  await page.evaluate(() => navigator.serviceWorker.register('/sw.js?next').then(() => undefined));
  await Promise.all([page.waitForEvent('load'), button(page, 'حدّث').click()]);

  await page.goto('/client-info');
  await button(page, 'تسجيل الخروج').click();
  await expect(page).toHaveURL('/init');
  expect(await shown()).toEqual([]);
});
