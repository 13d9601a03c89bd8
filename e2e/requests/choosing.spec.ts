// The customer's side of an open project, and how offers fit a phone.
import { checkScreens } from '../support/check-screens.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, password, pickDistrict, sheet, test } from '../support/index.ts';

const names = ['محمود السيد', 'طارق عادل', 'عبد الرحمن الشرقاوي', 'حسن فتحي'];
const rooms = [
  { kind: 'living', length: 7, width: 5, height: 3, doors: 2, windows: 2 },
  { kind: 'bedroom', length: 4, width: 3.5, height: 3, doors: 1, windows: 1 },
  { kind: 'bedroom', length: 3.75, width: 3.25, height: 2.8, doors: 1, windows: 1 },
];
const line = (title, quantity, unitPrice, unit = 'م²') => ({ title, quantity, unit, unitPrice });
const topSheet = (page) => sheet(page).last();
const comparison = (page) => page.getByRole('table', { name: /side by side|مقارنة/ });
/** The cells under a row's name. */
const cellsOf = (page, name) =>
  comparison(page)
    .locator('tbody')
    .filter({ has: page.getByText(name, { exact: true }) })
    .locator('td');

async function newProduct(scene, nameAr, costPrice) {
  const admin = await scene.logIn('admin@example.com');
  return admin.call('POST /api/admin/products', { nameAr, categoryId: 1, costPrice, availableQuantity: 100 });
}

/** A flat to paint, with no budget, and some painters. */
async function openProject(site, scene, painterCount, owner?) {
  const customer = owner ?? (await scene.customer());
  const painters = [];
  for (const displayName of names.slice(0, painterCount))
    painters.push(await scene.worker({ displayName, serviceName: 'Painter' }));
  const { id } = await scene.request(customer, {
    serviceName: 'Painter',
    description: 'دهان الشقة كلها بالسقف',
    isProject: true,
    price: undefined,
    serviceDate: site.dayIn(7),
    floorArea: 120,
    rooms,
  });
  const offer = (by, body) => by.call(`POST /api/requests/${id}/offers`, body);
  const offerToInspect = (by, price = 100, preferredTime = '10:00') =>
    offer(by, { isInspection: true, price, serviceDate: site.dayIn(2), preferredTime });

  /** In two equal stages, of `days` each. */
  function quote(by, items, { startsIn = 7, days = 3, ...more } = {}) {
    const amount = items.reduce((sum, { quantity, unitPrice }) => sum + quantity * unitPrice, 0) / 2;
    const stages = ['المعجون والصنفرة', 'الدهان والتسليم'].map((title, index) => ({
      title,
      amount,
      from: site.dayIn(startsIn + index * days),
      to: site.dayIn(startsIn + (index + 1) * days - 1),
    }));
    return offer(by, { items, stages, ...more });
  }

  return {
    id,
    path: `/Offers/${id}`,
    customer,
    painters,
    offerToInspect,
    quote,
    view: () => customer.call(`GET /api/requests/${id}`),
    bookInspection: async (...terms) => {
      const { id: offerId, price } = await offerToInspect(...terms);
      await customer.call(`POST /api/offers/${offerId}/accept`, { price, paymentMethod: 'cash' });
    },
  };
}

/** The first two painters are booked to inspect, and three have quoted: 9,600, 12,900 with paint, and 14,400. */
async function quotedProject(site, scene) {
  const project = await openProject(site, scene, 4);
  const [first, second, third] = project.painters;
  await project.bookInspection(first);
  await project.bookInspection(second, 150, '14:00');
  const paint = await newProduct(scene, 'دهان بلاستيك أبيض 9 لتر', 900);
  const deduction = line('خصم المعاينة', 1, -100, '');
  await project.quote(
    first,
    [line('معجون سكينتين', 240, 20), line('دهان الحيطان', 240, 25), line('دهان الأسقف', 110, 20), deduction],
    { warrantyDays: 365, exclusions: ['نقل العفش'], materials: [{ productId: paint.id, quantity: 4 }] },
  );
  await project.quote(second, [line('دهان حيطان', 240, 22), line('معجون سكينتين', 240, 18)], {
    startsIn: 4,
    days: 2,
    exclusions: ['الأسقف', 'الأبواب والشبابيك'],
  });
  await project.quote(
    third,
    [line('معجون سكينتين', 240, 20), line('دهان الحيطان', 240, 28), line('دهان الاسقف', 120, 24)],
    { days: 5, warrantyDays: 180, message: 'السعر شامل تغطية الأرضيات.' },
  );
  return project;
}

