// Visits every screen in both languages, on a phone and a desktop. SCREENSHOTS=folder keeps a picture of each,
// and SCREENS=pattern visits only those whose names match.
import { AxeBuilder } from '@axe-core/playwright';
import { windowOf } from './support/devices.ts';
import { expect, sheet, test } from './support/index.ts';

async function screensOf(scene) {
  const [customer, worker, admin] = await Promise.all(
    ['customer', 'worker', 'admin'].map((role) => scene.logIn(`${role}@example.com`)),
  );
  const first = async (person, path) => (await person.call(`GET /api/${path}`)).items[0];
  const choosing = await first(customer, 'requests?status=pending');
  const hisJob = `/Offers/${(await first(worker, 'requests?tab=waitingForExecution')).id}`;
  const chat = await first(customer, 'Chat/conversations');
  const done = await first(customer, 'requests?status=completed');
  const delivered = await first(customer, 'orders?paymentStatus=paid');
  const queued = async (queue) => `/admin/orders/${(await first(admin, `admin/orders?queue=${queue}`)).id}`;
  const [mixer, cement] = [await first(customer, 'products?q=PL-101'), await first(customer, 'products?q=BM-101')];

  await customer.call('POST /api/cart/add-multiple', {
    items: [mixer, cement].map(({ id }) => ({ productId: id, quantity: 1 })),
  });
  const awaiting = async (paymentMethod) => {
    const buyer = await scene.customer();
    await buyer.call('POST /api/cart/add', { productId: 1, quantity: 1 });
    return [buyer, `/orders/${(await buyer.call('POST /api/orders', { ...delivered, paymentMethod })).id}`];
  };
  const [byCard, byTransfer] = [await awaiting('creditCard'), await awaiting('bankTransfer')];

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
        shop: '/products-category',
        'shop-filters': ['/products-category/3', tap(/التصفية|Filters/)],
        'shop-nothing': '/products-category?q=zzzz',
        product: `/products-details/${mixer.id}`,
        'guest-cart': [
          `/products-details/${cement.id}`,
          async (page) => {
            await page.getByRole('button', { name: /(للسلة|cart): (أسمنت|Portland)/ }).click();
            await page.getByRole('link', { name: /روح للسلة|Go to the cart/ }).click();
          },
        ],
        about: '/about',
        contact: '/contact',
        terms: '/terms',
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
        offers: [`/Offers/${choosing.id}`, (page) => page.locator('summary').click()],
        accept: [`/Offers/${choosing.id}`, tap(/اقبل العرض|Accept offer/)],
        'booked-job': `/Offers/${(await first(customer, 'requests?status=waitingForExecution')).id}`,
        'completed-job': `/Offers/${done.id}`,
        'job-receipt': `/Offers/${done.id}/receipt`,
        'fav-workers': '/fav-workers',
        fav: '/fav',
        cart: '/cart',
        'last-look': ['/cart', tap(/أكّد الطلب|Place the order/)],
        'client-orders': '/?tab=orders&payment=paid',
        order: `/orders/${delivered.id}`,
        return: [`/orders/${delivered.id}`, tap(/رجّع|Return/)],
        invoice: `/orders/${delivered.id}/invoice`,
        'client-info': '/client-info',
        security: '/security',
        'report-rating': [`/workers/${worker.userId}`, tap(/بلّغ عن التقييم|Report this rating/)],
        notifications: '/notifications',
        'notification-switches': ['/notifications', (page) => page.locator('summary').click()],
        chats: '/chat',
        chat: chat.link,
        'chat-location': [chat.link, tap(/ابعت موقع|Share a location/)],
      },
    ],
    [
      worker,
      {
        'worker-home': '/',
        'make-offer': ['/', tap(/سعر تاني|Another price/)],
        'open-request': `/Offers/${(await first(worker, 'requests?tab=offers')).id}`,
        'worker-job': hisJob,
        'ask-extra': [hisJob, tap(/اطلب إضافة|Ask for an extra/)],
        'record-payment': [hisJob, tap(/سجّل إني|Record that/)],
        'pick-materials': [
          '/',
          async (page) => {
            await tap(/سعر تاني|Another price/)(page);
            await page.getByRole('button', { name: /ضيف خامات|Add materials/ }).click();
          },
        ],
        'worker-chat': (await worker.call('GET /api/Chat/conversations')).items.find(({ job }) => job).link,
        earnings: '/earnings',
        statement: '/statement',
        promotions: '/?tab=promotions',
        'edit-promotion': ['/?tab=promotions', tap(/عدّل|Edit/)],
        'worker-account': '/account',
      },
    ],
    [
      await scene.customer({ city: 'Matrouh' }),
      {
        'empty-client-home': '/',
        'empty-ratings': '/?tab=ratings',
        'empty-orders': '/orders',
        'empty-fav': '/fav',
        'empty-fav-workers': '/fav-workers',
        'empty-cart': '/cart',
        'empty-chats': '/chat',
        'empty-notifications': '/notifications',
        'delete-account': ['/security', tap(/امسح حسابي|Delete my account/)],
      },
    ],
    [
      await scene.worker({ city: 'Suez' }),
      {
        'empty-worker-home': '/',
        'empty-promotions': '/?tab=promotions',
        'empty-earnings': '/earnings',
        'empty-statement': '/statement',
      },
    ],
    [byCard[0], { 'order-card': byCard[1] }],
    [byTransfer[0], { 'order-transfer': byTransfer[1] }],
    [await scene.register('Worker'), { 'worker-id': '/WorkerInfo', 'unverified-home': '/' }],
    [
      admin,
      {
        'admin-home': ['/admin', (page) => page.locator('summary').click()],
        'admin-more': '/admin/more',
        'admin-queue': '/admin/workers',
        'admin-requests': '/admin/requests?show=pending',
        'admin-people': '/admin/people?show=Worker',
        'admin-person': `/admin/people/${worker.userId}`,
        'admin-flag': `/admin/flags/${(await first(admin, 'admin/flags')).id}`,
        'admin-message': `/admin/messages/${(await first(admin, 'admin/contact-messages')).id}`,
        'admin-statement': `/admin/statements/${worker.userId}`,
        'admin-audit': '/admin/audit',
        'admin-services': '/admin/settings/services',
        'admin-pages': '/admin/settings/pages?page=terms',
        'admin-review': `/admin/workers/${(await first(admin, 'admin/workers')).userId}`,
        'admin-case': `/admin/cases/${(await first(admin, 'admin/cases')).id}`,
        'admin-report': `/admin/reports/${(await first(admin, 'admin/chat-reports')).id}`,
        'admin-settings': '/admin/settings',
        'admin-orders': '/admin/orders',
        'admin-transfer': await queued('transfers'),
        'admin-return': await queued('returns'),
        'admin-products': '/admin/products?show=low',
        'admin-product': `/admin/products/${mixer.id}`,
        'admin-import': [
          '/admin/shop',
          async (page) => {
            const buffer = Buffer.from('sku,name,category,price,stock\nPL-101,خلاط,سباكة,500,3\nN-1,كوع,سباكة,1.250,3');
            await page.locator('[type=file]').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
            await expect(page.getByRole('checkbox')).toBeVisible();
          },
        ],
        'admin-categories': '/admin/shop/categories',
        'admin-synonyms': '/admin/shop/synonyms?q=ش',
        'admin-shop-settings': '/admin/shop/settings',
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
  await page.evaluate(() =>
    Promise.allSettled(
      [...document.images]
        .filter((image) => image.checkVisibility() && image.x >= 0 && image.x < innerWidth && image.y < innerHeight)
        .map((image) => image.decode()),
    ),
  );
  await page.screenshot({ path });
  await page.setViewportSize(size);
}

test.describe.configure({ mode: 'parallel', timeout: 900_000 });

// axe is slow, so it sees each language at only its first width.
for (const [lang, widths] of Object.entries({ ar: [360, 1280], en: [1280, 360] })) {
  test(`every screen opens and fits, in ${lang}`, async ({ device, scene }) => {
    for (const [person, screens] of await screensOf(scene)) {
      const page = await device({ as: person, lang, width: widths[0] });
      const resize = (width) => page.setViewportSize(windowOf(width));

      for (const [name, screen] of Object.entries(screens)) {
        if (!new RegExp(process.env.SCREENS ?? '').test(name)) continue;
        const [path, act] = [screen].flat();
        await resize(widths[0]);
        await page.goto(path);
        await act?.(page);
        await expect(page.getByRole('heading').first()).toBeVisible();
        await expect(page.getByRole('status', { name: /جارٍ التحميل|Loading/ })).toHaveCount(0);
        await expect(page.locator('html')).toHaveAttribute('dir', lang === 'ar' ? 'rtl' : 'ltr');
        expect.soft(await axeFaultsOf(page), `${name} has no axe violation`).toEqual([]);

        for (const width of widths) {
          await resize(width);
          expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits`).toBe(width);
          const picture = `${process.env.SCREENSHOTS}/${name}-${lang}-${width}.png`;
          if (process.env.SCREENSHOTS) await keepPicture(page, picture, (await sheet(page).count()) === 0);
        }
      }
    }
  });
}
