import {
  button,
  expect,
  field,
  link,
  loseNextAnswer,
  password,
  photo,
  sheet,
  tableRow,
  test,
} from '../support/index.ts';
import { confirm } from '../support/confirm.ts';

const card = (page, name) => page.getByRole('listitem').filter({ has: link(page, name) });
const add = (page, name) => button(page, `ضيف للسلة: ${name}`).first().click();
const guestCart = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('taamol_cart')));
const csv = (text) => ({ name: 'catalogue.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });

async function logIn(page, email) {
  await button(page, 'استخدم البريد وكلمة المرور').click();
  await field(page, 'البريد الإلكتروني').fill(email);
  await field(page, 'كلمة المرور').fill(password);
  await page.keyboard.press('Enter');
}

async function order(page, total) {
  await page.getByRole('button', { name: /أكّد الطلب/ }).click();
  await button(sheet(page), `اطلب بـ ${total} جنيه`).click();
}

async function addProduct(scene, more = {}) {
  const admin = await scene.logIn('admin@example.com');
  const details = { nameAr: 'محبس تجريبي', categoryId: 3, costPrice: 100, availableQuantity: 10, ...more };
  return { admin, product: await admin.call('POST /api/admin/products', details) };
}

test('from a spreadsheet to a refund: a guest finds a drill, logs in, pays by card, and returns it', async ({
  device,
  scene,
}) => {
  const drill = 'شنيور الأقصر 600 وات';
  const admin = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });

  await test.step('the admin loads the catalogue, after seeing the problem in one row', async () => {
    await admin.goto('/admin/shop');
    await field(admin, 'اختيار ملف').setInputFiles(
      csv(
        `أسعار ديسمبر\n\nالكود;الاسم;القسم;السعر;المخزون;الخصم\nLX-1;${drill};عدة كهربائية;٤٩٫٩٥ جنيه;40;10\nLX-2;مفك;عدة يدوية;1.250;3;`,
      ),
    );
    await expect(admin.getByText('قد تعني 1.25 أو 1250')).toBeVisible();
    await expect(button(admin, 'استيراد').last()).toBeDisabled();
    await admin.getByRole('checkbox').check();
    await button(admin, 'استيراد').last().click();
    await expect(admin.getByText('تم الاستيراد')).toBeVisible();
  });

  const customer = await scene.customer();
  await customer.call('POST /api/cart/add', { productId: 1, quantity: 1 });
  const page = await device();

  await test.step('a guest searches «دريل» and fills a cart', async () => {
    await page.goto('/');
    await link(page, 'ادخل المتجر').click();
    await page.getByRole('searchbox', { name: 'دوّر على عِدّة أو خامة' }).pressSequentially('دريل');
    await expect(page).toHaveURL(/q=/);
    await expect(page.getByRole('heading', { level: 3 }).first()).toContainText('شنيور');
    await add(page, drill);
    await card(page, drill).getByRole('textbox').fill('٢٥');
    await page.keyboard.press('Enter');
    expect(await guestCart(page)).toEqual([
      { id: expect.any(Number), name: drill, costPrice: 49.95, coverImage: [], quantity: 25, isInCart: true },
    ]);
  });

  await test.step("the guest logs in, and the cart is merged with the account's", async () => {
    await link(page, 'السلة، عدد الأصناف: 1').click();
    await expect(page.getByText('السلة محفوظة على الجهاز ده')).toBeVisible();
    await link(page, 'عندك حساب؟ ادخل بيه').click();
    await logIn(page, customer.email);
    await expect(page).toHaveURL('/cart');
    await expect(card(page, drill)).toContainText('1,124');
    expect(await guestCart(page)).toBeNull();
    await button(page, 'شيل من السلة').click();
    await expect(page.getByRole('button', { name: 'أكّد الطلب 1,184 جنيه' })).toBeVisible();
  });

  await test.step('the customer pays by card, at the second try, and sees the order under "paid"', async () => {
    await expect(field(page, 'الاسم بالكامل')).toHaveValue('نور حسن');
    await field(page, 'عنوان التوصيل').fill('5 شارع المعبد');
    await field(page, 'كارت بنكي').check();
    await page.getByRole('button', { name: /أكّد الطلب/ }).click();
    await sheet(page)
      .getByRole('button', { name: /اطلب بـ/ })
      .dblclick();

    await expect(page.getByRole('heading', { name: /This is a test page, not Paymob/ })).toBeVisible();
    await expect(page.getByText('1,184')).toBeVisible();
    await page.getByRole('button', { name: /declined/ }).click();
    await expect(page.getByText('جرّب تاني أو بطريقة غيرها')).toBeVisible();
    await button(page, 'ادفع 1,184 جنيه').click();
    await page.getByRole('button', { name: /lose the callback/ }).click();
    await expect(page.getByText('اتدفع 1,184 جنيه')).toBeVisible();

    await page.goto('/?tab=orders');
    await field(page, 'مدفوع (1)').click();
    await page.getByRole('link', { name: /طلب رقم/ }).click();
    expect((await customer.call('GET /api/orders')).total).toBe(1);
  });

  await test.step('the admin ships it, and the invoice prints without the page around it', async () => {
    await link(admin, /^طلبات المتجر/).click();
    await tableRow(admin, '1,184').click();
    await confirm(admin, 'شحن الطلب', (form) => form.getByRole('textbox').fill('بوليصة 4411'));
    await confirm(admin, 'تم التسليم');

    await link(page, 'الفاتورة').click();
    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('row', { name: drill })).toContainText(/25 قطعة\s*44.96\s*1,124/);
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.emulateMedia({ media: 'screen' });
    await page.goBack();
  });

  await test.step('the customer returns two, and the admin refunds them to the card', async () => {
    await button(page, 'رجّع').click();
    await field(sheet(page), 'فيه عيب أو مش مطابق').check();
    await button(sheet(page), 'زوّد').click();
    await button(sheet(page), 'اطلب الإرجاع').click();
    await expect(page.getByText('إرجاع 2: بيتراجع')).toBeVisible();

    await admin.reload();
    await confirm(admin, 'قبول الإرجاع', (form) => field(form, 'تعود إلى الرف').check());
    await confirm(admin, 'ردّ عبر Paymob');
    await page.reload();
    await expect(page.getByText('اتردّ 89.92 جنيه')).toBeVisible();
    await link(admin, drill).click();
    await expect(admin.getByRole('definition')).toHaveText(['17', '0', '17']);
  });
});