test('a customer posts a project by taps, keeps its draft, and edits it', async ({ site, device, scene }) => {
  const [customer, painter] = [await scene.customer(), await scene.worker({ serviceName: 'Painter' })];
  const page = await device({ as: customer, lang: 'en' });
  const effort = await countEffort(page);
  const room = (name) => page.getByRole('group', { name, exact: true });

  await page.goto('/');
  await page.getByRole('link', { name: 'Have a big job?' }).click();
  await expect(page.getByRole('checkbox', { name: 'This is a big job' })).toBeChecked();
  await page.getByRole('radio', { name: 'Painter' }).check();
  await page.getByRole('checkbox', { name: 'Paint the flat' }).check();
  for (const kind of ['Living room', 'Bedroom', 'Bedroom']) await button(page, `Add: ${kind}`).click();
  await expect(field(room('Bedroom 2'), 'Width')).toHaveValue('3.5');
  expect(effort).toEqual({ taps: 6, typed: [] });

  await test.step('bad sizes are pointed out, and the draft survives a reload', async () => {
    await page.getByLabel('Floor area').fill('big');
    await field(room('Bedroom 1'), 'Length').fill('');
    await field(room('Bedroom 2'), 'Length').fill('٤٢٥');
    await button(page, 'Send the request').click();
    await expect(page.getByText('Enter the area as a number')).toBeVisible();
    await expect(room('Bedroom 1')).toContainText('Complete the length');
    await page.reload();
    await expect(room('Bedroom 2')).toContainText('read as centimetres, so 4.25 m');
    await page.getByLabel('Floor area').fill('١٢٠ متر');
    await button(page, 'Remove: Bedroom 1').click();
    await button(page, 'Send the request').click();
  });

  const details = page.getByRole('region').filter({ hasText: 'Floor area: 120 m²' });
  await expect(details).toContainText(/Open for quotes until.*Bedroom.*4.25 × 3.5.*No budget set/);
  const [posted] = (await customer.call('GET /api/requests')).items;
  expect(posted).toMatchObject({
    description: 'Paint the flat',
    price: 0,
    isInspection: false,
    serviceDate: site.dayIn(7),
    project: { floorArea: 120, rooms: [{ kind: 'living' }, { kind: 'bedroom', length: 4.25 }] },
  });

  await test.step('a budget leaves a quote standing, and a new size sets it aside', async () => {
    await painter.call(`POST /api/requests/${posted.id}/offers`, { items: [line('دهان', 100, 50)] });
    await page.goto(`/add-service-request?edit=${posted.id}`);
    await expect(page.getByText('are set aside until their workers renew them')).toBeVisible();
    await field(page, 'Your budget for labour').fill('9000');
    await button(page, 'Save the changes').click();
    await expect(details).toContainText('9,000');
    await expect(cellsOf(page, 'Length, from first day to last')).toHaveText(['One visit']);

    await link(page, 'Edit the request').click();
    await field(page, 'Your budget for labour').fill('');
    await button(page, 'Add: Kitchen').click();
    await page.reload();
    await button(page, 'Restore').click();
    await button(page, 'Save the changes').click();
    await expect(page.getByText('waiting for their workers to renew them')).toBeVisible();
    await expect(details).toContainText(/Kitchen.*No budget set/);
  });

  await page.goto('/requests');
  const card = page.getByRole('listitem').filter({ hasText: 'Paint the flat' });
  await expect(card).toContainText(/No budget set.*Wished-for start.*Project/);
});

