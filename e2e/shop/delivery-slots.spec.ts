import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, password, pickDistrict, sheet, tableRow, test } from '../support/index.ts';
import { chooseTime, menuItem } from '../support/menu-jobs.ts';
import { passToMonday } from '../support/pass-to-monday.ts';

const productOf = async (person, sku) => (await person.call(`GET /api/products?q=${sku}`)).items[0].id;
const openLastLook = (page) => page.getByRole('button', { name: /أكّد الطلب|^Confirm/ }).click();
const order = (page) =>
  sheet(page)
    .getByRole('button', { name: /اطلب بـ/ })
    .click();

test('a guest picks Thursday morning, loses it during the login, and takes the next free time', async ({
  device,
  scene,
  site,
}) => {
  await passToMonday(site);
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const productId = await productOf(customer, 'PL-101');
  const page = await device({});

  await test.step('the product promises the earliest time, and checkout preselects it', async () => {
    await page.goto(`/products-details/${productId}`);
    await pickDistrict(page, 'اختار منطقتك', 'المعادي');
    await expect(page.getByText(/يوصلك بكرة الصبح، \d+ جنيه لحد المعادي/)).toBeVisible();
    await button(page, 'ضيف للسلة: خلاط مطبخ ستانلس').click();
    await page.goto('/cart');
    await field(page, 'الاسم بالكامل').fill('نور حسن');
    await field(page, 'رقم الموبايل').fill('01012345678');
    await pickDistrict(page, 'الحي أو المدينة', 'المعادي');
    await field(page, 'عنوان التوصيل').fill('12 شارع 9');
    await expect(page.getByRole('radio', { name: /^بكرة/ })).toBeChecked();
  });

  await test.step('Thursday morning and the note are in the last look', async () => {
    await page.getByRole('radio', { name: /^الخميس/ }).check();
    await page.getByText('ملاحظة على الطلب').first().click();
    await field(page, 'ملاحظة على الطلب').fill('رنّ قبلها');
    await openLastLook(page);
    await expect(sheet(page)).toContainText(/الخميس الصبح.*رنّ قبلها/);
    await order(page);
    await expect(page).toHaveURL(/\/last-step/);
  });

  await test.step('its last place goes before the login, so nothing is ordered and nothing is lost', async () => {
    const dayParts = [
      { from: '09:00', to: '13:00', capacity: 1 },
      { from: '13:00', to: '17:00', capacity: 5 },
    ];
    await admin.call('PUT /api/admin/delivery-schedule', { dayParts });
    const deliverySlot = { startsAt: site.timeIn(3, '09:00'), endsAt: site.timeIn(3, '13:00') };
    await scene.order(await scene.customer(), { deliverySlot });

    await page.goto(`/auth/client/services${new URL(page.url()).search}&by=email`);
    await field(page, 'البريد الإلكتروني').fill(customer.email);
    await field(page, 'كلمة المرور').fill(password);
    await button(page, 'ادخل').click();
    await expect(page.getByText('الميعاد اللي اخترته ما بقاش متاح: الخميس الصبح')).toBeVisible();
    await button(page, 'الخميس بعد الضهر').click();
    await openLastLook(page);
    await order(page);
    await expect(page.getByRole('region', { name: 'ميعاد التوصيل' })).toContainText(/الخميس بعد الضهر.*رنّ قبلها/);
  });

  await test.step('the buyer moves it, and the admin then closes that day', async () => {
    await button(page, 'غيّر ميعاد التوصيل').click();
    await sheet(page)
      .getByRole('radio', { name: /^السبت/ })
      .check();
    await button(sheet(page), 'خلّيه السبت بعد الضهر').click();
    await expect(page.getByRole('region', { name: 'ميعاد التوصيل' })).toContainText('السبت بعد الضهر');

    const desk = await device({ as: admin, width: 1280 });
    await desk.goto('/admin/delivery/times');
    await field(desk, 'أغلق يومًا، كعيد أو جرد').fill(site.dayIn(5));
    await field(desk, 'عدد الطلبات').first().fill('٠');
    await button(desk, 'احفظ المواعيد').click();
    await expect(field(desk, 'عدد الطلبات').first()).toHaveAttribute('aria-invalid', 'true');
    await field(desk, 'عدد الطلبات').first().fill('١');
    await button(desk, 'احفظ المواعيد').click();
    await expect(desk.getByRole('link', { name: /^طلب \d+: السبت بعد الضهر/ })).toBeVisible();
  });

  const [{ id }] = (await customer.call('GET /api/orders')).items;
  await customer.call('POST /api/cart/add', { productId, quantity: 1 });
  await checkScreens(device, customer, {
    'slots-promise': [`/products-details/${productId}`, (own) => expect(own.getByText(/^Arrives/)).toBeVisible()],
    'slots-checkout': ['/cart', (own) => own.getByRole('radio', { name: /^Thursday/ }).check()],
    'slots-order': `/orders/${id}`,
    'slots-change': [`/orders/${id}`, (own) => button(own, 'Change the delivery time').click()],
  });
  await checkScreens(device, admin, {
    'slots-schedule': '/admin/delivery/times',
    'slots-queue': `/admin/orders/${id}`,
  });
});