test('filters, sorting and paging are kept in the address', async ({ device }) => {
  const page = await device({ lang: 'en' });
  await page.goto('/products-category');
  await link(page, 'Next').click();
  await expect(page).toHaveURL('/products-category?page=2');
  await link(page, 'Plumbing').click();
  await expect(page).toHaveURL('/products-category/3');
  await field(page, 'Sort').selectOption('priceAsc');
  await button(page, 'Filters').click();
  await field(sheet(page), 'Discounted only').check();
  await field(sheet(page), 'Lowest price').fill('٤٠٠');
  await button(sheet(page), 'Show the results').click();

  await expect(page).toHaveURL('/products-category/3?sort=priceAsc&onSale=1&minPrice=400');
  await page.reload();
  await page.getByRole('heading', { level: 3 }).first().click();
  await expect(page.getByRole('heading', { name: 'Stainless kitchen mixer tap' })).toBeVisible();
});

test('a cart survives a shortage, a failed merge, a new price and a lost answer', async ({ device, scene }) => {
  const { admin, product } = await addProduct(scene, { availableQuantity: 3 });
  const customer = await scene.customer();
  const page = await device();
  await page.goto(`/products-details/${product.id}`);
  await add(page, product.name);
  for (const _tap of [2, 3, 4]) await button(page, 'زوّد').click();
  await expect(page.getByText('الكمية المطلوبة من «محبس تجريبي» غير متوفرة')).toBeVisible();

  await admin.call(`PUT /api/admin/products/${product.id}/stock`, { onShelf: 2 });
  await page.route('**/add-multiple', (route) => route.abort());
  await page.goto('/auth/client/materials?next=/cart');
  await logIn(page, customer.email);
  await expect(page.getByText('حدث خطأ في مزامنة السلة مع الخادم')).toBeVisible();
  await page.unrouteAll();
  await page.reload();
  await expect(sheet(page)).toContainText('بقت 2، وده كل المتاح');
  await button(sheet(page), 'حسنًا').click();

  await field(page, 'عنوان التوصيل').fill('5 شارع المعبد');
  await admin.call(`PUT /api/admin/products/${product.id}`, { costPrice: 120 });
  await order(page, 260);
  await expect(page.getByText('السعر اتغيّر. كان 100 جنيه.')).toBeVisible();

  await loseNextAnswer(page, '**/api/orders');
  await order(page, 300);
  await expect(page.getByText('حدث خطأ أثناء إرسال الطلب')).toBeVisible();
  await order(page, 300);
  await expect(page).toHaveURL(/orders\/\d+/);
  expect((await customer.call('GET /api/orders')).total).toBe(1);

  await page.goto('/cart');
  await page.getByRole('link', { name: /طلب رقم/ }).click();
  await confirm(page, 'الغي الطلب');
  await button(page, 'اطلبه تاني').click();
  await expect(card(page, product.name).getByRole('textbox')).toHaveValue('2');
  await confirm(page, 'فضّي السلة');
  await expect(page.getByText('السلة فاضية')).toBeVisible();
});

