import { button, expect, field, link, photo, sheet, tableRow, test } from '../support/index.ts';
import { speak } from '../support/voice.ts';

const topSheet = (page) => sheet(page).last();
const row = (within, label) =>
  within.locator('dl > div').filter({ has: within.page().getByText(label, { exact: true }) });

async function enterOnKeypad(within, amount) {
  for (const digit of String(amount).split(''))
    await button(within.getByRole('group', { name: 'لوحة الأرقام' }), digit).click();
}

test('without typing, a worker offers labour and materials, asks for an extra and finishes; both get the same receipt', async ({
  device,
  scene,
}) => {
  const here = { city: 'Suez' };
  const [customer, worker] = [await scene.customer(here), await scene.worker(here)];
  const request = await scene.request(customer, { ...here, price: 250 });
  const [customerPage, workerPage] = [await device({ as: customer }), await device({ as: worker })];
  await workerPage.addInitScript(() => {
    for (const kind of ['keydown', 'beforeinput', 'paste'])
      addEventListener(kind, () => console.error('The worker has typed'), true);
  });
  await customerPage.goto(`/Offers/${request.id}`);

  await test.step('the worker offers 300, a mixer tap, two valves and a warranty', async () => {
    await workerPage.goto('/');
    await button(workerPage, 'سعر تاني').click();
    await expect(sheet(workerPage)).toContainText(/السعر المعتاد .+ في مصر كلها/);
    await enterOnKeypad(sheet(workerPage), 300);
    await sheet(workerPage).getByRole('radio').first().check();
    await button(workerPage, 'ضيف خامات من المتجر').click();
    await field(topSheet(workerPage), 'أدوات السباكة').check();
    await button(workerPage, 'ضيف خلاط مطبخ ستانلس').click();
    await button(workerPage, 'ضيف محبس زاوية نحاس').click();
    await button(topSheet(workerPage).getByRole('group', { name: /محبس زاوية/ }), 'زوّد').click();
    await button(workerPage, 'تمام (2)').click();
    await field(workerPage, '30 يوم').check();
    await sheet(workerPage).locator('[type=submit]').click();
    await expect(sheet(workerPage)).toBeHidden();
  });

  await test.step('the customer unticks the valves and accepts, which books the worker and orders the tap', async () => {
    const offer = customerPage.getByRole('listitem').filter({ hasText: 'سعيد علي' });
    await expect(offer).toContainText(/الإجمالي\s*950/);
    await offer.locator('summary').click();
    await offer.getByRole('checkbox', { name: /محبس زاوية/ }).uncheck();
    await expect(offer).toContainText(/الإجمالي\s*780/);
    await button(customerPage, 'اقبل العرض').click();
    await sheet(customerPage).locator('[type=submit]').click();
    await expect(sheet(customerPage)).toBeHidden();
    await expect(row(customerPage.getByRole('main'), 'الإجمالي بالخامات')).toContainText('780');
    expect((await customer.call('GET /api/orders')).items).toMatchObject([
      { total: 480, products: [{ sku: 'PL-101' }] },
    ]);
  });

  await test.step('the admin sees the day by which the order must arrive', async () => {
    const admin = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
    await admin.goto('/admin/orders');
    await expect(tableRow(admin, '480 جنيه')).toContainText('لازم يوصل قبل');
  });

  await test.step('on site the worker asks for an extra of 80, by voice and photo, and the customer approves', async () => {
    await button(workerPage, /للتنفيذ/).click();
    await link(workerPage, 'الحنفية بتنقّط').click();
    await button(workerPage, 'وصلت').click();
    await button(sheet(workerPage), 'وصلت، من غير كود').click();
    await button(workerPage, 'اطلب إضافة').click();
    await enterOnKeypad(sheet(workerPage), 80);
    await field(workerPage, 'صوّر').setInputFiles(await photo());
    await speak(workerPage);
    await button(workerPage, 'ابعت للعميل').click();

    await expect(customerPage.getByText('بالموافقة، الإجمالي يبقى 860 جنيه.')).toBeVisible();
    await expect(button(customerPage, 'اسمع')).toBeVisible();
    await expect(row(customerPage.getByRole('main'), 'الباقي')).toContainText('300');
    await button(customerPage, 'موافق').click();
    await button(customerPage, 'موافق على 80 جنيه').click();
    await expect(row(workerPage.getByRole('main'), 'الباقي')).toContainText('380');
  });

  await test.step('the worker records the payment and finishes; the customer confirms it and completes the job', async () => {
    await button(workerPage, 'سجّل إني استلمت').click();
    await button(workerPage, 'سجّل').click();
    await button(customerPage, 'أيوه، حصل').click();
    await expect(row(workerPage.getByRole('main'), 'اتدفع')).toContainText('380');
    for (const [page, name] of [
      [workerPage, 'خلّصت الشغل'],
      [customerPage, 'الشغل خلص'],
    ]) {
      await button(page, name).click();
      if (page === customerPage) await expect(sheet(customerPage)).toContainText('المصنعية اتدفعت كلها');
      await sheet(page).getByRole('button', { name: /^أيوه/ }).click();
      await expect(sheet(page)).toBeHidden();
    }
  });

  await test.step('both receipts are the same, and the customer claims the warranty in one tap', async () => {
    for (const page of [customerPage, workerPage]) await link(page, 'الإيصال').click();
    const receipt = customerPage.getByRole('article');
    await expect(receipt).toContainText(/30 يوم، حتى.+المصنعية\s*300.+إضافة\s*80.+380.+الباقي\s*0.+خلاط.+420.+60.+860/);
    await expect(workerPage.getByRole('article')).toHaveText(await receipt.textContent());

    await customerPage.goBack();
    await button(customerPage, 'العيب رجع؟ اطلب الضمان').click();
    await button(sheet(customerPage), 'اطلب الضمان').click();
    await expect(workerPage.getByText(/طلب ضمان من/)).toBeVisible();
  });
});