test("a menu job's coupon is credited and paid out, and its parts come before the visit", async ({
  device,
  scene,
  site,
}) => {
  await passToMonday(site);
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const worker = await scene.worker({ city: 'Cairo', area: 'المعادي' });
  const week = [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, from: '09:00', to: '18:00' }));
  await worker.call('PUT /api/Account/hours', { week, takesMenuJobs: true });
  const item = await menuItem(site, 'valve');
  const bookingPage = `${item.page}&workerId=${worker.userId}`;
  const page = await device({ as: customer });

  await page.goto(bookingPage);
  await field(page, 'العنوان بالتفصيل').fill('7 شارع 200');
  await page.getByRole('checkbox').first().check();
  await chooseTime(page, 1, '10:00');
  await expect(page.getByText('الخامات مش هتلحق أول الزيارة')).toHaveCount(2);
  await chooseTime(page, 3, '10:00');
  await expect(page.getByText('الخامات توصل الأربعاء بعد الضهر')).toBeVisible();
  await button(page, 'معاك كود خصم؟').click();
  await field(page, 'كود الخصم').fill('sanayei٥٠');
  await button(page, 'استخدمه').click();
  await expect(page.getByText('وفّرت 50 جنيه')).toBeVisible();
  await page.getByRole('button', { name: /^احجز/ }).click();
  await expect(page).toHaveURL(/\/Offers\/\d+/);
  const link = new URL(page.url()).pathname;
  await expect(page.getByText(/^التوصيل: الأربعاء/)).toBeVisible();

  await checkScreens(device, worker, {
    'coupon-job': [link, (own) => expect(own.getByText(/the site adds 50 EGP/)).toBeVisible()],
  });
  await customer.call(`POST /api/requests/${link.split('/').at(-1)}/complete`, {});

  const desk = await device({ as: admin, width: 1280 });
  await desk.goto('/admin/statements?show=payable');
  await desk.getByRole('link', { name: /سعيد علي/ }).click();
  await button(desk, 'تسجيل دفعة له').click();
  await field(sheet(desk), 'المبلغ (جنيه)').fill('20');
  await button(sheet(desk), 'تسجيل دفعة له').click();
  await expect(tableRow(desk, /سعيد علي.*المستحق له: 30 جنيه/)).toBeVisible();
  await expect(desk.getByRole('listitem').filter({ hasText: 'فرق كوبون' })).toContainText('−50');

  await checkScreens(device, worker, { 'coupon-statement': '/statement' });
  await checkScreens(device, admin, { 'coupon-payable': `/admin/statements/${worker.userId}?show=payable` });
  await checkScreens(device, customer, {
    'coupon-booking': [
      bookingPage,
      async (own) => {
        await own.getByRole('checkbox').first().check();
        await chooseTime(own, 1, '10:00');
        await expect(own.getByText(/will miss the start/)).toHaveCount(2);
      },
    ],
  });
});
