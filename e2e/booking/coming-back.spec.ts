// Booking a completed job again, a home's log, and reminders.
import { DAY } from '../../src/contract/rules/cairo-time.ts';
import { bookedProject } from '../support/booked-project.ts';
import { checkScreens } from '../support/check-screens.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, loseNextAnswer, sheet, test } from '../support/index.ts';
import { menuItem } from '../support/menu-jobs.ts';

const pin = { lat: 25.7188, long: 32.6573 };
const send = (page) => page.locator('main [type=submit]');
const words = (page) => page.locator('textarea[name=description]');

async function finish(scene, customer, worker, more = {}) {
  const job = await scene.book(customer, worker, more);
  await job.move(customer, 'complete');
  return job;
}

async function sentFrom(page, customer) {
  await expect(page).toHaveURL(/\/Offers\/\d+$/);
  return customer.call(`GET /api/requests/${page.url().split('/').at(-1)}`);
}

/** The demo's customer, with the painted room and the cleaned units. */
async function demoHome(scene) {
  const customer = await scene.logIn('customer@example.com');
  const [{ work: units }] = await customer.call('GET /api/reminders');
  const [home] = await customer.call('GET /api/homes');
  const { items } = await customer.call(`GET /api/homes/${home.key}/log`);
  return { customer, units, log: `/home-log/${home.key}`, room: items[0].job, paint: items[0].products[0] };
}

test('a job from offers goes to the same worker in 2 taps, and a draft of another request is left alone', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const details = { userName: 'أم أحمد', phone: '01233344455', address: '5 شارع المعبد، الدور 2', ...pin };
  const job = await finish(scene, customer, worker, { ...details, accept: { paymentMethod: 'bankTransfer' } });
  await customer.call('POST /api/Account/addresses', { city: 'Luxor', area: 'الكرنك', street: '8 شارع النيل' });
  const page = await device({ as: customer });
  const effort = await countEffort(page);
  const direct = `/add-service-request?workerId=${worker.userId}`;
  await page.goto(direct);
  await words(page).fill('السخان مش شغال');

  await page.goto(job.link);
  Object.assign(effort, { taps: 0, typed: [] });
  await link(page, 'احجز تاني').tap();
  await expect(words(page)).toHaveValue('الحنفية بتنقّط');
  await expect(field(page, 'العنوان بالتفصيل')).toHaveValue('5 شارع المعبد');
  await expect(page.getByRole('main')).toContainText(/سعيد علي.+أم أحمد.+012 3334 4455/);
  await expect(page.getByText(/300 جنيه، بكرة 2:00.+5 شارع المعبد/)).toBeInViewport();
  await send(page).tap();

  expect(await sentFrom(page, customer)).toMatchObject({
    ...details,
    phone: '+201233344455',
    status: 'pending',
    worker: { id: worker.userId },
    paymentMethod: 'bankTransfer',
    price: 300,
  });
  expect(effort).toEqual({ taps: 2, typed: [] });
  await page.goto(direct);
  await expect(words(page)).toHaveValue('السخان مش شغال');
});

test('a stopped project says so in the log, and goes to its painter again as a project in 2 taps', async ({
  device,
  scene,
  site,
}) => {
  const job = await bookedProject(site, scene);
  const { customer, worker } = job;
  await job.finishStage(0);
  await job.finishStage(1);
  for (const side of [customer, worker]) await job.move(side, 'stop');
  const page = await device({ as: customer });
  const effort = await countEffort(page);
  await page.goto(`/home-log/job-${job.id}`);
  await expect(page.getByRole('main')).toContainText(/وقف في النص.+المراحل اللي خلصت: تقشير ومعجون.+دهان الصالة/);
  await expect(page.getByRole('main')).not.toContainText('دهان الأوض');

  await link(page, 'احجز تاني').tap();
  await expect(words(page)).toHaveValue('دهان شقة 3 أوض');
  await send(page).tap();
  expect(await sentFrom(page, customer)).toMatchObject({
    isProject: true,
    isInspection: false,
    project: { floorArea: 120 },
    price: 0,
    worker: { id: worker.userId },
  });
  expect(effort).toEqual({ taps: 2, typed: [] });
});

