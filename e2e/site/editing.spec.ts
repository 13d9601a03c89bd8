import { button, expect, field, link, photo, pickDistrict, sheet, test, withoutReading } from '../support/index.ts';
import { record } from '../support/voice.ts';

/** Saves, and gives the body that was sent. The page also saves its language, in a call of its own. */
async function save(page, form = page) {
  const sending = page.waitForRequest(
    (request) => ['PUT', 'PATCH'].includes(request.method()) && !request.postDataJSON().lang,
  );
  await button(form, /^Save(?! for the calculators)/).click();
  const request = await sending;
  await request.response();
  return request.postDataJSON();
}

test('an abandoned price is only offered, and a save sends only what was changed', async ({ device, scene }) => {
  const admin = await scene.logIn('admin@example.com');
  const [{ id, costPrice, descriptionAr }] = (await admin.call('GET /api/admin/products')).items;
  const page = await device({ as: admin, lang: 'en', width: 1280 });
  const price = page.locator('[name=costPrice]');
  await page.goto(`/admin/products/${id}`);
  await price.fill('5');
  await page.reload();

  await expect(page.getByText('You have an unsaved draft')).toBeVisible();
  await expect(price).toHaveValue(String(costPrice));
  await page.getByText('Description', { exact: true }).click();
  await page.locator('[name=descriptionAr]').fill('وصف جديد');
  expect(await save(page)).toEqual({ descriptionAr: 'وصف جديد', seen: { descriptionAr } });

  await button(page, 'Restore').click();
  await expect(price).toHaveValue('5');
  await expect(page.getByText('These changes are not saved yet')).toBeVisible();
  await button(page, 'Discard').click();
  await page.reload();
  await expect(price).toHaveValue(String(costPrice));
  await expect(button(page, 'Discard')).toBeHidden();

  // A draft of the shop's settings as the first release stored it.
  await page.evaluate(() =>
    localStorage.setItem('taamol_draft:shop-settings', '{"shippingFees":[{"state":"EG-KN","fee":"77"}]}'),
  );
  await page.goto('/admin/shop/settings');
  await button(page, 'Restore').click();
  expect((await save(page)).shippingFees).toEqual([{ state: 'EG-KN', fee: '77' }]);

  await page.goto('/admin/settings/pages?page=about');
  await page.locator('[name=textEn]').fill('# Who we are\nA family firm in Tanta.');
  await button(page, 'Publish').click();
  await expect(page.getByText('The page is published')).toBeVisible();
  const guest = await device({ lang: 'en' });
  await guest.goto('/');
  await expect(guest.getByText('A family firm in Tanta.')).toBeVisible();
});

test('two devices edit one profile: other fields stay, and the same field gets a warning', async ({
  device,
  scene,
}) => {
  const customer = await scene.customer();
  const page = await device({ as: customer, lang: 'en' });
  const [phone, area] = [page.locator('[name=phone]'), page.locator('[name=area]')];
  await page.goto('/client-info');
  await area.fill('البياضية');
  await withoutReading(page, async () => {
    await customer.call('PUT /api/Account/profile', { phone: '01111111111', address: '7 شارع النيل' });
    await save(page);
    await expect(phone).toHaveValue('011 1111 1111');
    expect(await customer.call('GET /api/Account/profile')).toMatchObject({
      phone: '+201111111111',
      area: 'البياضية',
      address: '7 شارع النيل',
    });

    await phone.fill('01222222222');
    await customer.call('PUT /api/Account/profile', { phone: '01555555555' });
    await save(page);
  });
  const warning = page.getByRole('alert').filter({ hasText: 'while you were editing' });
  await expect(warning).toContainText('015 5555 5555');
  await button(warning, 'Keep mine').click();
  await save(page);
  await expect(phone).toHaveValue('012 2222 2222');
  await expect(warning).toBeHidden();
});

