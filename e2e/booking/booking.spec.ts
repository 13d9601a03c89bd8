// Booking a job from the menu, and what may happen to it afterwards.
import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, loseNextAnswer, password, sheet, test } from '../support/index.ts';
import { chooseTime, menuItem } from '../support/menu-jobs.ts';
import { proveNumber, typeCode } from '../support/numbers.ts';
import { passToMonday } from '../support/pass-to-monday.ts';

const NUMBER = '01155500011';
const DAYS_TO_FRIDAY = 4;

const bookButton = (page) => page.getByRole('button', { name: /^احجز/ });
const requestOn = async (page, site) => {
  await expect(page).toHaveURL(/\/Offers\/\d+/);
  const { token } = JSON.parse(await page.evaluate(() => localStorage.userData));
  return site.call(`GET /api/requests/${page.url().split('/').at(-1)}`, undefined, token);
};

async function chooseThreeUnits(page) {
  await page.goto('/');
  await page.getByRole('link', { name: /^تنضيف تكييف سبليت 250/ }).tap();
  const more = page.getByRole('group', { name: 'تنضيف تكييف سبليت' }).getByRole('button').first();
  await more.tap();
  await more.tap();
  await link(page, 'اختار الميعاد').tap();
}

async function expectThreeUnitsOnFriday(page, site) {
  const request = await requestOn(page, site);
  expect(request).toMatchObject({
    status: 'waitingForExecution',
    price: 750,
    startsAt: site.timeIn(DAYS_TO_FRIDAY, '10:00'),
  });
  await expect(page.getByText(request.worker.name).first()).toBeVisible();
  await expect(page.getByText('تنضيف تكييف سبليت × 3')).toBeVisible();
}

/** A guest fills in the booking page, and goes on to the last step. */
async function reachLastStep(page, item) {
  await page.goto(item.page);
  await field(page, 'العنوان بالتفصيل').fill('7 شارع 200');
  await chooseTime(page, 6, '10:00');
  await bookButton(page).tap();
  await expect(page.getByText(/الميعاد محفوظ ليك [45]:/)).toBeVisible();
}

test('a first-time guest books three units for Friday at 10 in 11 taps and 4 typed fields', async ({
  device,
  site,
}) => {
  await passToMonday(site);
  const page = await device();
  const effort = await countEffort(page);
  await chooseThreeUnits(page);
  await page.getByRole('button', { name: 'الحي أو المدينة' }).tap();
  await button(sheet(page), 'القاهرة').tap();
  await button(sheet(page), 'المعادي القاهرة').tap();
  await field(page, 'العنوان بالتفصيل').fill('7 شارع 200');
  await chooseTime(page, DAYS_TO_FRIDAY, '10:00');
  await bookButton(page).tap();
  await field(page, 'اسمك').fill('هالة سعد');
  await proveNumber(page, site, NUMBER);

  await expectThreeUnitsOnFriday(page, site);
  expect(effort.taps).toBe(11);
  expect(effort.typed).toEqual(['العنوان بالتفصيل', 'اسمك', 'رقم موبايلك', 'الكود']);
});

test('a returning customer does it in 7 taps, and types nothing', async ({ device, scene, site }) => {
  await passToMonday(site);
  const page = await device({ as: await scene.logIn('customer@example.com') });
  const effort = await countEffort(page);
  await chooseThreeUnits(page);
  await expect(page.getByText('15 شارع 9')).toBeVisible();
  await chooseTime(page, DAYS_TO_FRIDAY, '10:00');
  await bookButton(page).tap();

  await expectThreeUnitsOnFriday(page, site);
  expect(effort.taps).toBe(7);
  expect(effort.typed).toEqual([]);
});

test("a guest's time stays held through Back and a reload, and a second tab books nothing more", async ({
  device,
  scene,
  site,
}) => {
  const [page, item] = [await device(), await menuItem(site, 'ac-clean')];
  await reachLastStep(page, item);
  await expect(item.book(await scene.customer())).rejects.toThrow('الميعاد ده مش فاضي');

  await page.goBack();
  await page.reload();
  await expect(page.getByText('7 شارع 200')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^10:00/ })).toBeChecked();
  const secondTab = await page.context().newPage();
  await secondTab.goto(page.url());
  await expect(bookButton(secondTab)).toBeVisible();
  await bookButton(page).tap();
  await field(page, 'اسمك').fill('هالة سعد');
  await field(page, 'رقم موبايلك').fill(NUMBER);
  await button(page, 'ابعت الكود').tap();
  await expect(field(page, 'الكود')).toBeVisible();
  await page.reload();
  await typeCode(page, site, NUMBER);

  expect(await requestOn(page, site)).toMatchObject({ userName: 'هالة سعد', address: '7 شارع 200' });
  await expect(secondTab).not.toHaveURL(/\/book/);
  await expect(secondTab.getByRole('link', { name: 'تنضيف تكييف سبليت' })).toHaveCount(1);
});

test('a guest whose hold has lapsed and whose time has gone takes the next one in two taps', async ({
  device,
  scene,
  site,
}) => {
  const [page, item] = [await device(), await menuItem(site, 'ac-clean')];
  await reachLastStep(page, item);
  await site.pass(6 * MINUTE);
  await item.book(await scene.customer());
  await page.reload();
  await expect(page.getByText('الميعاد مش محفوظ دلوقتي')).toBeVisible();
  await field(page, 'اسمك').fill('هالة سعد');
  await proveNumber(page, site, NUMBER);

  const taken = page.getByRole('alert').filter({ hasText: 'الميعاد ده ما بقاش فاضي' });
  await taken.getByRole('button').first().tap();
  await bookButton(page).tap();
  const { startsAt, address } = await requestOn(page, site);
  expect([startsAt > site.timeIn(6, '10:30'), address]).toEqual([true, '7 شارع 200']);
});