test('a project can go to one worker, and a big job can become a repair again', async ({ device, scene }) => {
  const [customer, painter] = [await scene.customer(), await scene.worker({ serviceName: 'Painter' })];
  const page = await device({ as: customer, lang: 'en' });
  const latest = async () => (await customer.call('GET /api/requests')).items[0];
  const bigJob = page.getByRole('checkbox', { name: 'This is a big job' });

  await page.goto(`/add-service-request?workerId=${painter.userId}`);
  await bigJob.check();
  await expect(page.getByText('Nothing is booked until you accept')).toBeVisible();
  await field(page, 'Street address').fill('5 شارع المعبد');
  await page.getByRole('checkbox', { name: 'Paint the flat' }).check();
  await button(page, 'Send the request').click();
  await expect(page.getByText('No measurements given')).toBeVisible();
  expect(await latest()).toMatchObject({ isProject: true, workerId: painter.userId });

  await page.goto('/add-service-request?project=1&service=painter');
  await page.getByLabel('Floor area').fill('big');
  await bigJob.uncheck();
  await page.getByRole('checkbox', { name: 'Paint a room' }).check();
  await button(page, 'Send the request').click();
  await expect(page.getByRole('heading', { name: 'Your offers' })).toBeVisible();
  expect(await latest()).toMatchObject({ isProject: false, isInspection: true });
});

test("a guest's project waits for the login, and is then sent", async ({ device, scene }) => {
  const { email } = await scene.customer();
  const page = await device();
  await page.goto('/add-service-request?project=1&service=painter');
  await page.getByRole('checkbox', { name: 'دهان الشقة' }).check();
  await button(page, 'ضيف صالة').click();
  await pickDistrict(page, 'الحي أو المدينة', 'مدينة نصر');
  await button(page, 'ابعت الطلب').click();
  await expect(page.getByText(/مشروع، يبدأ/)).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('جنيه');
  await page.goto(`/auth/client/services${new URL(page.url()).search}&by=email`);
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'كلمة المرور').fill(password);
  await button(page, 'ادخل').click();
  await expect(page.getByRole('heading', { name: 'مشروعك' })).toBeVisible();
  await expect(page.getByRole('listitem').filter({ hasText: 'صالة' })).toContainText('6 × 4');
});

test('a customer invites a painter, books three inspections, and makes room for a fourth', async ({
  site,
  device,
  scene,
}) => {
  const { id, path, customer, painters, offerToInspect, bookInspection, view } = await openProject(site, scene, 4);
  const page = await device({ as: customer, lang: 'en' });

  await page.goto(path);
  await page.getByRole('link', { name: 'See the workers and their work' }).click();
  await button(page, 'Invite محمود to your project').click();
  await expect(page.getByText('محمود is invited')).toBeVisible();
  expect((await view()).invitedWorkerIds).toEqual([painters[0].userId]);

  await bookInspection(painters[1]);
  await bookInspection(painters[2]);
  await offerToInspect(painters[0], 120, '09:00');
  await offerToInspect(painters[3]);
  await page.goto(path);
  await expect(page.getByText('1 more can be booked')).toBeVisible();
  await button(page, 'Book inspection').first().click();
  await expect(sheet(page)).toContainText(/Inspection fee\s*120.*9:00.*the project stays open.*It is the last/);
  await expect(field(sheet(page), 'Price')).toBeHidden();
  await button(page, 'Confirm the inspection').click();
  await expect(page.getByText('A project can have 3 inspections at most')).toBeVisible();
  await expect(button(page, 'Book inspection')).toBeHidden();

  const { requestId } = (await view()).inspections.at(-1);
  await page.getByRole('link', { name: /محمود السيد Booked/ }).click();
  const back = page.getByRole('link', { name: `This is an inspection for project ${id}` });
  await expect(back).toContainText("Quotes arrive on the project's page");
  await painters[0].call(`POST /api/requests/${requestId}/give-up`, { reason: 'ظرف' });
  await page.reload();
  await expect(back).toContainText('another inspection can be booked');
  await back.click();
  await expect(button(page, 'Book inspection')).toBeVisible();
});

