import { button, expect, field, link, photo, sheet, test } from './fixtures.ts';
import { speak } from './voice.ts';

const top = (page) => sheet(page).last();
const row = (within, label) =>
  within.locator('dl > div').filter({ has: within.page().getByText(label, { exact: true }) });

async function tapOut(within, amount) {
  for (const digit of String(amount).split(''))
    await button(within.getByRole('group', { name: 'لوحة الأرقام' }), digit).click();
}

test('without typing a letter he offers labour and materials, asks for an extra and finishes; both hold one receipt', async ({
  device,
  scene,
}) => {
  const here = { city: 'Suez' };
  const [customer, worker] = [await scene.customer(here), await scene.worker(here)];
  const request = await scene.request(customer, { ...here, price: 250 });
  const [she, he] = [await device({ as: customer }), await device({ as: worker, permissions: ['microphone'] })];
  await he.addInitScript(() => {
    for (const kind of ['keydown', 'beforeinput', 'paste'])
      addEventListener(kind, () => console.error('The worker has typed'), true);
  });
  await she.goto(`/Offers/${request.id}`);

  await test.step('he offers 300, a mixer tap, two valves and a warranty', async () => {
    await he.goto('/');
    await button(he, 'سعر تاني').click();
    await expect(sheet(he)).toContainText(/السعر المعتاد .+ في مصر كلها/);
    await tapOut(sheet(he), 300);
    await sheet(he).getByRole('radio').first().check();
    await button(he, 'ضيف خامات من المتجر').click();
    await field(top(he), 'أدوات السباكة').check();
    await button(he, 'ضيف خلاط مطبخ ستانلس').click();
    await button(he, 'ضيف محبس زاوية نحاس').click();
    await button(top(he).getByRole('group', { name: /محبس زاوية/ }), 'زوّد').click();
    await button(he, 'تمام (2)').click();
    await field(he, '30 يوم').check();
    await sheet(he).locator('[type=submit]').click();
    await expect(sheet(he)).toBeHidden();
  });

  await test.step('she unticks the valves and accepts, which books him and orders the tap', async () => {
    const offer = she.getByRole('listitem').filter({ hasText: 'سعيد علي' });
    await expect(offer).toContainText(/الإجمالي\s*950/);
    await offer.getByRole('checkbox', { name: /محبس زاوية/ }).uncheck();
    await expect(offer).toContainText(/الإجمالي\s*780/);
    await button(she, 'اقبل العرض').click();
    await sheet(she).locator('[type=submit]').click();
    await expect(sheet(she)).toBeHidden();
    await expect(row(she.getByRole('main'), 'الإجمالي بالخامات')).toContainText('780');
    expect((await customer.call('GET /api/orders')).items).toMatchObject([
      { total: 480, products: [{ sku: 'PL-101' }] },
    ]);
  });

  await test.step('the admin sees the day by which it must arrive', async () => {
    const admin = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
    await admin.goto('/admin/orders');
    await expect(admin.getByRole('link', { name: /480 جنيه/ })).toContainText('لازم يوصل قبل');
  });

  await test.step('on site he asks 80 more, by voice and photo, and she approves', async () => {
    await button(he, /للتنفيذ/).click();
    await link(he, 'الحنفية بتنقّط').click();
    await button(he, 'وصلت').click();
    await button(he, 'اطلب إضافة').click();
    await tapOut(sheet(he), 80);
    await field(he, 'صوّر').setInputFiles(await photo());
    await speak(he);
    await button(he, 'ابعت للعميل').click();

    await expect(she.getByText('بالموافقة، الإجمالي يبقى 860 جنيه.')).toBeVisible();
    await expect(button(she, 'اسمع')).toBeVisible();
    await expect(row(she.getByRole('main'), 'الباقي')).toContainText('300');
    await button(she, 'موافق').click();
    await button(she, 'موافق على 80 جنيه').click();
    await expect(row(he.getByRole('main'), 'الباقي')).toContainText('380');
  });

  await test.step('he records the money and finishes; she confirms it and completes', async () => {
    await button(he, 'سجّل إني استلمت').click();
    await button(he, 'سجّل').click();
    await button(she, 'أيوه، حصل').click();
    await expect(row(he.getByRole('main'), 'اتدفع')).toContainText('380');
    for (const [page, name] of [
      [he, 'خلّصت الشغل'],
      [she, 'الشغل خلص'],
    ]) {
      await button(page, name).click();
      if (page === she) await expect(sheet(she)).toContainText('المصنعية اتدفعت كلها');
      await sheet(page).getByRole('button', { name: /^أيوه/ }).click();
      await expect(sheet(page)).toBeHidden();
    }
  });

  await test.step('their receipts are the same, and she claims the warranty in one tap', async () => {
    for (const page of [she, he]) await link(page, 'الإيصال').click();
    const receipt = she.getByRole('article');
    await expect(receipt).toContainText(/30 يوم، حتى.+المصنعية\s*300.+إضافة\s*80.+380.+الباقي\s*0.+خلاط.+420.+60.+860/);
    await expect(he.getByRole('article')).toHaveText(await receipt.textContent());

    await she.goBack();
    await button(she, 'العيب رجع؟ اطلب الضمان').click();
    await button(sheet(she), 'اطلب الضمان').click();
    await expect(he.getByText(/طلب ضمان من/)).toBeVisible();
  });
});

test('a warranty or a price that moves under her finger books nothing; and when he gives up, she decides about the order', async ({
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
  await expect(sheet(page)).toContainText('الضمان بقى: من غير.');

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
  await page.goto(`/Offers/${id}`);
  await button(page, 'لأ، الغيها').click();
  await button(sheet(page), 'الغي الطلب').click();
  await expect(page.getByText(/لسه عايز الخامات/)).toBeHidden();
  expect((await customer.call('GET /api/orders')).items).toMatchObject([{ status: 'cancelled', refundDue: 190 }]);
});
