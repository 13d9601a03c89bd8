import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, sheet, test } from '../support/index.ts';

const find = async (site, sku) => (await site.call(`GET /api/products?q=${sku}`)).items[0];

test('an admin sets a sale and quantity prices, and a guest finds the brand and reaches the lower price', async ({
  device,
  scene,
  site,
}) => {
  const { id } = await find(site, 'HT-103');
  const admin = await device({ as: await scene.logIn('admin@example.com'), lang: 'en', width: 1280 });
  await admin.goto(`/admin/products/${id}`);
  await admin.getByLabel('Brand').fill('Fanar');
  await admin.getByLabel(/^Barcode/).fill('٠٠١٢٣٤٥٦٧٨٩٠٥');
  await admin.getByLabel(/^Barcode/).press('Enter');
  await admin.getByLabel('Discount %').fill('10');
  await admin.getByText("The sale's dates").click();
  await admin.getByLabel('Sale ends', { exact: true }).fill(site.dayIn(1));
  await admin.getByLabel('Sale ends at').fill('18:00');
  await admin.getByText('Quantity prices', { exact: true }).click();
  await field(admin, 'From quantity').fill('٣');
  await field(admin, 'Unit price').fill('140');
  await admin.getByText('Cost and margin').click();
  await admin.getByLabel('Purchase cost').fill('88');
  await button(admin, 'Save').click();
  await expect(admin.getByText('The price from 3 must be lower')).toBeVisible();
  await field(admin, 'Unit price').fill('110');
  await expect(admin.getByText(/Lowest: 22 EGP profit/)).toBeVisible();
  await button(admin, 'Save').click();
  await expect(admin.getByLabel(/^Barcode/)).toHaveValue('0012345678905');

  const page = await device({ lang: 'en' });
  await page.goto('/products-category?q=screwdriver');
  await button(page, 'Filters').click();
  await sheet(page).getByLabel('Fanar').check();
  await button(sheet(page), 'Show the results').click();
  await expect(page).toHaveURL(/brand=Fanar/);
  await page.reload();
  await expect(page.getByRole('heading', { name: '1 product' })).toBeVisible();

  await page.goto(`/products-details/${id}`);
  await expect(page.getByText(/Sale ends tomorrow, 6:00.pm/i)).toBeVisible();
  await expect(page.getByRole('region', { name: 'Cheaper in quantity' })).toContainText(/117.*From 3.*110/);
  await button(page, /^Add to cart: .*screwdriver/i).click();
  await page.goto('/cart');
  await button(page, 'More').click();
  await button(page, /Add 1 .*falls to 110 EGP/).click();
  await expect(page.getByText(/^110 per/)).toBeVisible();
  await expect(page.getByText('The price has changed')).toBeHidden();

  await site.passTo(site.timeIn(1, '18:00'));
  await page.goto(`/products-details/${id}`);
  await expect(page.getByRole('region', { name: 'Cheaper in quantity' })).toContainText(/130.*From 3.*110/);
  await expect(page.getByText(/^Sale ends tomorrow/i)).toBeHidden();
});

test('the screens of prices and filters', async ({ device, scene, site }) => {
  const [bulb, customer] = [await find(site, 'EL-101'), await scene.customer()];
  await customer.call('POST /api/cart/add', { productId: bulb.id, quantity: 8 });
  await checkScreens(device, customer, {
    'prices-filters': [
      '/products-category?brand=قنديل',
      (page) => page.getByRole('button', { name: /Filters|التصفية/ }).click(),
    ],
    'prices-cards': '/products-category?brand=قنديل&brand=حصن',
    'prices-product': `/products-details/${bulb.id}`,
    'prices-cart': '/cart',
  });

  async function openEverySection(page) {
    await page.locator('[name=costPrice]').waitFor();
    for (const summary of await page.locator('form summary').all()) await summary.click();
  }
  await checkScreens(device, await scene.logIn('admin@example.com'), {
    'prices-form': `/admin/products/${bulb.id}`,
    'prices-form-open': [`/admin/products/${bulb.id}`, openEverySection],
  });
});