test("a worker's quick taps all count, and the bank transfer is refused once and then confirmed", async ({
  device,
  scene,
}) => {
  const { admin: operator, product } = await addProduct(scene, { nameAr: 'عوامة خزان' });
  const page = await device({ as: await scene.worker() });
  await page.goto(`/products-details/${product.id}`);
  await page.route('**/api/cart/**', (route) => setTimeout(() => void route.continue(), 200));
  await add(page, product.name);
  for (const _tap of [2, 3, 4]) await button(page, 'زوّد').click();
  await link(page, 'روح للسلة').click();

  await field(page, 'عنوان التوصيل').fill('5 شارع المعبد');
  await field(page, 'إنستاباي').check();
  await order(page, 460);
  await expect(page.getByText('demo@instapay')).toBeVisible();
  await field(page, 'ابعت صورة الإيصال').setInputFiles(await photo());
  await expect(page.getByText('هنبلّغك أول ما نتأكد')).toBeVisible();

  const admin = await device({ as: operator });
  await admin.goto(`/admin${new URL(page.url()).pathname}`);
  await expect(admin.getByAltText('إيصال التحويل')).toHaveJSProperty('naturalWidth', 1600);
  await confirm(admin, 'رفض الإيصال', (form) => field(form, 'الصورة غير واضحة').check());
  await page.reload();
  await field(page, 'ابعت صورة الإيصال').setInputFiles(await photo());
  await expect(page.getByText('هنبلّغك أول ما نتأكد')).toBeVisible();
  await confirm(admin, 'وصل التحويل');
  await expect(button(admin, 'شحن الطلب')).toBeVisible();
});

test("a guest's favourite is saved after logging in, and a product's rating is given and changed", async ({
  device,
  scene,
}) => {
  const { product } = await addProduct(scene, { nameAr: 'زنبرك باب' });
  const page = await device();
  await page.goto(`/products-details/${product.id}`);
  await button(page, 'زنبرك باب في المفضّلة').click();
  await logIn(page, (await scene.customer()).email);
  await expect(button(page, 'زنبرك باب في المفضّلة')).toHaveAttribute('aria-pressed', 'true');

  for (const [opener, stars] of [
    ['ضيف تقييم', 2],
    ['عدّل تقييمك', 5],
  ]) {
    await button(page, opener).click();
    await field(sheet(page), `${stars} من 5`).check();
    await button(sheet(page), 'ابعت التقييم').click();
    await expect(page.getByText(`${stars}.0(1)`)).toBeVisible();
  }
  await link(page, 'المنتجات المفضّلة').click();
  await expect(card(page, 'زنبرك باب')).toBeVisible();
});

test('the admin adds a category, a product with a photo, a synonym and a fee, and exports', async ({
  device,
  scene,
  site,
}) => {
  const page = await device({ as: await scene.logIn('admin@example.com'), lang: 'en', width: 1280 });
  await page.goto('/admin/shop/categories');
  await button(page, 'New category').click();
  await field(sheet(page), 'Arabic name').fill('حدائق');
  await field(sheet(page), 'Choose a picture').setInputFiles(await photo());
  await button(sheet(page), 'Save').click();

  await button(page, 'Synonyms').click();
  await button(page, 'Add').click();
  await field(sheet(page), 'Words that mean the same').fill('خرطوم، لي مياه');
  await button(sheet(page), 'Save').click();

  await button(page, 'Shipping, paying').click();
  await page.getByText('Fees by governorate').click();
  await field(page, 'Sohag').fill('٧٥');
  await button(page, 'Save').click();
  await expect(page.getByText('Sohag 75')).toBeVisible();

  await link(page, 'Products').click();
  await link(page, 'New product').click();
  await field(page, 'Arabic name').fill('خرطوم 20 متر');
  await page.locator('[name=categoryId]').selectOption({ label: 'حدائق' });
  await field(page, 'List price').fill('300');
  await field(page, 'On the shelf').fill('2');
  await button(page, 'Save').click();
  await field(page, 'Add photos').setInputFiles(await photo());
  await expect(page.getByText('Cover', { exact: true })).toBeVisible();
  await field(page, 'Now on the shelf').fill('9');
  await button(page, 'Record the count').click();
  await expect(page.getByText('Shelf +7')).toBeVisible();
  expect((await site.call(`GET /api/products?q=${encodeURIComponent('لي مياه')}`)).items).toMatchObject([
    { name: 'خرطوم 20 متر', availableQuantity: 9, coverImage: [expect.any(String)] },
  ]);

  await link(page, /^Orders/).click();
  const saved = page.waitForEvent('download');
  await confirm(page, 'Export');
  expect((await saved).suggestedFilename()).toMatch(/^orders-[\d-]+\.xlsx$/);
});

test('an order that awaits a card payment can be changed to cash', async ({ device, scene }) => {
  const customer = await scene.customer();
  await customer.call('POST /api/cart/add', { productId: 1, quantity: 1 });
  const delivery = { fullName: 'نور', email: customer.email, phone: '01012345678', shippingAddress: '5 شارع المعبد' };
  const { id } = await customer.call('POST /api/orders', {
    ...delivery,
    city: 'الكرنك',
    state: 'Luxor',
    paymentMethod: 'creditCard',
  });
  const page = await device({ as: customer });
  await page.goto(`/orders/${id}`);
  await button(page, 'هدفع كاش عند الاستلام').click();
  await expect(page.getByRole('button', { name: /^ادفع/ })).toBeHidden();
  expect((await customer.call(`GET /api/orders/${id}`)).paymentMethod).toBe('cash');
});