test('changes that were left are named and can be dropped, and a lost answer makes one request', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await finish(scene, customer, worker, {
    description: 'المشكلة في الصورة',
    price: 100,
    isInspection: true,
  });
  const page = await device({ as: customer });
  await page.goto(`${job.link}/again`);
  await expect(words(page)).toHaveValue(/زي المرة اللي فاتت/);
  await page.reload();
  await words(page).fill('المرة دي الدش');
  await expect(page.getByText('تعديلات عملتها')).toBeHidden();

  await page.reload();
  await expect(words(page)).toHaveValue('المرة دي الدش');
  await button(page, 'رجّع بيانات المرة اللي فاتت').tap();
  await expect(words(page)).toHaveValue(/زي المرة اللي فاتت/);

  await loseNextAnswer(page, '**/api/requests');
  await send(page).tap();
  await expect(link(page, 'شوف الطلب المفتوح')).toBeVisible();
  await send(page).tap();
  await sentFrom(page, customer);
  expect((await customer.call('GET /api/requests')).total).toBe(2);
});

test('with its worker gone, the same request is opened to offers', async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await finish(scene, customer, worker);
  await (await scene.staff('owner')).call(`POST /api/admin/people/${worker.userId}/suspend`, { reason: 'شكاوى' });
  const page = await device({ as: customer });
  await page.goto(`${job.link}/again`);
  await expect(page.getByText('حساب الصنايعي اللي عمل الشغل ده اتقفل')).toBeVisible();
  await send(page).tap();
  expect(await sentFrom(page, customer)).toMatchObject({
    worker: null,
    address: '5 شارع المعبد',
    description: 'الحنفية بتنقّط',
  });

  await test.step('a hidden trade and a job that is not completed each say where to go', async () => {
    await page.goto(`${new URL(page.url()).pathname}/again`);
    await expect(link(page, 'شوف طلباتي')).toBeVisible();
    await (await scene.staff('owner')).call('PUT /api/admin/services/1', { isListed: false });
    await page.goto(`${job.link}/again`);
    await expect(link(page, 'شوف الخدمات')).toBeVisible();
  });
});

test('a job from the menu is booked again in 3 taps, at its own address, with its own worker', async ({
  device,
  scene,
}) => {
  const { customer, units } = await demoHome(scene);
  const page = await device({ as: customer });
  const effort = await countEffort(page);
  await page.goto(`/Offers/${units.requestId}`);
  await link(page, 'احجز تاني').tap();
  await expect(page.getByRole('main')).toContainText(/24 شارع الطيران.+عماد شوقي.+تنضيف تكييف سبليت\s×\s2/);
  await page
    .getByRole('radio', { name: /^\d+:\d\d/ })
    .first()
    .tap();
  await send(page).tap();
  expect(await sentFrom(page, customer)).toMatchObject({
    status: 'waitingForExecution',
    worker: { name: 'عماد شوقي' },
    address: '24 شارع الطيران، الدور 2، فوق الصيدلية',
    items: [{ quantity: 2 }],
  });
  expect(effort).toEqual({ taps: 3, typed: [] });
});

test('an item that has left the menu, and a worker who has, leave other ways to the same job', async ({
  device,
  scene,
  site,
}) => {
  const [customer, admin] = [await scene.customer(), await scene.staff('owner')];
  const worker = await scene.logIn('worker@example.com');
  const [tap, valve] = [await menuItem(site, 'tap'), await menuItem(site, 'valve')];
  const items = [tap, valve].map(({ id }) => ({ menuItemId: id, quantity: 1 }));
  const { startsAt } = (
    await site.call(
      `GET /api/slots?items=${tap.id}:1,${valve.id}:1&${tap.page.split('&')[1]}&date=${site.dayIn(6)}&days=3&workerId=${worker.userId}`,
    )
  )[0];
  const job = await tap.book(customer, { items, startsAt, workerId: worker.userId });
  await job.move(customer, 'complete');
  await admin.call(`PUT /api/admin/menu/${valve.id}`, { isListed: false });
  await worker.call('PUT /api/Account/hours', { takesMenuJobs: false });
  await checkScreens(device, customer, {
    'again-changed': [`${job.link}/again`, (page) => expect(send(page)).toBeVisible()],
  });

  const page = await device({ as: customer });
  await page.goto(`${job.link}/again`);
  await expect(page.getByText(`ما بقاش في القايمة: ${valve.name}`)).toBeVisible();
  await expect(page.getByRole('radio', { name: /أحسن صنايعي فاضي/ })).toBeChecked();
  await page.getByRole('link', { name: /^ابعت طلب لـ/ }).tap();
  await expect(words(page)).toHaveValue(`${tap.name}، ${valve.name}`);
  await send(page).tap();
  expect(await sentFrom(page, customer)).toMatchObject({
    worker: { id: worker.userId },
    price: tap.price + valve.price,
  });
});