test('accepting fails if the warranty or a price has just changed; when the worker gives up, the customer decides about the order', async ({
  device,
  scene,
}) => {
  const [customer, worker, admin] = [
    await scene.customer(),
    await scene.worker(),
    await scene.logIn('admin@example.com'),
  ];
  const product = await admin.call('POST /api/admin/products', {
    nameAr: 'جلبة نادرة',
    categoryId: 1,
    costPrice: 100,
    availableQuantity: 5,
  });
  const { id } = await scene.request(customer);
  const offer = { message: 'جاهز', materials: [{ productId: product.id, quantity: 1 }], warrantyDays: 30 };
  await worker.call(`POST /api/requests/${id}/offers`, offer);

  const page = await device({ as: customer });
  await page.goto(`/Offers/${id}`);
  await button(page, 'اقبل العرض').click();
  await worker.call(`POST /api/requests/${id}/offers`, { ...offer, warrantyDays: 0 });
  await sheet(page).locator('[type=submit]').click();
  await expect(sheet(page)).toContainText('العرض بقى من غير ضمان.');

  await admin.call(`PUT /api/admin/products/${product.id}`, { costPrice: 130 });
  await sheet(page).locator('[type=submit]').click();
  await expect(page.getByText('«جلبة نادرة» 130')).toBeVisible();
  await expect(row(sheet(page), 'الإجمالي بالخامات')).toContainText('490');

  await field(page.getByRole('group', { name: /الخامات للمتجر/ }), 'كارت بنكي').check();
  await sheet(page).locator('[type=submit]').click();
  await expect(page.getByRole('button', { name: /card that works/ })).toBeVisible();
  await page.goto(`/Offers/${id}`);
  await link(page, 'ادفع 190 جنيه').click();
  await page.getByRole('button', { name: /^ادفع/ }).click();
  await page.getByRole('button', { name: /card that works/ }).click();
  await expect(page.getByText(/لازم يوصل قبل/)).toBeVisible();

  await worker.call(`POST /api/requests/${id}/give-up`, { reason: 'ظرف' });
  const next = await scene.worker();
  const nextOffer = await next.call(`POST /api/requests/${id}/offers`, { message: 'جاهز' });
  await customer.call(`POST /api/offers/${nextOffer.id}/accept`, { price: 300, paymentMethod: 'cash' });
  const nextWorkerPage = await device({ as: next });
  await nextWorkerPage.goto(`/Offers/${id}`);
  await expect(nextWorkerPage.getByText('الشحن واقف لحد ما العميل يأكّد')).toBeVisible();

  await page.goto(`/Offers/${id}`);
  await expect(page.getByText(/من غير رد، طلب الخامات من المتجر هيتلغي/)).toBeVisible();
  await button(page, 'لأ، الغيها').click();
  await button(sheet(page), 'الغي الطلب').click();
  await expect(page.getByText(/لسه عايز الخامات/)).toBeHidden();
  expect((await customer.call('GET /api/orders')).items).toMatchObject([{ status: 'cancelled', refundDue: 190 }]);
});
