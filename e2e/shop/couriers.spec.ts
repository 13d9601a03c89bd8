import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, loseNextAnswer, sheet, test } from '../support/index.ts';

test('a run is planned, sent out, delivered on a weak network, and closed short', async ({ device, scene }) => {
  const [buyer, admin] = [await scene.customer(), await scene.logIn('admin@example.com')];
  const home = await scene.order(buyer);
  const away = await scene.order(buyer, { fullName: 'كمال عيد' });

  const shop = await device({ as: admin, lang: 'en', width: 1280 });
  await shop.goto(`/admin/orders/${home.id}`);
  await button(shop, 'Put on a run').click();
  await button(sheet(shop), 'New run').click();
  await field(shop, 'سيد عبد الله').check();
  await button(shop, 'Plan the run').click();
  await button(shop, 'Add orders').click();
  await sheet(shop)
    .getByLabel('District')
    .selectOption({
      label: await sheet(shop)
        .getByRole('option', { name: /Luxor$/ })
        .innerText(),
    });
  await field(shop, 'Choose all').check();
  await expect(sheet(shop).getByRole('status')).toContainText('390 EGP');
  await button(shop, 'Add to the run (1)').click();
  await button(shop, 'Move كمال عيد earlier').click();
  await expect(shop.getByRole('heading', { level: 3 })).toHaveText(['كمال عيد', 'نور حسن']);
  await button(shop, 'Send it out').click();
  await button(sheet(shop), 'Send it out').click();
  await expect(link(shop, 'Send by WhatsApp')).toHaveAttribute('href', /^https:\/\/wa\.me\/201000000071\?.*courier%23/);

  const buyerPage = await device({ as: buyer, lang: 'en' });
  await buyerPage.goto(home.link);
  await expect(link(buyerPage, 'Call 010 0000 0071')).toBeVisible();

  const phone = await device({});
  await phone.goto(await shop.getByText('/courier#').innerText());
  await expect(link(phone, 'ودّيني')).toHaveAttribute('href', /google\.com\/maps\/dir/);
  await button(phone, 'سلّمت').click();
  await button(phone, 'أيوه، وخدت 195 جنيه').click();
  await button(phone, 'دوست غلط').first().click();
  await expect(link(phone, 'ودّيني')).toBeVisible();

  await phone.route('**/api/courier/not-delivered', (route) => route.abort());
  await button(phone, 'ما سلّمتش').click();
  await button(phone, 'مفيش حد في البيت').click();
  await expect(phone.getByText('ردّك محفوظ')).toBeVisible();
  await phone.reload();
  await expect(phone.getByText('ما اتسلّمش: مفيش حد في البيت')).toBeVisible();
  await phone.unroute('**/api/courier/not-delivered');

  await loseNextAnswer(phone, '**/api/courier/delivered');
  await button(phone, 'سلّمت').click();
  await button(phone, 'أيوه، وخدت 195 جنيه').click();
  await expect(phone.getByText('سلّم المحل 195 جنيه')).toBeVisible();
  await expect(phone.getByText('بيتبعت')).toHaveCount(0, { timeout: 30_000 });

  await shop.reload();
  await expect(shop.getByText('Not delivered: Nobody at home')).toBeVisible();
  await button(shop, 'Back in the shop').click();
  await button(sheet(shop), 'Back in the shop').click();
  await button(shop, 'Check the cash and close').click();
  await field(shop, 'Cash handed in').fill('١٩٠');
  await expect(sheet(shop)).toContainText('5 EGP short');
  await field(shop, 'Why it differs').fill('No change');
  await button(shop, 'Close the run').click();
  await expect(shop.getByText('Closed by')).toBeVisible();
  expect(await buyer.call(`GET /api/orders/${home.id}`)).toMatchObject({ status: 'delivered', paymentStatus: 'paid' });
  expect((await buyer.call(`GET /api/orders/${away.id}`)).status).toBe('placed');
  await shop.goto(`/admin/orders/${home.id}`);
  await expect(shop.getByRole('link', { name: /سيد عبد الله/ })).not.toContainText('short');

  await phone.reload();
  await expect(phone.getByRole('heading', { name: 'اللينك ده مبقاش شغّال' })).toBeVisible();
});

test("the runs' screens", async ({ device, scene, site }) => {
  const [admin, customer] = [await scene.logIn('admin@example.com'), await scene.logIn('customer@example.com')];
  const firstOf = async (status) => (await admin.call(`GET /api/admin/runs?status=${status}`)).items[0].id;
  const [out, closed] = [await admin.call(`GET /api/admin/runs/${await firstOf('open')}`), await firstOf('closed')];
  const { stops } = await admin.call('GET /api/admin/runs/waiting');
  const details = { courierName: 'سيد عبد الله', courierPhone: '01000000071', day: site.dayIn(0) };
  const plan = (some) =>
    admin.call('POST /api/admin/runs', { ...details, orderIds: some.flatMap(({ orderIds }) => orderIds) });
  const planned = await plan(stops.slice(0, 2));
  const done = await plan([{ orderIds: [(await scene.order(await scene.customer())).id] }]);
  for (const move of ['send', `stops/${done.stops[0].id}/deliver`])
    await admin.call(`POST /api/admin/runs/${done.id}/${move}`, {});
  const press = (name) => (page) => button(page, name).click();

  await checkScreens(device, admin, {
    'run-planned': `/admin/runs/${planned.id}`,
    'run-orders': [`/admin/runs/${planned.id}`, press('Add orders')],
    'run-new': ['/admin/runs', press('New run')],
    'run-out': `/admin/runs/${out.id}`,
    'run-sheet': `/admin/runs/${out.id}/sheet`,
    'run-cash': [`/admin/runs/${done.id}`, press('Check the cash and close')],
    'run-closed': `/admin/runs/${closed}?status=closed`,
  });
  await checkScreens(device, undefined, {
    courier: out.link,
    'courier-missed': [out.link.replace('#', '?missed#'), press('Not delivered')],
  });
  await checkScreens(device, customer, { 'order-with-courier': `/orders/${out.stops.at(-1).id}` });
});
