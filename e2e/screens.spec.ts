// Visits every screen in both languages, on a phone and a desktop. SCREENSHOTS=folder keeps a picture of each.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, sheet, test } from './fixtures.ts';

async function screensOf(scene) {
  const [customer, worker, admin] = await Promise.all(
    ['customer', 'worker', 'admin'].map((role) => scene.logIn(`${role}@example.com`)),
  );
  const first = async (person, path) => (await person.call(`GET /api/${path}`)).items[0];
  const choosing = await first(customer, 'requests?status=pending');
  const tap = (name) => async (page) => {
    await page.getByRole('button', { name }).first().click();
    await expect(sheet(page)).toBeVisible();
  };

  return [
    [
      undefined,
      {
        landing: '/',
        services: '/services',
        'services-empty': '/services?service=painter&city=EG-MT',
        'worker-profile': `/workers/${worker.userId}`,
        about: '/about',
        contact: '/contact',
        init: '/init',
        login: '/auth/client/services',
        register: '/auth/worker/services?mode=register',
        'forgot-password': '/forgot-password',
        'verify-otp': [
          '/forgot-password',
          async (page) => {
            await page.getByRole('textbox').fill('heba@example.com');
            await page.keyboard.press('Enter');
            await expect(page).toHaveURL('/verify-otp');
          },
        ],
        inbox: '/demo/inbox?email=heba@example.com',
        'not-found': '/no/such/page',
      },
    ],
    [
      customer,
      {
        'client-home': '/',
        'client-ratings': '/?tab=ratings',
        requests: '/requests',
        'new-request': '/add-service-request?service=plumber',
        'direct-request': `/add-service-request?workerId=${worker.userId}`,
        offers: `/Offers/${choosing.id}`,
        accept: [`/Offers/${choosing.id}`, tap(/اقبل العرض|Accept offer/)],
        'booked-job': `/Offers/${(await first(customer, 'requests?status=waitingForExecution')).id}`,
        'completed-job': `/Offers/${(await first(customer, 'requests?status=completed')).id}`,
        'fav-workers': '/fav-workers',
        'client-info': '/client-info',
        notifications: '/notifications',
      },
    ],
    [
      worker,
      {
        'worker-home': '/',
        'make-offer': ['/', tap(/سعر تاني|Another price/)],
        'open-request': `/Offers/${(await first(worker, 'requests?tab=offers')).id}`,
        'worker-job': `/Offers/${(await first(worker, 'requests?tab=waitingForExecution')).id}`,
        earnings: '/earnings',
        'worker-account': '/account',
      },
    ],
    [await scene.register('Worker'), { 'worker-id': '/WorkerInfo', 'unverified-home': '/' }],
    [
      admin,
      {
        'admin-queue': '/admin',
        'admin-review': `/admin/workers/${(await first(admin, 'admin/workers')).userId}`,
        'admin-case': `/admin/cases/${(await first(admin, 'admin/cases')).id}`,
        'admin-settings': '/admin/settings',
      },
    ],
  ];
}

async function axeFaultsOf(page) {
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa'])
    .analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** A whole page is shot in a window as tall as itself, which puts its sticky bars at its foot. */
async function keepPicture(page, path, isWhole) {
  const size = page.viewportSize();
  if (isWhole) await page.setViewportSize({ ...size, height: await page.evaluate(() => document.body.scrollHeight) });
  await page.screenshot({ path });
  await page.setViewportSize(size);
}

test.describe.configure({ mode: 'parallel', timeout: 400_000 });

for (const lang of ['ar', 'en']) {
  for (const width of [360, 1280]) {
    test(`every screen opens and fits, in ${lang} at ${width} px`, async ({ device, scene }) => {
      for (const [person, screens] of await screensOf(scene)) {
        const page = await device({ as: person, lang, width });

        for (const [name, screen] of Object.entries(screens)) {
          const [path, act] = [screen].flat();
          await page.goto(path);
          await act?.(page);
          await expect(page.getByRole('heading').first()).toBeVisible();
          await expect(page.getByRole('status', { name: /جارٍ التحميل|Loading/ })).toHaveCount(0);
          await expect(page.locator('html')).toHaveAttribute('dir', lang === 'ar' ? 'rtl' : 'ltr');

          // axe is slow, so it sees each language and each width once.
          if ((lang === 'ar') === (width === 360))
            expect.soft(await axeFaultsOf(page), `${name} has no axe violation`).toEqual([]);
          expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits`).toBe(width);

          if (process.env.SCREENSHOTS) {
            await keepPicture(page, `${process.env.SCREENSHOTS}/${name}-${lang}-${width}.png`, !act);
          }
        }
      }
    });
  }
}
