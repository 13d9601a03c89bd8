import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, password, pickDistrict, sheet, tableRow, test } from '../support/index.ts';

const orderButton = (page) => page.getByRole('button', { name: /أكّد الطلب/ });

async function logIn(page, { email }) {
  await page.goto(`/auth/client/materials${new URL(page.url()).search}&by=email`);
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'كلمة المرور').fill(password);
  await page.keyboard.press('Enter');
}

async function enterCode(page, code) {
  await field(page, 'كود الخصم').fill(code);
  await page.keyboard.press('Enter');
}

test("the admin makes a coupon; a guest's code outlives a login and a smaller cart, and a return refunds what was paid", async ({
  device,
  scene,
}) => {
  const staff = await scene.logIn('admin@example.com');
  await staff.call('PUT /api/admin/shop-settings', { shippingFees: [{ state: 'Luxor', fee: 35 }] });
  const tin = { nameAr: 'علبة ورنيش', categoryId: 1, costPrice: 100, availableQuantity: 10 };
  const { id: productId } = await staff.call('POST /api/admin/products', tin);
  const admin = await device({ as: staff, width: 1280 });

  await test.step('the admin makes it, and then changes its minimum', async () => {
    await admin.goto('/admin/coupons');
    await link(admin, 'كوبون جديد').click();
    await field(admin, 'الكود').fill('عيد25');
    await field(admin, 'مبلغ').check();
    await field(admin, 'المبلغ بالجنيه').fill('١٠٠');
    await field(admin, 'آخر يوم').fill('2099-05-01');
    await admin.getByRole('group', { name: 'الأقسام' }).getByRole('checkbox').first().check();
    await button(admin, 'احفظ').click();
    await expect(admin.getByRole('heading', { name: 'عيد25' })).toBeVisible();

    await field(admin, 'الحد الأدنى بالجنيه').fill('300');
    await button(admin, 'احفظ').click();
    await expect
      .poll(async () => (await staff.call('GET /api/admin/coupons')).items[0])
      .toMatchObject({ amount: 100, minimum: 300, categoryIds: [1], endsAt: '2099-05-01T21:00:00.000Z' });
  });

  const customer = await scene.customer();
  const page = await device();
  const setQuantity = async (quantity) => {
    await field(page, `كمية ${tin.nameAr}`).last().fill(quantity);
    await page.keyboard.press('Enter');
  };

  await test.step('a guest is told why a code does not apply, until it does', async () => {
    await page.goto(`/products-details/${productId}`);
    await button(page, `ضيف للسلة: ${tin.nameAr}`).click();
    await page.goto('/cart');
    await button(page, 'معاك كود خصم؟').click();
    await expect(field(page, 'كود الخصم')).toBeFocused();
    await enterCode(page, 'عيد52');
    await expect(page.getByText('مفيش كوبون بالكود ده')).toBeVisible();
    await enterCode(page, 'عيد ٢٥');
    await expect(page.getByText('ناقصك 200 جنيه')).toBeVisible();
    await setQuantity('3');
    await expect(page.getByText('وفّرت 100 جنيه')).toBeVisible();
  });

  await test.step('the code is still there after logging in', async () => {
    await link(page, 'عندك حساب؟ ادخل بيه').click();
    await logIn(page, customer);
    await expect(orderButton(page)).toContainText('235');
  });

  await test.step('below the minimum the order is held back, and then it goes', async () => {
    await field(page, 'عنوان التوصيل').fill('5 شارع المعبد');
    await setQuantity('2');
    await expect(page.getByText('ناقصك 100 جنيه')).toBeVisible();
    await orderButton(page).click();
    await expect(field(page, 'كود الخصم')).toBeFocused();
    await expect(sheet(page)).toHaveCount(0);

    await setQuantity('3');
    await expect(orderButton(page)).toContainText('235');
    await orderButton(page).click();
    await button(sheet(page), 'اطلب بـ 235 جنيه').click();
    await expect(page.getByText('بعد الكوبون: 200 جنيه')).toBeVisible();
  });

  await test.step('one tin goes back for a third of what was paid', async () => {
    const [{ id }] = (await customer.call('GET /api/orders')).items;
    for (const move of ['ship', 'deliver']) await staff.call(`POST /api/admin/orders/${id}/${move}`, {});
    await page.reload();
    await page.getByRole('button', { name: /رجّع/ }).click();
    await expect(sheet(page)).toContainText('66.67');
  });

  await test.step('the next order has no code, and the console counts the use', async () => {
    await customer.call('POST /api/cart/add', { productId, quantity: 1 });
    await page.goto('/cart');
    await expect(button(page, 'معاك كود خصم؟')).toBeVisible();

    await button(admin, 'إيقاف').click();
    await expect(tableRow(admin, /عيد25.*موقوف.*1\s*100 جنيه/)).toBeVisible();
    await expect(button(admin, 'حذف')).toHaveCount(0);
  });
});