test('three quotes compare on a phone, and one is accepted whole', async ({ site, device, scene }) => {
  const { path, customer, painters, quote, view } = await quotedProject(site, scene);
  const page = await device({ as: customer, lang: 'en' });
  await page.goto(path);

  await expect(cellsOf(page, 'Labour')).toHaveText(['9,600', '14,400', '12,900']);
  await expect(cellsOf(page, 'Length, from first day to last')).toHaveText(['4 days', '10 days', '6 days']);
  await expect(cellsOf(page, 'دهان حيطان')).toHaveText([/^5,280/, /^6,720/, /^6,000/]);
  await expect(cellsOf(page, 'دهان الاسقف')).toHaveText(['Not listed', /^2,880/, /^2,200/]);
  for (const cell of await cellsOf(page, 'Total').all()) await expect(cell).toBeInViewport({ ratio: 1 });

  await test.step('a fourth takes the place of the one that was chosen first', async () => {
    await quote(painters[3], [line('دهان الشقة', 1, 20_000, 'مقطوعية')]);
    await page.reload();
    await page.getByRole('checkbox', { name: names[3] }).click();
    await expect(cellsOf(page, 'Labour')).toHaveText(['9,600', '14,400', '20,000']);
    await page.getByRole('checkbox', { name: names[0] }).click();
    await expect(cellsOf(page, 'Labour')).toHaveText(['9,600', '12,900', '20,000']);
  });

  await button(page, `Open ${names[0]}'s quote`).click();
  await expect(sheet(page)).toContainText(/240 م² × 25.*خصم المعاينة\s*−100.*6,450.*نقل العفش.*365 days/);
  await expect(button(sheet(page), 'Send a message')).toBeVisible();
  await sheet(page).getByRole('checkbox').uncheck();
  await button(page, 'Accept quote').click();
  await expect(topSheet(page)).toContainText("Accepting books the worker's working days");
  await expect(topSheet(page)).toContainText(/محمود السيد.'s inspection \(.+?\) stays/);
  await expect(topSheet(page)).toContainText(/طارق عادل.'s inspection \(.+?\) is called off/);
  await expect(field(topSheet(page), 'Price')).toBeHidden();

  await test.step('a quote that has changed meanwhile must be confirmed again', async () => {
    await quote(painters[0], [line('دهان الحيطان', 240, 50)]);
    await button(page, 'Confirm the booking').click();
    await expect(topSheet(page).getByRole('alert')).toContainText(/12,000 EGP. The lines have changed/);
    await button(page, 'Confirm the booking').click();
    await expect(sheet(page)).toHaveCount(0);
  });
  expect(await view()).toMatchObject({
    status: 'waitingForExecution',
    price: 12_000,
    inspections: [{ workerName: names[0] }],
  });
  await expect(page.getByRole('link', { name: /محمود السيد Booked/ })).toBeVisible();
});

test('a quote that has lost its days says why, and leads to the chat', async ({ site, device, scene }) => {
  const { path, customer, painters, quote } = await openProject(site, scene, 2);
  await quote(painters[0], [line('دهان', 100, 50)], { startsIn: 1 });
  await quote(painters[1], [line('دهان', 100, 60)]);
  const other = await openProject(site, scene, 0);
  const rival = await other.quote(painters[1], [line('دهان', 100, 60)]);
  await other.customer.call(`POST /api/offers/${rival.id}/accept`, { price: rival.price, paymentMethod: 'cash' });
  await site.passTo(site.timeIn(2, '10:00'));

  const page = await device({ as: customer, lang: 'en' });
  for (const [name, why] of [
    [names[0], /Its first day, .+, has passed/],
    [names[1], 'booked for other work on its days'],
  ]) {
    await page.goto(path);
    await button(page, `Open ${name}'s quote`).click();
    await expect(sheet(page)).toContainText(why);
    await expect(button(page, 'Accept quote')).toBeHidden();
  }
  await button(sheet(page), 'Send a message').click();
  await expect(page.getByRole('region', { name: 'Work between you' })).toContainText('needs another time');
});

test('three ordinary offers share a screen, and one with lines is accepted whole', async ({ device, scene }) => {
  const customer = await scene.customer();
  const { id } = await scene.request(customer);
  const tap = await newProduct(scene, 'خلاط مطبخ', 420);
  const materials = [{ productId: tap.id, quantity: 1 }];
  const offers = [
    { price: 250, materials, warrantyDays: 30 },
    { price: 280, materials },
    { items: [line('فك الخلاط القديم', 1, 300, ''), line('تغيير وصلة', 2, 250, 'قطعة')], warrantyDays: 90 },
  ];
  for (const [index, offer] of offers.entries()) {
    const worker = await scene.worker({ displayName: names[index] });
    await worker.call(`POST /api/requests/${id}/offers`, { message: 'أقدر أجيلك في الميعاد ومعايا العِدّة', ...offer });
  }
  const path = `/Offers/${id}?sort=byTotal`;
  const unfold = (page) => page.getByRole('listitem').locator('summary').first().click();
  await checkScreens(device, customer, { 'offers-folded': path, 'offers-unfolded': [path, unfold] });

  const page = await device({ as: customer });
  await page.goto(path);
  const accepts = button(page, 'اقبل العرض');
  await expect(accepts).toHaveCount(3);
  for (const accept of await accepts.all()) await expect(accept).toBeInViewport({ ratio: 1 });

  await accepts.last().click();
  await expect(sheet(page)).toContainText('بيتقبل كله');
  await expect(field(sheet(page), 'السعر')).toBeHidden();
  await button(page, 'أكّد الحجز').click();
  await expect(sheet(page)).toBeHidden();
  expect(await customer.call(`GET /api/requests/${id}`)).toMatchObject({ price: 800, priceConfirmed: true });
});

test('a clerk books an inspection and accepts a quote by phone', async ({ site, device, scene }) => {
  const { token } = await scene.phoneCustomer('01055501234');
  const caller = { call: (route, body) => site.call(route, body, token) };
  const { id, painters, offerToInspect, quote, view } = await openProject(site, scene, 2, caller);
  await offerToInspect(painters[0]);
  await quote(painters[1], [line('دهان', 100, 60)]);
  const page = await device({ as: await scene.logIn('admin@example.com'), lang: 'en', width: 1280 });
  await page.goto(`/admin/requests/${id}`);
  await expect(page.getByText('No budget set')).toBeVisible();
  await expect(cellsOf(page, 'Total')).toHaveText(['6,000']);

  for (const [title, words] of [
    [`${names[0]}'s offer to inspect`, 'This books only an inspection'],
    [`${names[1]}'s quote`, /is called off.*accepted whole/],
  ]) {
    await button(page.getByRole('group', { name: title }), 'The customer accepts').click();
    await expect(sheet(page)).toContainText(words);
    await expect(sheet(page)).toContainText('The customer set no budget');
    await expect(sheet(page)).not.toContainText(/\b0 EGP/);
    await sheet(page).getByRole('checkbox').check();
    await button(page, 'Record the yes').click();
    await expect(page.getByRole('group', { name: title })).toBeHidden();
  }
  expect(await view()).toMatchObject({ status: 'waitingForExecution', price: 6000, inspections: [] });
});

test('the screens of an open project', async ({ site, device, scene }) => {
  test.slow();
  const { id, path, customer, painters, offerToInspect, view } = await quotedProject(site, scene);
  await offerToInspect(painters[3]);
  const fresh = await scene.request(customer, { serviceName: 'Builder', isProject: true, price: undefined });
  const stranger = await scene.worker({ serviceName: 'Painter' });
  const press =
    (...labels) =>
    async (page) => {
      for (const label of labels) await button(page, label).click();
    };
  const openQuote = `Open ${names[0]}'s quote`;

  await checkScreens(device, customer, {
    'project-form': ['/add-service-request?project=1&service=painter', press('Add: Living room', 'Add: Bedroom')],
    'project-way-in': '/menu/1',
    'project-new': `/Offers/${fresh.id}`,
    'project-quotes': path,
    'project-quote': [path, press(openQuote)],
    'project-accept': [path, press(openQuote, 'Accept quote')],
    'project-book-inspection': [path, press('Book inspection')],
    'project-inspection': `/Offers/${(await view()).inspections[0].requestId}`,
    'project-invite': `/workers/${stranger.userId}`,
  });
  await checkScreens(device, await scene.logIn('admin@example.com'), { 'project-console': `/admin/requests/${id}` });
});
