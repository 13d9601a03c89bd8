import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, pickDistrict, sheet, test } from '../support/index.ts';
import { confirm } from '../support/confirm.ts';
import { passToMonday } from '../support/pass-to-monday.ts';

const radio = (within, name) => within.getByRole('radio', { name });
const row = (within, label) => within.locator('dl > div').filter({ hasText: label }).last();

async function openProduct(page, words, name) {
  await page.goto(`/products-category?q=${words}`);
  await page.getByRole('link', { name }).first().click();
  await expect(page).toHaveURL(/products-details/);
}

test("a worker buys cable, cement and a room's paint, a courier brings them, and one tin goes back", async ({
  device,
  scene,
  site,
}) => {
  await passToMonday(site);
  const [worker, admin] = [await scene.worker(), await scene.logIn('admin@example.com')];
  const page = await device({ as: worker });
  const inCart = async () => (await worker.call('GET /api/cart')).map((line) => [line.productName, line.quantity]);
  const [cable, cement, paint] = [
    'كابل نحاس أزرق 1.5 مم',
    'أسمنت بورتلاندي 50 كيلو',
    'دهان بلاستيك مط تركواز فاتح، جالون 3 لتر',
  ];

  await test.step('12.5 m of blue cable, 20 bags, and as much turquoise as the room needs', async () => {
    await openProduct(page, 'كابل نحاس', /^كابل نحاس/);
    await radio(page, 'أزرق').click();
    await radio(page, /^1.5 مم/).click();
    await button(page, `ضيف للسلة: ${cable}`).click();
    await page.getByRole('textbox', { name: `كمية ${cable}` }).fill('١٢٫٥');
    await page.keyboard.press('Enter');
    await expect.poll(inCart).toEqual([[cable, 12.5]]);

    await openProduct(page, 'أسمنت', cement);
    await expect(page).toHaveTitle(cement);
    await button(page, `ضيف للسلة: ${cement}`).click();
    await expect.poll(inCart).toContainEqual([cement, 20]);

    await openProduct(page, 'دهان بلاستيك', /^دهان بلاستيك مط/);
    await radio(page, /^جالون 3 لتر/).click();
    await expect(page).toHaveTitle(/جالون/);
    await radio(page, 'تركواز فاتح').click();
    await expect(page).toHaveTitle(paint);
    await field(page, 'الطول').fill('4');
    await field(page, 'العرض').fill('3.5');
    await page.getByRole('button', { name: /^ضيف الكل للسلة.*1,280/ }).click();
    await expect.poll(inCart).toContainEqual([paint, 4]);
  });

  await test.step('to the fourth floor on Thursday morning, with a coupon, by mobile wallet', async () => {
    await link(page, 'روح للسلة').click();
    await pickDistrict(page, 'الحي أو المدينة', 'المعادي');
    await field(page, 'عنوان التوصيل').fill('12 شارع 9');
    await page.getByRole('textbox', { name: 'الدور' }).fill('الرابع');
    await radio(page, 'مفيش أسانسير').check();
    await radio(page, /^الخميس/).check();
    await button(page, 'معاك كود خصم؟').click();
    await field(page, 'كود الخصم').fill('ahlan١٠');
    await page.keyboard.press('Enter');
    await field(page, 'محفظة موبايل').check();

    // 231.25 + 4,100 + 1,280, less 10%. The 1,018.25 kg pay 35 for the trip, 19 steps of 15, and 21 × 5 per floor.
    await expect(row(page, 'AHLAN10')).toContainText('561.13');
    await page.getByRole('button', { name: 'أكّد الطلب 5,790.12 جنيه' }).click();
    await expect(sheet(page)).toContainText('الخميس الصبح');
    await button(sheet(page), 'اطلب بـ 5,790.12 جنيه').click();
    await page.getByRole('button', { name: /Pay with a test wallet$/ }).click();
    await expect(page.getByText('اتدفع 5,790.12 جنيه')).toBeVisible();
    await expect(row(page, 'طريقة الدفع')).toContainText('محفظة موبايل');
  });

  const [{ id }] = (await worker.call('GET /api/orders')).items;
  await site.passTo(site.timeIn(3, '09:00'));
  const shop = await device({ as: admin, lang: 'en', width: 1280 });

  await test.step('the shop puts it on a run, and the courier delivers it', async () => {
    await shop.goto(`/admin/orders/${id}`);
    await button(shop, 'Put on a run').click();
    await button(sheet(shop), 'New run').click();
    await field(shop, 'سيد عبد الله').check();
    await button(shop, 'Plan the run').click();
    await confirm(shop, 'Send it out');

    const courier = await device({});
    await courier.goto(await shop.getByText('/courier#').innerText());
    await expect(courier.getByText('الدور 4')).toBeVisible();
    await button(courier, 'سلّمت').click();
    await sheet(courier).getByRole('button', { name: /^أيوه/ }).click();
    await expect.poll(async () => (await worker.call(`GET /api/orders/${id}`)).status).toBe('delivered');
  });

  await test.step('a tin of 320 goes back, and the wallet gets the 288 that was paid for it', async () => {
    await page.reload();
    await button(page.getByRole('listitem').filter({ hasText: paint }), 'رجّع').click();
    await radio(sheet(page), 'مش محتاجه').check();
    await expect(sheet(page)).toContainText('288 جنيه');
    await button(sheet(page), 'اطلب الإرجاع').click();
    await expect(sheet(page)).toBeHidden();

    await shop.goto(`/admin/orders/${id}`);
    await confirm(shop, 'Accept the return', (form) => form.getByRole('radio').first().check());
    await confirm(shop, 'Refund through Paymob');
    await page.reload();
    await expect(page.getByText('اتردّ 288 جنيه')).toBeVisible();
  });

  const unpaid = (wayToPay) => scene.order(worker, { wayToPay });
  const [byInstaPay, byWallet] = [await unpaid('instaPay'), await unpaid('mobileWallet')];
  await checkScreens(device, worker, {
    'merchant-order': `/orders/${id}`,
    'merchant-invoice': `/orders/${id}/invoice`,
    'pay-instapay': [byInstaPay.link, (own) => own.getByText('Send another way').click()],
    'pay-wallet': byWallet.link,
  });
});
