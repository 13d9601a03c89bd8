// Checks every screen in both languages, on a phone and a desktop. SCREENSHOTS=folder saves a picture of each,
// and SCREENS=pattern visits only those whose names match.
import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { checkScreens } from '../support/check-screens.ts';
import { expect, sheet, test as base } from '../support/index.ts';
import { chooseTime, menuItem } from '../support/menu-jobs.ts';

const test = base.extend({
  /** Checks screens as one user, or as a guest. */
  visit: ({ device }, provide) => provide((as, screens) => checkScreens(device, as, screens)),
  customer: async ({ scene }, provide) => provide(await scene.logIn('customer@example.com')),
  worker: async ({ scene }, provide) => provide(await scene.logIn('worker@example.com')),
  admin: async ({ scene }, provide) => provide(await scene.logIn('admin@example.com')),
});

test.describe.configure({ timeout: 900_000 });

const first = async (caller, path) => (await caller.call(`GET /api/${path}`)).items[0];

const openSheet = (name) => async (page) => {
  await page.getByRole('button', { name }).first().click();
  await expect(sheet(page)).toBeVisible();
};

const inPicker = (act) => async (page) => {
  await openSheet(/الحي أو المدينة|District or town/)(page);
  await expect(sheet(page).getByRole('searchbox')).toBeVisible();
  await act?.(sheet(page));
};

const searchPicker = (text, shown) =>
  inPicker(async (picker) => {
    await picker.getByRole('searchbox').fill(text);
    await expect(picker.getByText(shown).first()).toBeVisible();
  });

const unfold = (page) => page.getByRole('main').locator('summary').last().click();

test("a guest's screens", async ({ visit, site, worker }) => {
  const [mixer, cement] = [await first(site, 'products?q=PL-101'), await first(site, 'products?q=BM-101')];

  await visit(undefined, {
    landing: '/',
    services: '/services',
    'services-empty': '/services?service=painter&city=EG-MT',
    'worker-profile': `/workers/${worker.userId}`,
    shop: '/products-category',
    'shop-filters': ['/products-category/3', openSheet(/التصفية|Filters/)],
    'shop-nothing': '/products-category?q=zzzz',
    product: `/products-details/${mixer.id}`,
    'guest-cart': [
      `/products-details/${cement.id}`,
      async (page) => {
        await page.getByRole('button', { name: /(للسلة|cart): (أسمنت|Portland)/ }).click();
        await page.getByRole('link', { name: /روح للسلة|Go to the cart/ }).click();
      },
    ],
    'guest-request': '/add-service-request?service=plumber',
    'typed-area': [
      '/add-service-request',
      async (page) => {
        await page.getByRole('button', { name: 'Place not listed?' }).click();
        await expect(page.getByText('Workers see the area before you book')).toBeVisible();
      },
    ],
    'district-picker': ['/add-service-request', inPicker()],
    'district-picker-cairo': ['/add-service-request', inPicker((picker) => picker.getByText('Cairo').click())],
    'district-picker-results': ['/add-service-request', searchPicker('شبرا', 'Shubra')],
    'district-picker-nothing': ['/add-service-request', searchPicker('ظظظظظ', 'We could not find')],
    about: '/about',
    contact: '/contact',
    terms: '/terms',
    init: '/init',
    login: '/auth/client/services',
    'login-by-email': '/auth/client/services?by=email',
    register: '/auth/worker/services?mode=register&by=email',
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
  });
});

