import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, loseNextAnswer, sheet, test } from '../support/index.ts';

const card = (within) => within.getByRole('region', { name: /How much do I need|What size do I need/ });
const addAll = (page) => page.getByRole('button', { name: /^Add all to the cart/ });

async function productOf(admin, sku) {
  const [product] = (await admin.call(`GET /api/admin/products?q=${sku}`)).items;
  return { ...product, link: `/products-details/${product.id}` };
}

async function measure(within, length, width) {
  await field(card(within), 'Length').fill(length);
  await field(card(within), 'Width').fill(width);
}

test('a room fills the cart once, whatever is lost, and is remembered for other products', async ({
  device,
  scene,
}) => {
  const [buyer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const [gallon, litre, sealer, smallUnit] = await Promise.all(
    ['PA-122', 'PA-121', 'PA-201', 'AS-101'].map((sku) => productOf(admin, sku)),
  );
  const inCart = async () =>
    Object.fromEntries((await buyer.call('GET /api/cart')).map(({ productId, quantity }) => [productId, quantity]));
  const page = await device({ as: buyer, lang: 'en', width: 360 });

  await test.step('measurements are read as people type them', async () => {
    await buyer.call('POST /api/cart/add', { productId: gallon.id, quantity: 1, note: 'Shade 6020' });
    await page.goto(gallon.link);
    await measure(page, '40', '٣٫٥');
    await expect(card(page).getByRole('alert')).toHaveText('Length: enter it in metres, from 0.5 to 30');
    await field(card(page), 'Length').fill('400');
    await expect(card(page)).toContainText('Length: read as centimetres, so 4 m.');
    await expect(card(page).getByRole('status')).toHaveText('You need 4 gallons41.6 m², about 9.25 L');
    // The page's own action has given way.
    await expect(link(page, 'Go to the cart')).toBeHidden();
  });

  await test.step('the cheaper mix goes in, each tin with its shade', async () => {
    await card(page).getByLabel('Save 200 EGP in the same shade').check();
    await expect(addAll(page)).toContainText('1,080 EGP');
    await addAll(page).click();
    await expect(link(page, 'Go to the cart')).toBeVisible();
    expect(await inCart()).toEqual({ [gallon.id]: 3, [litre.id]: 1 });
    expect((await buyer.call('GET /api/cart')).map(({ note }) => note)).toEqual(['Shade 6020', 'Shade 6020']);
  });

  await test.step('another room goes on top once, though an answer is lost, and a sold-out line is named', async () => {
    await field(page, 'This is another room: add on top').check();
    // The page must not learn from reading the cart that the first try arrived.
    await page.route('**/api/cart', () => {});
    await loseNextAnswer(page, '**/api/cart/add-multiple');
    await addAll(page).click();
    await expect.poll(inCart).toEqual({ [gallon.id]: 6, [litre.id]: 2 });
    await expect(addAll(page)).toHaveAttribute('aria-busy', 'false');

    await button(page, 'Add Wall sealer 3 L').click();
    await page.route('**/api/cart/add-multiple', async (route) => {
      await admin.call(`PUT /api/admin/products/${sealer.id}/stock`, { onShelf: 0 });
      await route.continue();
    });
    await addAll(page).click();
    await expect(page.getByRole('alert').filter({ hasText: '"Wall sealer 3 L" is not available' })).toBeVisible();
    expect(await inCart()).toEqual({ [gallon.id]: 6, [litre.id]: 2 });
    await page.unrouteAll();
  });

  await test.step('the same room sizes an air conditioner', async () => {
    await page.goto(smallUnit.link);
    await expect(card(page)).toContainText('This one suits your room.');
    await card(page).getByLabel('Top floor or a hot room').check();
    await expect(card(page)).toContainText(/You need 2\.25 hp.*12,600 BTU.*This one is too small/);
    await measure(page, '8', '5');
    await expect(card(page)).toContainText(/None that we have in stock is enough alone.*about 4\.5 hp/);
    await expect(addAll(page)).toBeHidden();
  });

  await test.step('a guest finds the calculators from the shop', async () => {
    const guest = await device({ lang: 'en' });
    await guest.goto('/products-category');
    await link(guest, 'Calculators').click();
    await field(guest, 'Tiles').check();
    await guest.getByRole('radio', { name: /60×60/ }).check();
    await button(guest, '4 × 3').click();
    await expect(card(guest).getByRole('status')).toHaveText('You need 10 boxes12 m², or 13.2 with waste');
    await addAll(guest).click();
    await link(guest, 'Go to the cart').click();
    await expect(guest.getByRole('textbox', { name: /^Quantity of White marble/ })).toHaveValue('14.4');
  });
});

test("the admin's facts reach a worker's offer, which needs no typing", async ({ device, scene }) => {
  const here = { city: 'Suez' };
  const [customer, worker] = [await scene.customer(here), await scene.worker(here)];
  const admin = await scene.logIn('admin@example.com');
  const request = await scene.request(customer, { ...here, price: 250 });
  const enamel = await productOf(admin, 'PA-102');

  const adminPage = await device({ as: admin, lang: 'en' });
  await adminPage.goto(`/admin/products/${enamel.id}`);
  await field(adminPage, 'What is it to the calculators?').selectOption('Paint');
  await button(adminPage, 'Save for the calculators').click();
  await expect(field(adminPage, 'Litres in one gallon')).toHaveAttribute('aria-invalid', 'true');
  await field(adminPage, 'Litres in one gallon').fill('2.75 L');
  await button(adminPage, 'Save for the calculators').click();
  await expect(field(adminPage, 'Litres in one gallon')).toHaveValue('2.75');

  const page = await device({ as: worker, lang: 'en' });
  await page.goto('/');
  await button(page, 'Another price').click();
  for (const digit of '300') await button(sheet(page), digit).click();
  await sheet(page).getByRole('radio').first().check();
  await button(page, "Work it out from the room's size").click();
  await page.getByRole('radio', { name: /Tinted gloss enamel/ }).check();
  await button(page, '4 × 4').click();
  await expect(card(page).getByRole('status')).toContainText('You need 4 gallons');
  await button(page, 'Add Floor sheet').click();
  await page.getByRole('button', { name: /^Add to the materials/ }).click();
  await sheet(page).locator('[type=submit]').click();
  await expect(sheet(page)).toBeHidden();

  const [offer] = await customer.call(`GET /api/requests/${request.id}/offers`);
  expect(offer.materials).toMatchObject([
    { productId: enamel.id, quantity: 4 },
    { name: 'مشمع للأرض', quantity: 4 },
  ]);
});

test("the calculators' screens", async ({ device, scene }) => {
  const [admin, worker] = [await scene.logIn('admin@example.com'), await scene.logIn('worker@example.com')];
  const [gallon, unit] = await Promise.all(['PA-122', 'AS-101'].map((sku) => productOf(admin, sku)));

  await checkScreens(device, worker, {
    'calculator-in-offer': [
      '/',
      async (page) => {
        await button(page, 'Another price').first().click();
        await button(page, "Work it out from the room's size").click();
        await button(page, '4 × 3').click();
      },
    ],
    'calculator-link': '/products-category',
    'calculator-paint': [gallon.link, (page) => measure(page, '4', '3.5')],
    'calculator-ac': [unit.link, (page) => card(page).getByLabel('Top floor or a hot room').check()],
    'calculators-page': [
      '/calculators',
      async (page) => {
        await field(page, 'Tiles').check();
        await page.getByRole('radio', { name: /60×60/ }).check();
        await expect(card(page)).toContainText('boxes');
        await field(page, 'Walls').check();
        await page.getByText('The working').click();
        await addAll(page).click();
        await expect(link(page, 'Go to the cart')).toBeVisible();
      },
    ],
  });
  await checkScreens(device, admin, {
    'calculator-facts': `/admin/products/${gallon.id}`,
    'calculator-rates': '/admin/shop/calculators',
  });
});