test("a worker's unsent name and ID picture are dropped on approval", async ({ device, scene }) => {
  const worker = await scene.applicant();
  const page = await device({ as: worker, lang: 'en' });
  await page.goto('/WorkerInfo');
  await page.locator('[name=idNumber]').fill('29001010154321');
  await button(page, 'Send for review').click();
  await expect(button(page, 'Send for review')).toBeHidden();
  await page
    .locator('[type=file]')
    .first()
    .setInputFiles(await photo());
  await expect(page.locator('img[src^="blob:"]')).toBeVisible();
  await page.goto('/account');
  await page.locator('[name=name]').fill('اسم تاني');

  await (await scene.logIn('admin@example.com')).call(`POST /api/admin/workers/${worker.userId}/approve`);
  await page.reload();
  await expect(page.locator('[name=name]')).toHaveAttribute('readonly');
  await page.locator('[name=area]').fill('البياضية');
  expect(await save(page, page.locator('form').first())).toEqual({
    area: 'البياضية',
    seen: { area: 'الكرنك', city: 'EG-LX' },
  });
  await expect(page.getByText('unsaved draft')).toBeHidden();
  await page.goto('/WorkerInfo');
  await expect(page.locator('[name=idNumber]')).toHaveValue('29001010154321');
  await expect(page.locator('img[src*="id-images"]')).toHaveCount(2);
});

test('a remembered way to pay that has been withdrawn must be chosen again', async ({ device, scene }) => {
  const [customer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  await customer.call('PUT /api/Account/profile', { address: '7 شارع النيل' });
  const { items } = await customer.call('GET /api/products');
  const { id, minQuantity } = items.find(({ availableQuantity }) => availableQuantity > 20);
  await customer.call('POST /api/cart/add', { productId: id, quantity: minQuantity });
  const page = await device({ as: customer, lang: 'en' });
  await page.goto('/cart');
  await field(page, 'Bank transfer').check();

  await admin.call('PUT /api/admin/shop-settings', { transferDetails: '' });
  await page.reload();
  await page.getByRole('button', { name: /Place the order/ }).click();
  await expect(page.getByText('Choose how to pay')).toBeVisible();
  await field(page, 'Cash').check();
  await page.getByRole('button', { name: /Place the order/ }).click();
  await expect(sheet(page)).toContainText('Cash');
});

test('a street typed on another device does not follow a request into a new governorate unseen', async ({
  device,
  scene,
}) => {
  const customer = await scene.customer();
  const { id } = await scene.request(customer, { city: 'Cairo', area: 'المعادي', address: undefined });
  const page = await device({ as: customer, lang: 'en' });
  await page.goto(`/Offers/${id}`);
  await link(page, 'Edit the request').click();
  // A photo that is left waiting, and is then only offered.
  await page.route('**/api/requests/photos', (route) => route.fulfill({ status: 200, body: '' }), { times: 1 });
  await field(page, 'Take a photo').setInputFiles(await photo());
  await expect(page.getByRole('alert')).toContainText('photo.jpg');
  await page.reload();
  await expect(page.getByText('You have an unsaved draft')).toBeVisible();

  await pickDistrict(page, 'District or town', 'Dokki');
  await customer.call(`PATCH /api/requests/${id}`, { address: '5 شارع المعبد' });
  expect(await save(page)).not.toHaveProperty('photoIds');
  await expect(page.getByLabel('Street address')).toHaveValue('5 شارع المعبد');
  expect((await customer.call(`GET /api/requests/${id}`)).city).toBe('EG-C');
});

test('a first offer does not replace one made on another device, and its recording is offered as a draft', async ({
  device,
  scene,
}) => {
  const worker = await scene.worker();
  const { id } = await scene.request(await scene.customer());
  const page = await device({ as: worker });
  await page.goto(`/Offers/${id}`);
  await button(page, 'سعر تاني').click();
  await record(sheet(page));
  await worker.call(`POST /api/requests/${id}/offers`, { price: 500, message: 'بالخامات', warrantyDays: 30 });
  await sheet(page).locator('[type=submit]').click();
  await expect(sheet(page)).toBeHidden();
  expect(await worker.call(`GET /api/requests/${id}/offers`)).toMatchObject([{ price: 500, warrantyDays: 30 }]);

  await page.getByRole('button', { name: /عدّل|غيّر/ }).click();
  await expect(sheet(page)).toContainText('تسجيل جديد');
  await expect(button(page, 'اسمع')).toBeHidden();
});