test("a customer's screens", async ({ visit, customer, worker }) => {
  const pending = await first(customer, 'requests?status=pending');
  const done = await first(customer, 'requests?status=completed');
  const delivered = (await customer.call('GET /api/orders')).items.find(({ status }) => status === 'delivered');
  const chat = await first(customer, 'Chat/conversations');
  const products = [await first(customer, 'products?q=PL-101'), await first(customer, 'products?q=BM-101')];
  await customer.call('POST /api/cart/add-multiple', {
    items: products.map(({ id }) => ({ productId: id, quantity: 1 })),
  });
  await customer.call(`PUT /api/favourites/products/${products[0].id}`);
  await customer.call(`PUT /api/favourites/workers/${worker.userId}`);

  await visit(customer, {
    'client-home': '/',
    'services-near': '/services',
    'client-ratings': '/?tab=ratings',
    requests: '/requests',
    'new-request': '/add-service-request?service=plumber',
    'direct-request': `/add-service-request?workerId=${worker.userId}`,
    offers: [`/Offers/${pending.id}`, unfold],
    accept: [`/Offers/${pending.id}`, openSheet(/اقبل العرض|Accept offer/), { reopens: true }],
    'booked-job': `/Offers/${(await first(customer, 'requests?status=waitingForExecution')).id}`,
    'completed-job': `/Offers/${done.id}`,
    'job-receipt': `/Offers/${done.id}/receipt`,
    'fav-workers': '/fav-workers',
    fav: '/fav',
    cart: '/cart',
    'last-look': [
      '/cart',
      async (page) => {
        await page.getByRole('radio', { name: /مفيش أسانسير|No lift/ }).check();
        await openSheet(/أكّد الطلب|Place the order/)(page);
      },
    ],
    'client-orders': '/?tab=orders&payment=paid',
    order: `/orders/${delivered.id}`,
    return: [`/orders/${delivered.id}`, openSheet(/رجّع|Return/)],
    invoice: `/orders/${delivered.id}/invoice`,
    'client-info': '/client-info',
    addresses: '/addresses',
    'edit-address': ['/addresses', openSheet(/عدّل العنوان|Edit the address/)],
    security: '/security',
    'report-rating': [`/workers/${worker.userId}`, openSheet(/بلّغ عن التقييم|Report this rating/)],
    notifications: '/notifications',
    'notification-switches': ['/notifications', unfold],
    chats: '/chat',
    chat: chat.link,
    'chat-location': [chat.link, openSheet(/ابعت موقع|Share a location/)],
  });
});

test("a worker's screens", async ({ visit, worker }) => {
  const bookedJob = `/Offers/${(await first(worker, 'requests?tab=waitingForExecution')).id}`;

  await visit(worker, {
    'worker-home': '/',
    'worker-later-day': ['/', (page) => page.getByRole('button', { name: /^See .*visits?$/ }).click()],
    'make-offer': ['/', openSheet(/سعر تاني|Another price/)],
    'open-request': `/Offers/${(await first(worker, 'requests?tab=offers')).id}`,
    'worker-job': bookedJob,
    'ask-extra': [bookedJob, openSheet(/اطلب إضافة|Ask for an extra/)],
    'record-payment': [bookedJob, openSheet(/سجّل إني|Record that/)],
    'pick-materials': [
      '/',
      async (page) => {
        await openSheet(/سعر تاني|Another price/)(page);
        await page.getByRole('button', { name: /ضيف خامات|Add materials/ }).click();
      },
    ],
    'worker-chat': (await worker.call('GET /api/Chat/conversations')).items.find(({ job }) => job).link,
    earnings: '/earnings',
    statement: '/statement',
    promotions: '/?tab=promotions',
    'edit-promotion': ['/?tab=promotions', openSheet(/عدّل|Edit/)],
    'worker-account': '/account',
    'worker-to-do': '/?tab=waitingForExecution',
    'worker-reach': '/reach',
    'worker-reach-5': ['/reach', (page) => page.getByRole('radio', { name: /^5 / }).check()],
  });
});

test("a worker's hours", async ({ visit, worker, scene }) => {
  await visit(worker, {
    hours: '/hours',
    'hours-days-off': ['/hours', openSheet(/يوم كمان|^Add$/)],
    'hours-pause': ['/hours', openSheet(/وقّف الحجز|^Pause$/)],
  });
  const week = [
    { day: 0, from: '09:00', to: '13:00' },
    { day: 0, from: '16:00', to: '24:00' },
    { day: 3, from: '10:30', to: '22:30' },
  ];
  await worker.call('PUT /api/Account/hours', { week, pause: {} });
  await visit(worker, { 'hours-over-visits': '/hours' });
  await visit(await scene.worker(), { 'hours-first': '/hours' });
});

test("new users' screens", async ({ visit, scene }) => {
  await visit(await scene.customer({ city: 'Matrouh' }), {
    'empty-client-home': '/',
    'empty-ratings': '/?tab=ratings',
    'empty-orders': '/orders',
    'empty-fav': '/fav',
    'empty-fav-workers': '/fav-workers',
    'empty-cart': '/cart',
    'empty-chats': '/chat',
    'empty-notifications': '/notifications',
    'delete-account': ['/security', openSheet(/امسح حسابي|Delete my account/)],
  });
  await visit(await scene.worker({ city: 'Suez' }), {
    'empty-worker-home': '/',
    'first-reach': '/reach',
    'empty-promotions': '/?tab=promotions',
    'empty-earnings': '/earnings',
    'empty-statement': '/statement',
  });
  await visit(await scene.register('Worker'), { 'worker-id': '/WorkerInfo', 'unverified-home': '/' });
});

