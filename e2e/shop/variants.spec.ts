import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, sheet, test } from '../support/index.ts';

const radio = (page, name) => page.getByRole('radio', { name });
const bySku = async (site, sku) => (await site.call(`GET /api/products?q=${sku}`)).items[0];

test('a guest finds one card for a paint, and chooses its shade and size in place', async ({ device, site }) => {
  const gallon = await bySku(site, 'PA-122');
  const page = await device();
  await page.goto(`/products-category/${gallon.categoryId}`);
  const card = page.getByRole('listitem').filter({ hasText: 'دهان بلاستيك مط' });
  await expect(card).toContainText('من 120');
  await link(card, 'اختار: دهان بلاستيك مط').click();
  // The demo's projects have made this one the family's best seller.
  await expect(radio(page, /^تلوين حسب الطلب/)).toBeChecked();

  await test.step('choosing keeps the scroll position, and gives the variant its own address', async () => {
    await page.evaluate(() => scrollTo(0, 40));
    await radio(page, /^أبيض/).click();
    await expect(page).toHaveTitle(/أبيض، جالون/);
    await radio(page, 'تركواز فاتح').click();
    await expect(page).toHaveTitle(gallon.name);
    await expect(page).toHaveURL(`/products-details/${gallon.id}`);
    expect(await page.evaluate(() => scrollY)).toBe(40);
  });

  await test.step('the variant chosen before cannot be added while another loads', async () => {
    const tin = await bySku(site, 'PA-121');
    const asked = new Promise((resolve) => void page.route(`**/api/products/${tin.id}`, resolve));
    await radio(page, /^علبة 1 لتر/).click();
    await expect(page.locator('[inert]').getByText('ضيف للسلة')).toHaveCount(2);
    await (await asked).continue();
    await button(page, `ضيف للسلة: ${tin.name}`).click();
    expect(await page.evaluate(() => JSON.parse(localStorage.getItem('taamol_cart')))).toMatchObject([{ id: tin.id }]);
  });

  await test.step('a sold-out variant and a missing one say so', async () => {
    await radio(page, 'بيج (غير متوفر)').click();
    await expect(button(page, 'غير متوفر')).toBeDisabled();
    await radio(page, /^بستلة 15 لتر مع أبيض/).click();
    await expect(radio(page, /^أبيض/)).toBeChecked();
  });

  await test.step('Back leaves the page at once, and the filter finds a shade', async () => {
    await page.goBack();
    await button(page, 'التصفية').click();
    await sheet(page).getByRole('checkbox', { name: 'بيج' }).check();
    await button(sheet(page), 'اعرض النتايج').click();
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['دهان بلاستيك مط بيج، جالون 3 لتر']);
  });
});

test('the admin joins two products, copies a third, and dissolves the family', async ({ device, scene, site }) => {
  const drill = await bySku(site, 'PT-101');
  const page = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
  await page.goto(`/admin/products/${drill.id}`);
  await link(page, 'إضافة مقاسات أو ألوان').click();

  await field(page, 'اسم العائلة بالعربية').fill('شنيور');
  await field(page, 'الخيار 1 بالعربية').fill('النوع');
  await button(page, 'اختيار منتجات').click();
  await sheet(page).getByRole('searchbox').fill('PT-102');
  await sheet(page)
    .getByRole('checkbox', { name: /شنيور دقاق/ })
    .check();
  await button(sheet(page), 'تم (2)').click();
  const values = page.getByRole('combobox', { name: 'النوع' });
  await values.first().fill('شحن');
  await button(page, 'احفظ').click();
  await expect(values.last()).toHaveAttribute('aria-invalid', 'true');
  await values.last().fill('شحن');
  await expect(page.getByText('لمنتج آخر القيم نفسها')).toBeVisible();
  await values.last().fill('دقاق');
  await button(page, 'احفظ').click();

  await button(page, 'إضافة مقاس أو لون').click();
  await sheet(page).getByRole('combobox', { name: 'النوع' }).fill('هيلتي');
  await field(sheet(page), 'الاسم بالعربية').fill('شنيور هيلتي');
  await sheet(page).getByLabel('الاسم بالإنجليزية').fill('');
  await field(sheet(page), 'على الرف').fill('٥');
  await button(sheet(page), 'إضافة').click();
  await expect(values).toHaveCount(3);

  await page.getByText('قيم «النوع»').click();
  await button(page, 'تقديم «هيلتي»').click();
  await field(page, '«هيلتي» بالعربية').fill('تكسير');
  await button(page, `إخراج ${drill.name} من العائلة`).click();
  await button(page, 'احفظ').click();
  const valuesOf = async (sku) => (await bySku(site, sku)).variants.map(({ options }) => options['النوع']).toSorted();
  await expect.poll(() => valuesOf('PT-102')).toEqual(['تكسير', 'دقاق']);

  await button(page, 'فكّ العائلة').click();
  await button(sheet(page), 'فكّ العائلة').click();
  await expect(page).toHaveURL('/admin/families');
  expect(await valuesOf('PT-102')).toEqual([]);
});

test('the screens of variants fit and are accessible', async ({ device, scene, site }) => {
  const [paint, cable, tiles] = await Promise.all(['PA-122', 'EL-111', 'BM-111'].map((sku) => bySku(site, sku)));
  await checkScreens(device, undefined, {
    'variants-shop': `/products-category/${paint.categoryId}`,
    'variants-paint': `/products-details/${paint.id}`,
    'variants-cable': `/products-details/${cable.id}`,
    'variants-tiles': `/products-details/${tiles.id}`,
    'variants-filter': [`/products-category/${paint.categoryId}`, (page) => button(page, 'Filters').click()],
  });
  const family = `/admin/families/${cable.familyId}`;
  await checkScreens(device, await scene.logIn('admin@example.com'), {
    'variants-family': [family, (page) => page.getByText('Values of').first().click()],
    'variants-pick': ['/admin/families/new', (page) => button(page, 'Pick products').click()],
    'variants-copy': [family, (page) => button(page, 'Add a size or colour').click()],
  });
});