test("a guest's first-order code is sent at the last step, unless the account has ordered before", async ({
  device,
  scene,
}) => {
  const [newcomer, regular] = [await scene.customer(), await scene.customer()];
  const { product } = await scene.order(regular);
  const admin = await scene.logIn('admin@example.com');
  await admin.call('POST /api/admin/coupons', { code: 'FIRST', amount: 20, isFirstOrderOnly: true });

  async function orderAsGuest(customer) {
    const page = await device();
    await page.goto(`/products-details/${product.id}`);
    await button(page, `ضيف للسلة: ${product.name}`).click();
    await link(page, /روح للسلة/).click();
    await field(page, 'الاسم بالكامل').fill('هالة سعد');
    await field(page, 'رقم الموبايل').fill('01012345678');
    await pickDistrict(page, 'الحي أو المدينة', 'الكرنك');
    await field(page, 'عنوان التوصيل').fill('5 شارع المعبد');
    await button(page, 'معاك كود خصم؟').click();
    // It is typed, but never applied.
    await field(page, 'كود الخصم').fill('first');
    await orderButton(page).click();
    await button(sheet(page), 'اطلب بـ 95 جنيه').click();
    await expect(page).toHaveURL(/last-step/);
    await logIn(page, customer);
    return page;
  }

  await expect((await orderAsGuest(newcomer)).getByText('بعد الكوبون: 60 جنيه')).toBeVisible();
  await expect((await orderAsGuest(regular)).getByText('الكوبون ده لأول طلب بس')).toBeVisible();
  expect((await regular.call('GET /api/orders')).total).toBe(1);
});

test("the coupons' screens", async ({ device, scene }) => {
  const [admin, customer] = [await scene.logIn('admin@example.com'), await scene.customer()];
  const order = await scene.order(customer, { quantity: 3, couponCode: 'ahlan10' });
  for (const move of ['ship', 'deliver']) await order.byAdmin(move);
  await customer.call('POST /api/cart/add', { productId: order.product.id, quantity: 3 });
  const [coupon] = (await admin.call('GET /api/admin/coupons?q=AHLAN10')).items;

  const withCode = (code, answer) => async (page) => {
    await page.getByRole('button', { name: /Have a coupon|Remove the coupon/ }).click();
    if (!(await field(page, 'Coupon code').isVisible())) await button(page, 'Have a coupon?').click();
    await field(page, 'Coupon code').fill(code);
    await button(page, 'Apply').click();
    await expect(page.getByText(answer)).toBeVisible();
  };
  await checkScreens(device, customer, {
    'coupon-refused': ['/cart', withCode('SANAYEI50', 'only for jobs booked from the menu')],
    'coupon-applied': ['/cart', withCode('ahlan10', 'You save 24 EGP')],
    'coupon-invoice': `${order.link}/invoice`,
  });
  await checkScreens(device, admin, {
    'admin-coupons': '/admin/coupons',
    'admin-coupon': `/admin/coupons/${coupon.id}`,
  });
});