test('the screens of unpaid orders', async ({ visit, scene, customer }) => {
  const { fullName, email, phone, shippingAddress, city, state } = await first(customer, 'orders?paymentStatus=paid');
  const delivery = { fullName, email, phone, shippingAddress, city, state };
  for (const [name, paymentMethod] of Object.entries({
    'order-card': 'creditCard',
    'order-transfer': 'bankTransfer',
  })) {
    const buyer = await scene.customer();
    await buyer.call('POST /api/cart/add', { productId: 1, quantity: 1 });
    const order = await buyer.call('POST /api/orders', { ...delivery, paymentMethod });
    await visit(buyer, { [name]: `/orders/${order.id}` });
  }
});

test('the screens of what went wrong', async ({ visit, scene, admin }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const pay = async (job, by) => (await job.move(by, 'payments', { amount: 100 })).bill.payments.at(-1).id;
  const answer = (by, id, name, body = {}) => by.call(`POST /api/job-payments/${id}/${name}`, body);

  const lower = await scene.book(customer, worker, { accept: { price: 250 } });
  const twice = await scene.book(customer, worker);
  await pay(twice, customer);
  await pay(twice, worker);
  await answer(customer, await pay(twice, worker), 'dispute');
  const dispute = (await admin.call('GET /api/admin/cases')).items.at(-1);
  const givenUp = await scene.book(customer, worker, { workerId: worker.userId, paymentMethod: 'cash' });
  await answer(worker, await pay(givenUp, customer), 'confirm');
  await givenUp.move(worker, 'give-up', { reason: 'ظرف طارئ' });
  const done = await scene.book(customer, worker, { offer: { warrantyDays: 30 } });
  await done.move(customer, 'complete');

  const returned = await scene.order(customer);
  for (const move of ['ship', 'deliver']) await returned.byAdmin(move);
  const { returns } = await customer.call(`POST /api/orders/${returned.id}/returns`, {
    productId: returned.product.id,
    quantity: 2,
    reason: 'faulty',
  });
  await admin.call(`POST /api/admin/returns/${returns[0].id}/accept`, { restock: false });

  await visit(customer, {
    'lower-price': lower.link,
    'same-payment': [twice.link, openSheet(/^(أيوه، حصل|Yes)$/)],
    'deposit-left': givenUp.link,
    'deposit-reminder': '/requests',
    claim: [done.link, openSheet(/اطلب الضمان|Claim the warranty/)],
    'credit-note': `${returned.link}/invoice`,
    'unsaved-draft': [
      '/client-info',
      async (page) => {
        await page.locator('[name=phone]').fill('01111111111');
        await page.reload();
      },
    ],
  });
  await visit(admin, { 'admin-dispute': `/admin/cases/${dispute.id}` });
});

test('the screens of a visit', async ({ visit, scene, customer, admin }) => {
  const [coming, waiting, late] = await Promise.all(
    ['mostafa', 'mariam', 'saber'].map((name) => scene.logIn(`${name}@example.com`)),
  );
  const bookedOf = async (worker) => (await first(worker, 'requests?tab=waitingForExecution')).id;
  const [id, lateId] = [await bookedOf(coming), await bookedOf(late)];

  await visit(customer, {
    visit: `/Offers/${id}`,
    'visit-share': [`/Offers/${id}`, openSheet('Send to whoever is home')],
  });
  await visit(undefined, {
    'visit-at-home': (await customer.call(`GET /api/requests/${id}`)).sharedLink,
    'visit-at-home-ended': '/at-home?ended#0',
  });
  await visit(coming, { 'visit-keypad': [`/Offers/${id}`, openSheet('I have arrived')] });
  await visit(waiting, { 'visit-late': `/Offers/${lateId}` });
  await visit(late, {
    'visit-late-worker': `/Offers/${lateId}`,
    'visit-new-time': [`/Offers/${lateId}`, openSheet('I will be late')],
    'visit-set-off': [`/Offers/${lateId}`, openSheet('I am on the way')],
  });
  await visit(admin, { 'visit-alert': `/admin/visit-alerts/${(await first(admin, 'admin/visit-alerts')).id}` });
});

