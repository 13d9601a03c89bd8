import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, password, sheet, test } from '../support/index.ts';

const tiles = { nameAr: 'بلاط رخامي', nameEn: 'Marble tiles', unit: 'squareMetre', quantityStep: 1.44, costPrice: 215 };

async function addProduct(admin, details) {
  return admin.call('POST /api/admin/products', { categoryId: 3, availableQuantity: 144, ...details });
}

async function type(chooser, quantity) {
  await chooser.fill(quantity);
  await chooser.press('Enter');
}

test('a guest buys cable by a unit that the admin added, with its cuts, and returns a part', async ({
  device,
  scene,
}) => {
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const cable = await addProduct(admin, { nameAr: 'كابل مرن', costPrice: 18.55 });
  const page = await device();
  const chooser = () => page.getByRole('textbox', { name: 'كمية كابل مرن' });

  await test.step('the admin adds the unit, and sells the cable in halves of it', async () => {
    const desk = await device({ as: admin, width: 1280 });
    await desk.goto('/admin/shop/units');
    await button(desk, 'وحدة جديدة').click();
    await field(sheet(desk), 'الاسم بالعربية').fill('ياردة');
    await button(sheet(desk), 'احفظ').click();
    await expect(button(desk, 'تعديل ياردة')).toBeVisible();

    await desk.goto(`/admin/products/${cable.id}`);
    await desk.locator('summary').filter({ hasText: 'قطعة' }).click();
    await desk.getByLabel('الوحدة', { exact: true }).selectOption({ label: 'ياردة' });
    await field(desk, 'خطوة البيع').fill('٠٫٥');
    await expect(desk.getByText('0.5 / 1 / 1.5')).toBeVisible();
    await button(desk, 'احفظ').click();
    await expect
      .poll(() => admin.call(`GET /api/products/${cable.id}`))
      .toMatchObject({ unitName: 'ياردة', quantityStep: 0.5, minQuantity: 0.5 });
  });

  await test.step('the guest writes the cuts, and types a length that is off the step', async () => {
    await page.goto(`/products-details/${cable.id}`);
    await button(page, 'اكتب لون أو مقاس: كابل مرن').click();
    await sheet(page).getByRole('textbox').fill('8 و4.5');
    await button(sheet(page), 'ضيف للسلة').click();
    await expect(chooser()).toHaveAttribute('inputmode', 'decimal');
    await type(chooser(), '٩ ياردة ونص');
    await expect(chooser()).toHaveValue('9.5');
    await type(chooser(), '١٢٫٣');
    await expect(button(sheet(page), '12 ياردة')).toBeVisible();
    await button(sheet(page), '12.5 ياردة').click();
    await expect(page.getByText('في السلة:')).toContainText('231.88');
  });

  await test.step("the note joins the account's at login, and can be edited", async () => {
    await customer.call('POST /api/cart/add', { productId: cable.id, quantity: 3, note: 'قطعة 3' });
    await page.goto('/cart');
    await link(page, 'عندك حساب؟ ادخل بيه').click();
    await button(page, 'استخدم البريد وكلمة المرور').click();
    await field(page, 'البريد الإلكتروني').fill(customer.email);
    await field(page, 'كلمة المرور').fill(password);
    await page.keyboard.press('Enter');
    await expect(page.getByText('اتأكد إن الكمية (12.5)')).toBeVisible();
    await page.keyboard.press('Escape');

    await button(page, 'عدّل الملاحظة: كابل مرن').click();
    await expect(sheet(page).getByRole('textbox')).toHaveValue('قطعة 3\n8 و4.5');
    await sheet(page).getByRole('textbox').fill('8 و4.5');
    await button(sheet(page), 'احفظ').click();
    await expect(sheet(page)).toBeHidden();
    await expect(page.getByText('قطعة 3')).toBeHidden();
  });

  await test.step('the order has both, and 4.5 of it goes back', async () => {
    const address = {
      fullName: 'منى علي',
      email: customer.email,
      phone: '01012345678',
      shippingAddress: '9 شارع النصر',
    };
    const { id } = await customer.call('POST /api/orders', { ...address, city: 'المعادي', state: 'Cairo' });
    for (const move of ['ship', 'deliver']) await admin.call(`POST /api/admin/orders/${id}/${move}`);
    await page.goto(`/orders/${id}`);
    await expect(page.getByRole('listitem').filter({ hasText: 'كابل مرن' })).toContainText(
      /8 و4.5.*12.5 ياردة × 18.55/,
    );

    await page.getByRole('button', { name: /رجّع/ }).click();
    await sheet(page).getByRole('radio').first().check();
    await type(sheet(page).getByRole('textbox', { name: 'الكمية' }), '4.3');
    await button(sheet(page).last(), '4.5 ياردة').click();
    await expect(sheet(page)).toContainText('83.4');
    await sheet(page).locator('[type=submit]').click();
    await expect(page.getByText('إرجاع 4.5 ياردة: بيتراجع')).toBeVisible();
    await checkScreens(device, customer, {
      'steps-order': `/orders/${id}`,
      'steps-return': [`/orders/${id}`, (own) => own.getByRole('button', { name: /^Return/ }).click()],
    });
  });
});

test("a change of step leaves a cart and a worker's offer one tap from done", async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const admin = await scene.logIn('admin@example.com');
  const { id: productId } = await addProduct(admin, { ...tiles, quantityStep: 0.5, availableQuantity: 100 });
  const line = { productId, quantity: 12.5, note: 'درجة B2' };
  const request = await scene.request(customer);
  await worker.call(`POST /api/requests/${request.id}/offers`, { price: 300, message: 'تمام', materials: [line] });
  await customer.call('POST /api/cart/add', line);
  await admin.call(`PUT /api/admin/products/${productId}`, { quantityStep: 1.44 });

  const press = (name) => (page) => page.getByRole('button', { name }).first().click();
  await checkScreens(device, customer, {
    'steps-cart': '/cart',
    'steps-note': ['/cart', press(/Edit the note/)],
    'steps-nearest': [
      `/products-details/${productId}`,
      (page) => type(page.getByRole('textbox', { name: /Quantity of Marble/ }), '20'),
    ],
  });
  await checkScreens(device, worker, {
    'steps-materials': [
      `/Offers/${request.id}`,
      async (page) => {
        await press(/Change/)(page);
        await page.getByRole('textbox', { name: /Shade or cut/ }).scrollIntoViewIfNeeded();
      },
    ],
  });
  await checkScreens(device, admin, {
    'steps-units': '/admin/shop/units',
    'steps-product': [`/admin/products/${productId}`, (page) => page.getByText('in steps of 1.44').click()],
  });

  const page = await device({ as: customer });
  await page.goto('/cart');
  await expect(button(page, 'خليها 11.52')).toBeVisible();
  await button(page, 'خليها 12.96').click();
  await expect(page.getByText('12.96 متر مربع (9 عبوات)')).toBeVisible();
  await checkScreens(device, customer, { 'steps-packs': '/cart' });

  await page.goto(`/Offers/${request.id}`);
  await button(page, 'اقبل العرض').click();
  await sheet(page).locator('[type=submit]').click();
  await expect(sheet(page)).toBeHidden();
  expect((await customer.call('GET /api/orders')).items).toMatchObject([{ products: [{ ...line, quantity: 12.96 }] }]);
});