test('without a phone provider a guest logs in by email, and a price that rose meanwhile needs another yes', async ({
  device,
  scene,
  site,
}) => {
  const [page, item, admin] = [
    await device(),
    await menuItem(site, 'ac-clean'),
    await scene.logIn('admin@example.com'),
  ];
  const { email } = await scene.customer();
  // The demo always has its stand-ins.
  await page.route('**/api/site', async (route) => {
    const answer = await (await route.fetch()).json();
    await route.fulfill({ json: { ...answer, data: { ...answer.data, phoneChannels: [] } } });
  });
  await reachLastStep(page, item);
  await admin.call(`PUT /api/admin/menu/${item.id}`, { price: 300 });
  await page.getByRole('radio', { name: /دخول/ }).tap();
  await expect(link(page, 'نسيت كلمة المرور؟')).toBeVisible();
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'كلمة المرور').fill(password);
  await field(page, 'كلمة المرور').press('Enter');

  await expect(page.getByText('السعر كان 250 جنيه وبقى 300 جنيه')).toBeVisible();
  await bookButton(page).tap();
  expect(await requestOn(page, site)).toMatchObject({ price: 300, startsAt: site.timeIn(6, '10:00') });
});

test("a number that turns out to be a worker's leaves the booking ready for another", async ({ device, site }) => {
  const [page, item] = [await device(), await menuItem(site, 'ac-clean')];
  const { challenge } = await site.call('POST /api/Account/phone/start', { phone: NUMBER });
  const details = { displayName: 'سعيد', role: 'Worker', serviceName: 'Plumber', experience: 3, districtId: 1 };
  await site.call('POST /api/Account/phone/verify', { challenge, otp: await site.phoneCodeFor(NUMBER), ...details });
  await site.pass(2 * MINUTE);
  await reachLastStep(page, item);
  await proveNumber(page, site, NUMBER);

  await button(page, 'اخرج وابعته بحساب تاني').tap();
  await expect(page.getByText('7 شارع 200')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^10:00/ })).toBeChecked();
});

test('with nobody in reach, or an item that has been hidden, the page leads on', async ({ device, scene, site }) => {
  const [page, item] = [await device(), await menuItem(site, 'ac-clean')];
  const [siwa] = await site.call('GET /api/districts?q=Siwa');
  await page.goto(`/book?items=${item.id}:1&districtId=${siwa.id}`);
  await expect(page.getByText('مفيش صنايعي فاضي للشغلانة دي عندك')).toBeVisible();
  await link(page, 'اطلب عروض').tap();
  await expect(page.getByRole('button', { name: 'الحي أو المدينة' })).toContainText('سيوة');
  await expect(page.locator('textarea[name=description]')).toHaveValue(item.name);

  await (await scene.logIn('admin@example.com')).call(`PUT /api/admin/menu/${item.id}`, { isListed: false });
  await page.goto(item.page);
  await link(page, 'شوف الشغلانات والأسعار').tap();
  await expect(page).toHaveURL(/\/menu/);
});

test('a worker is booked from the profile, with a part; the job is moved; and a replacement waits for a yes', async ({
  device,
  scene,
  site,
}) => {
  const [customer, tarek] = [await scene.logIn('customer@example.com'), await scene.logIn('tarek@example.com')];
  const [page, item] = [await device({ as: customer }), await menuItem(site, 'valve')];
  await page.goto(`/workers/${tarek.userId}`);
  await page.getByRole('link', { name: /بسعر ثابت/ }).tap();
  await page.getByRole('button', { name: item.name }).tap();
  await link(page, 'اختار الميعاد').tap();
  await chooseTime(page, 6, '10:00');
  await page
    .getByRole('group', { name: /المتجر/ })
    .getByRole('checkbox')
    .first()
    .check();
  // The first try takes the worker's time and loses its answer. The page then reads the free times again.
  await loseNextAnswer(page, '**/api/bookings');
  await bookButton(page).tap();
  await expect(page.getByRole('radio', { name: /^10:30\sص/ })).toHaveCount(0);
  await expect(page.getByText('الميعاد ده ما بقاش فاضي')).toHaveCount(0);
  await bookButton(page).tap();
  const booked = await requestOn(page, site);
  expect(booked).toMatchObject({
    workerId: tarek.userId,
    startsAt: site.timeIn(6, '10:00'),
    orderId: expect.any(Number),
  });

  await button(page, 'غيّر الميعاد').tap();
  await expect(sheet(page).getByRole('group', { name: 'اليوم' }).getByRole('radio').nth(6)).toBeChecked();
  await chooseTime(sheet(page), 7, '11:00');
  await sheet(page).getByRole('button', { name: /^خليه/ }).tap();
  await expect(sheet(page)).toHaveCount(0);
  expect(await requestOn(page, site)).toMatchObject({ workerId: tarek.userId, startsAt: site.timeIn(7, '11:00') });

  await tarek.call(`POST /api/requests/${booked.id}/give-up`, { reason: 'ظرف' });
  await expect(page.getByText('مش هييجي حد غير لما تأكّد')).toBeVisible();
  await expect(page.getByRole('link', { name: /عدّل/ })).toHaveCount(0);
  await page.getByRole('button', { name: /^احجز .*11:00/ }).tap();
  await expect(page.getByText('كود الباب').first()).toBeVisible();
  const again = await requestOn(page, site);
  expect(again).toMatchObject({ price: booked.price, startsAt: site.timeIn(7, '11:00'), orderId: booked.orderId });
  expect(again.workerId).not.toBe(tarek.userId);
});