test("an admin's screens", async ({ visit, admin, worker }) => {
  const mixer = await first(admin, 'products?q=PL-101');
  const queued = async (queue) => `/admin/orders/${(await first(admin, `admin/orders?queue=${queue}`)).id}`;

  await visit(admin, {
    'admin-home': ['/admin', unfold],
    'admin-more': '/admin/more',
    'admin-queue': '/admin/workers',
    'admin-requests': '/admin/requests?show=pending',
    'admin-requests-filtered': '/admin/requests?serviceId=1&sort=startsAt',
    'admin-people': '/admin/people?show=Worker',
    'admin-person': `/admin/people/${worker.userId}`,
    'admin-flag': `/admin/flags/${(await first(admin, 'admin/flags')).id}`,
    'admin-message': `/admin/messages/${(await first(admin, 'admin/contact-messages')).id}`,
    'admin-statement': `/admin/statements/${worker.userId}`,
    'admin-audit': '/admin/audit',
    'admin-district-move': [
      '/admin/districts?q=Dokki',
      async (page) => {
        await openSheet(/Edit/)(page);
        await page.getByLabel('Latitude').fill('31.2');
        await page.getByRole('button', { name: 'Save' }).click();
      },
    ],
    'admin-districts': '/admin/districts',
    'admin-district': ['/admin/districts?q=Rehab', openSheet(/تعديل|Edit/)],
    'admin-services': '/admin/settings/services',
    'admin-pages': '/admin/settings/pages?page=terms',
    'admin-review': `/admin/workers/${(await first(admin, 'admin/workers')).userId}`,
    'admin-case': `/admin/cases/${(await first(admin, 'admin/cases')).id}`,
    'admin-report': `/admin/reports/${(await first(admin, 'admin/chat-reports')).id}`,
    'admin-settings': '/admin/settings',
    'admin-orders': '/admin/orders',
    'admin-transfer': await queued('transfers'),
    'admin-return': await queued('returns'),
    'admin-families': '/admin/families',
    'admin-products': '/admin/products?show=low',
    'admin-product': `/admin/products/${mixer.id}`,
    'admin-import': [
      '/admin/shop',
      async (page) => {
        const buffer = Buffer.from('sku,name,category,price,stock\nPL-101,خلاط,سباكة,500,3\nN-1,كوع,سباكة,1.250,3');
        await page.locator('[type=file]').setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
        await expect(page.getByRole('checkbox')).toBeVisible();
      },
      { reopens: true },
    ],
    'admin-categories': '/admin/shop/categories',
    'admin-synonyms': '/admin/shop/synonyms?q=ش',
    'admin-shop-settings': '/admin/shop/settings',
  });
});

test('the screens of an urgent call', async ({ visit, site, scene, customer, worker, admin }) => {
  const [{ id: districtId }] = await site.call('GET /api/districts?q=Maadi');
  const door = { districtId, address: '9 شارع النصر', paymentMethod: 'cash' };
  const call = async (more) =>
    (await customer.call('POST /api/requests/urgent', { serviceId: 1, ...door, ...more })).id;
  const shows = (text) => (page) => expect(page.getByText(text).first()).toBeVisible();

  // Past all of the demo's visits, so that its workers are free.
  await site.passTo(site.timeIn(20, '12:00'));
  const expired = await call({ description: 'السيفون بيغرّق' });
  await site.pass(25 * MINUTE);
  const untaken = await call({ description: 'ريحة غاز جنب السخان' });
  await site.pass(6 * MINUTE);
  const calling = await call({ description: 'ماسورة ضاربة' });

  await visit(undefined, { 'urgent-guest': '/urgent' });
  await visit(await scene.customer(), { 'urgent-nobody': ['/urgent', shows('Nobody in this trade')] });
  await visit(customer, {
    'urgent-form': ['/urgent', shows(/workers are free/)],
    'urgent-calling': [`/Offers/${calling}`, shows(/workers called/)],
    'urgent-untaken': [`/Offers/${untaken}`, shows(/Earliest free time/)],
    'urgent-expired': [`/Offers/${expired}`, shows(/Call again/)],
    'urgent-ended': ['/requests?status=ended', shows('Ended without a worker')],
  });
  await visit(admin, { 'urgent-admin': [`/Offers/${untaken}`, shows(/Told: [1-9]/)] });

  await worker.call('PUT /api/Account/available', { isAvailableNow: true });
  await customer.call(`POST /api/requests/${untaken}/cancel`, { reason: 'اتحلّت' });
  await site.pass(2 * MINUTE);
  await visit(worker, {
    'urgent-card': ['/', shows('The first yes gets it')],
    'urgent-in-list': [
      '/',
      async (page) => {
        await expect(sheet(page)).toBeVisible();
        await page.keyboard.press('Escape');
      },
    ],
  });
});

