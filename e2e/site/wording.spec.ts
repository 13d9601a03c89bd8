// Arabic words that are easily misread, each on its own screen.
import { expect, link, sheet, test } from '../support/index.ts';

test("a customer's filters, offers, bill and cart use plain words", async ({ device, scene }) => {
  const [customer, worker, rival] = [await scene.customer(), await scene.worker(), await scene.worker()];
  const page = await device({ as: customer });
  const main = page.getByRole('main');

  const { id } = await scene.request(customer);
  for (const by of [worker, rival]) await by.call(`POST /api/requests/${id}/offers`, { message: 'أقدر أجي' });
  await page.goto('/requests');
  await expect(main).toContainText(/مفتوحة.*خلصت.*اتلغت أو فاتت/);
  await page.goto(`/Offers/${id}`);
  await expect(main).toContainText(/الأرخص.*اشتغل أكتر/);
  await main
    .getByRole('button', { name: /قبول|اقبل/ })
    .first()
    .click();
  await expect(sheet(page)).toContainText('من غير ضمان');

  const job = await scene.book(customer, worker);
  await job.move(customer, 'payments', { amount: 100 });
  await page.goto(job.link);
  await expect(main).toContainText('مستني التأكيد');

  const { items } = await customer.call('GET /api/products?inStock=true');
  for (const { id: productId, minQuantity } of items.slice(0, 3))
    await customer.call('POST /api/cart/add', { productId, quantity: minQuantity + 1 });
  await page.goto('/cart');
  await expect(main).toContainText('3 أصناف');
  await main.getByRole('textbox').first().fill('2.5');
  await page.keyboard.press('Tab');
  await expect(page.getByText('الكمية من غير كسور')).toBeVisible();
});

test('the landing page does not promise that there is no bargaining', async ({ device }) => {
  const page = await device({});
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(page.getByRole('main')).not.toContainText('فصال');
});

test('a worker is asked only for the missing picture, and the console counts one case as one', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const workerPage = await device({ as: worker });
  await workerPage.goto('/');
  await expect(link(workerPage, /اكتمال الصور/)).toHaveText(/67%.?فاضل صورتك الشخصية$/);

  const admin = await scene.logIn('admin@example.com');
  for (const { id } of (await admin.call('GET /api/admin/cases')).items)
    await admin.call(`POST /api/admin/cases/${id}/resolve`, { outcome: 'dismiss', note: 'اتحلّت' });
  await (await scene.book(customer, worker)).move(customer, 'report', { reason: 'ما جاش' });
  const adminPage = await device({ as: admin, width: 1280 });
  await adminPage.goto('/admin');
  await expect(adminPage.getByRole('main')).toContainText('شكوى واحدة');
  await adminPage.getByText('حسابات وبلاغات').click();
  await expect(link(adminPage, /^رسائل الموقع/)).toBeVisible();
});
