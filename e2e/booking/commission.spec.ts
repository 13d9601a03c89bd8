import { DAY } from '../../src/contract/rules/cairo-time.ts';
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, photo, sheet, test } from '../support/index.ts';

test('a worker who is stopped for debt pays, finance confirms it, and jobs return', async ({ site, scene, device }) => {
  const [owner, finance] = [await scene.staff('owner'), await scene.staff('finance')];
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  await owner.call('PUT /api/admin/settings', { commissionPercent: 10 });
  await (await scene.book(customer, worker, { price: 90_000 })).move(customer, 'complete');

  const desk = await device({ as: owner, width: 1280 });
  await desk.goto('/admin/statements');
  await button(desk, 'المهلة وحد الدين').click();
  await sheet(desk)
    .getByLabel(/^حد الدين/)
    .fill('٥٠٠٠');
  await button(sheet(desk), 'احفظ').click();
  await expect(desk.getByText('وحد الدين 5,000 جنيه')).toBeVisible();
  await expect.poll(async () => (await worker.call('GET /api/Account/statement')).stopsAt).not.toBeNull();
  await site.pass(3 * DAY + 60_000);

  const phone = await device({ as: worker });
  await phone.goto('/');
  await expect(phone.getByText('الشغل الجديد واقف')).toBeVisible();
  await expect(phone.getByRole('switch')).toBeHidden();
  await checkScreens(device, worker, {
    'debt-home': '/',
    'debt-statement': '/statement',
    'debt-paid': ['/statement', (page) => button(page, 'I have paid').click()],
  });
  await checkScreens(device, customer, { 'debt-profile': `/workers/${worker.userId}` });

  await link(phone, 'ادفع العمولة').click();
  await button(phone, 'دفعت').click();
  await button(sheet(phone), 'ابعت الإيصال').click();
  await expect(sheet(phone).getByRole('alert')).toHaveText('اختار صورة الإيصال الأول.');
  await sheet(phone)
    .locator('input[type=file]')
    .setInputFiles(await photo('#f4efe6', { width: 400, height: 700 }));
  await expect(sheet(phone).locator('img')).toBeVisible();
  // A cheap phone reloads the page after the camera.
  await phone.reload();
  await button(phone, 'دفعت').click();
  await expect(sheet(phone).locator('img')).toBeVisible();
  await expect(field(sheet(phone), 'دفعت كام؟ (جنيه)')).toHaveValue('9000');
  await button(sheet(phone), 'ابعت الإيصال').click();
  await expect(phone.getByText('إيصال بـ 9,000 جنيه بيتراجع')).toBeVisible();

  await checkScreens(device, worker, { 'debt-checking': '/statement' });
  await checkScreens(device, finance, {
    'admin-balances': '/admin/statements',
    'admin-receipt': `/admin/statements/${worker.userId}?show=receipts`,
  });

  const books = await device({ as: finance, width: 1280 });
  await books.goto('/admin');
  await books.getByRole('link', { name: /عن العمولة/ }).click();
  await link(books, 'سعيد علي').click();
  await button(books, 'تأكيد السداد').click();
  await button(sheet(books), 'تأكيد السداد').click();
  await expect(books.getByText('دفعة: تحويل بنكي')).toBeVisible();

  await expect(phone.getByText('دفعة: تحويل بنكي')).toBeVisible();
  await expect(phone.getByText('الشغل الجديد واقف')).toBeHidden();
});
