import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, password, pickDistrict, sheet, test } from '../support/index.ts';

// The demo's rates: 35 in Cairo with 100 kg, 15 per further 50 kg, and 5 per floor for each 50 kg.
const productOf = async (person, sku) => (await person.call(`GET /api/products?q=${sku}`)).items[0].id;
const row = (within, label) => within.locator('dl > div').filter({ hasText: label }).last();
const order = (page) => page.getByRole('button', { name: /أكّد الطلب/ });

test('cement pays for its weight and the stairs, a guest keeps that through the login, and pick-up is free', async ({
  device,
  scene,
}) => {
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const productId = await productOf(customer, 'BM-101');
  const page = await device({});

  await test.step('the floor is read from the address, and only the lift is asked', async () => {
    await page.goto(`/products-details/${productId}`);
    await page.getByRole('button', { name: /^ضيف للسلة: أسمنت/ }).click();
    await expect(page.getByRole('link', { name: /روح للسلة/ })).toBeVisible();
    await page.goto('/cart');
    await field(page, 'الاسم بالكامل').fill('نور حسن');
    await field(page, 'رقم الموبايل').fill('01012345678');
    await pickDistrict(page, 'الحي أو المدينة', 'مدينة نصر');
    await field(page, 'عنوان التوصيل').fill('12 شارع الطيران');
    await expect(page.getByLabel('هنوصّلها للدور الكام؟')).toBeVisible();
    await page.getByRole('textbox', { name: 'الدور' }).fill('الرابع');
    await order(page).click();
    await expect(page.getByRole('alert')).toHaveText('قول لنا في أسانسير ولا لأ');
    await page.getByRole('radio', { name: 'مفيش أسانسير' }).check();
    await expect(row(page, 'الوزن (1,000 كجم)')).toContainText('270');
    await expect(row(page, 'طلوع السلم')).toContainText('400');
  });

  await test.step('the order is placed at the login', async () => {
    await order(page).click();
    await sheet(page)
      .getByRole('button', { name: /اطلب بـ/ })
      .click();
    await expect(page).toHaveURL(/\/last-step/);
    await page.goto(`/auth/client/services${new URL(page.url()).search}&by=email`);
    await field(page, 'البريد الإلكتروني').fill(customer.email);
    await field(page, 'كلمة المرور').fill(password);
    await button(page, 'ادخل').click();
    await expect(page.getByText('الدور 4، مفيش أسانسير')).toBeVisible();
    await expect(row(page, 'طلوع السلم')).toContainText('400');
  });

  await test.step('the next order asks nothing, even on another device, and can be collected', async () => {
    const laptop = await device({ as: customer });
    await customer.call('POST /api/cart/add', { productId, quantity: 20 });
    await laptop.goto('/cart');
    await expect(laptop.getByRole('radio', { name: 'مفيش أسانسير' })).toBeChecked();
    await laptop.getByRole('radio', { name: 'من المحل' }).check();
    await expect(row(laptop, 'استلام من المحل')).toContainText('مجاني');
    await order(laptop).click();
    await sheet(laptop)
      .getByRole('button', { name: /اطلب بـ/ })
      .click();
    await expect(laptop).toHaveURL(/orders/);
    await expect(row(laptop, 'طريقة الدفع')).toContainText('كاش في المحل');
  });

  const [collected, carried] = (await customer.call('GET /api/orders')).items;
  await admin.call(`POST /api/admin/orders/${collected.id}/ship`, {});
  await customer.call('POST /api/cart/add', { productId, quantity: 20 });
  await checkScreens(device, customer, {
    'checkout-heavy': ['/cart', (own) => own.getByRole('radio', { name: 'No lift' }).check()],
    'checkout-pick-up': ['/cart', (own) => own.getByRole('radio', { name: 'Pick-up' }).check()],
    'order-carried': `/orders/${carried.id}`,
    'order-pick-up': [`/orders/${collected.id}`, (own) => expect(own.getByText('Ready to collect')).toHaveCount(2)],
  });
});

test("the operator adds a zone, a job's cement pays its rates, and an extra travels with it", async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const admin = await scene.logIn('admin@example.com');
  const product = { nameAr: 'أسمنت أبيض', categoryId: 1, costPrice: 200, weightKg: 50, availableQuantity: 100 };
  const { id: productId } = await admin.call('POST /api/admin/products', product);
  const bags = (quantity) => ({ materials: [{ productId, quantity }] });

  await test.step('the example follows the new zone', async () => {
    const page = await device({ as: admin });
    await page.goto('/admin/delivery');
    await page.getByLabel('المحافظة', { exact: true }).selectOption('EG-LX');
    await button(page, 'إضافة').click();
    await sheet(page).getByLabel('المحافظة', { exact: true }).selectOption('EG-LX');
    await field(sheet(page), 'رسوم النقلة').fill('٧٠');
    await sheet(page).locator('[type=submit]').click();
    await expect(row(page, 'إجمالي التوصيل')).toContainText('740');
  });

  const { id } = await scene.request(customer);
  await worker.call(`POST /api/requests/${id}/offers`, { message: 'جاهز', price: 300, ...bags(3) });
  const page = await device({ as: customer });
  const lastOrder = async () => (await customer.call('GET /api/orders')).items[0];

  await test.step('the sheet asks for the floor, and its total is what is charged', async () => {
    await page.goto(`/Offers/${id}`);
    await button(page, 'اقبل العرض').click();
    await sheet(page).getByLabel('هنوصّلها للدور الكام؟').selectOption('2');
    await sheet(page).getByRole('radio', { name: 'مفيش أسانسير' }).check();
    await expect(sheet(page).getByText('1,015')).toBeVisible();
    await sheet(page).locator('[type=submit]').click();
    await expect(sheet(page)).toBeHidden();
    expect(await lastOrder()).toMatchObject({ total: 715, floor: 2, hasLift: false });
  });

  const first = await lastOrder();
  await worker.call(`POST /api/requests/${id}/extras`, { reason: 'أسمنت كمان', ...bags(2) });
  await checkScreens(device, customer, { 'extra-along': `/Offers/${id}` });

  await test.step('the extra pays only for what it adds', async () => {
    await page.reload();
    await button(page, 'موافق').click();
    await expect(row(sheet(page), 'التوصيل')).toContainText(`مع طلب رقم ${first.id}`);
    await sheet(page).getByRole('button', { name: /450/ }).click();
    await expect(sheet(page)).toBeHidden();
    expect(await lastOrder()).toMatchObject({ total: 450, travelsWith: first.id });
  });

  await checkScreens(device, admin, {
    'admin-delivery-fees': '/admin/delivery',
    'admin-delivery-zone': ['/admin/delivery', (own) => button(own, 'Add').click()],
    'admin-pick-up': '/admin/delivery/pick-up',
    'admin-order-trip': [`/admin/orders/${first.id}`, (own) => expect(own.getByText('on the same trip')).toBeVisible()],
  });
});