test("the menu's screens", async ({ visit, site, admin }) => {
  const smith = await admin.call('POST /api/admin/services', { nameAr: 'حدّاد', nameEn: 'Smith', inspectionFee: 90 });
  const [clean, gas, mixer] = await Promise.all(['ac-clean', 'ac-gas', 'mixer'].map((name) => menuItem(site, name)));
  const results = (page) => expect(page.getByRole('search').getByRole('link').first()).toBeVisible();

  await visit(undefined, {
    menu: '/menu',
    'menu-trade': `/menu/3?items=${clean.id}:2,${gas.id}:1`,
    'menu-too-much': `/menu/3?items=${clean.id}:20`,
    'menu-empty': `/menu/${smith.id}`,
    'menu-search': ['/menu?find=الحنفية بتنقط', results],
    'menu-search-nothing': ['/menu?find=البوتاجاز بايظ', results],
  });
  await admin.call(`PUT /api/admin/menu/${mixer.id + 1}`, { isListed: false });
  await visit(admin, {
    'admin-menu': '/admin/menu',
    'admin-menu-item': `/admin/menu/${mixer.id}`,
    'admin-menu-new': '/admin/menu/new?trade=2',
  });
});

test('the screens of a booking from the menu', async ({ visit, site, scene, customer }) => {
  const [cleaning, valve] = [await menuItem(site, 'ac-clean'), await menuItem(site, 'valve')];
  const [siwa] = await site.call('GET /api/districts?q=Siwa');
  const tarek = await scene.logIn('tarek@example.com');
  const booked = await valve.book(customer, { workerId: tarek.userId, startsAt: site.timeIn(7, '10:00') });
  const lost = await valve.book(customer, { workerId: tarek.userId, startsAt: site.timeIn(8, '10:00') });
  await lost.move(tarek, 'give-up', { reason: 'ظرف' });
  const book = (page) => page.getByRole('button', { name: /^Book/ }).click();

  await visit(undefined, {
    'book-guest': `/book?items=${cleaning.id}:3`,
    'book-nobody': `/book?items=${cleaning.id}:3&districtId=${siwa.id}`,
    'book-last-step': [
      cleaning.page,
      async (page) => {
        await page.getByPlaceholder(/street/i).fill('7 شارع 200');
        await chooseTime(page, 6, '10:00');
        await book(page);
        await page.getByLabel('Your name').fill('منى أحمد');
        await page.getByLabel('Your mobile number').fill('010 0000 4821');
      },
    ],
    'book-last-step-code': [
      cleaning.page,
      async (page) => {
        await book(page);
        await page.getByLabel('Your mobile number').fill('010 0000 4821');
        await page.getByRole('button', { name: 'Send the code' }).click();
        await expect(page.getByRole('button', { name: 'Confirm the booking' })).toBeVisible();
      },
    ],
  });
  await visit(customer, {
    book: [
      `/book?items=${valve.id}:2`,
      async (page) => {
        await chooseTime(page, 6, '4:00');
        await page.getByRole('checkbox').first().check();
      },
    ],
    'book-taken': [
      cleaning.page,
      async (page) => {
        await chooseTime(page, 10, '10:00');
        await cleaning.book(await scene.customer(), { startsAt: site.timeIn(10, '10:00') });
        await book(page);
        await expect(page.getByText('That time is no longer free')).toBeVisible();
      },
    ],
    'book-done': booked.link,
    'book-move': [
      booked.link,
      async (page) => {
        await openSheet('Change the time')(page);
        await chooseTime(sheet(page), 3, '11:00');
      },
    ],
    'book-lost-worker': lost.link,
  });
});