test('the log says which paint was used and who did the work, and claims and reorders in one tap', async ({
  device,
  scene,
}) => {
  const { customer, paint } = await demoHome(scene);
  const admin = await scene.staff('owner');
  await admin.call(`PUT /api/admin/products/${paint.productId}`, { costPrice: 400 });
  const page = await device({ as: customer });
  await page.goto('/addresses');
  await link(page, 'سجل البيت').first().tap();
  const entry = page.getByRole('listitem').filter({ hasText: 'دهان أوضة النوم' });
  await expect(entry).toContainText(/وليد زكي.+في الضمان لحد.+درجة 204.+بقى 400 جنيه، كان 365 جنيه/s);

  await button(entry, 'طالب بالضمان').tap();
  await sheet(page).locator('[type=submit]').tap();
  await expect(entry).toContainText('مطالبتك بالضمان بتتراجع');

  // An order for another home was begun, and left.
  const elsewhere = { districtId: '', state: 'Luxor', city: 'الكرنك', shippingAddress: '5 شارع المعبد' };
  await page.evaluate((draft) => localStorage.setItem('taamol_draft:checkout', draft), JSON.stringify(elsewhere));
  await button(entry, 'اطلب الخامات تاني').tap();
  await expect(page).toHaveURL('/cart');
  const [{ address }] = await customer.call('GET /api/homes');
  await expect(page.getByRole('radio', { name: address.street })).toBeChecked();
  await expect(page.getByText('1 جالون درجة 310 ورا السرير')).toBeVisible();
  expect(await customer.call('GET /api/cart')).toContainEqual(
    expect.objectContaining({ quantity: 4, note: paint.note }),
  );
});

test('a place that is not saved is joined to an address, split off again, and saved', async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await finish(scene, customer, worker, { address: 'بيت المعبد' });
  await customer.call('POST /api/Account/addresses', { city: 'Luxor', area: 'الكرنك', street: '5 شارع المعبد' });
  const page = await device({ as: customer });
  await page.goto(job.link);
  await link(page, 'سجل البيت').tap();
  await button(page, 'ضمّه لعنوان محفوظ').tap();
  await sheet(page)
    .getByRole('button', { name: /5 شارع المعبد/ })
    .tap();
  await button(page, 'ده بيت تاني').tap();
  await button(page, 'احفظ العنوان').tap();
  await expect(button(page, 'احفظ العنوان')).toBeHidden();
  expect(await customer.call('GET /api/homes')).toMatchObject([
    { address: { street: 'بيت المعبد' }, addressId: expect.any(Number), jobCount: 1 },
    { jobCount: 0 },
  ]);
});

test('a reminder is set by taps, opens the filled request when it is due, and is stopped on another device', async ({
  device,
  scene,
  site,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await finish(scene, customer, worker);
  const page = await device({ as: customer });
  await page.goto(job.link);
  await button(page, 'فكّرني').tap();
  await sheet(page).getByRole('radio', { name: 'كل شهر', exact: true }).tap();
  await button(sheet(page), 'احفظ التذكير').tap();
  await expect(button(page, 'كل شهر')).toBeVisible();
  await page.close();

  await site.pass(32 * DAY);
  const later = await device({ as: await scene.logIn(customer.email) });
  await later.goto('/notifications');
  await later.getByRole('link', { name: /جه ميعاد/ }).tap();
  await expect(words(later)).toHaveValue('الحنفية بتنقّط');

  await later.goto('/client-info');
  await link(later, 'تذكيراتي').tap();
  await button(later, 'غيّر أو وقّف').tap();
  await button(sheet(later), 'وقّف التذكير').tap();
  await expect(later.getByText('لسه مفيش تذكيرات')).toBeVisible();
});

test('the screens', async ({ device, scene }) => {
  const { customer, units, room, log } = await demoHome(scene);
  const homes = await customer.call('GET /api/homes');
  const isFilled = (page) => expect(send(page)).toBeVisible();
  await checkScreens(device, customer, {
    homes: '/home-log',
    'home-log': log,
    'home-log-unsaved': `/home-log/${homes.at(-1).key}`,
    'job-next-time': `/Offers/${room.requestId}`,
    'again-request': [`/Offers/${room.requestId}/again`, isFilled],
    'again-booking': [`/Offers/${units.requestId}/again`, isFilled],
    reminders: '/reminders',
    'reminder-sheet': ['/reminders', (page) => page.getByRole('button', { name: 'Change or stop' }).click()],
    'addresses-with-logs': '/addresses',
  });
});
