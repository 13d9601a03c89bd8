import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, sheet, test } from '../support/index.ts';

const risksOn = (page) => page.getByRole('region', { name: /At risk/ });
const timetableOn = (page) => page.getByRole('region', { name: "Workers' visits by the hour" });
const rowOf = (page, name) => timetableOn(page).getByRole('listitem').filter({ hasText: name });
const afterPoll = (page, read) => expect.poll(() => page.clock.fastForward(15_000).then(read), { intervals: [1000] });

test('the board shows a call that nobody took, and why, and the clerk assigns it', async ({ scene, site, device }) => {
  await site.passTo(site.timeIn(1, '12:00'));
  const [{ id: districtId }] = await site.call('GET /api/districts?q=Karnak');
  const [customer, passing] = [await scene.customer(), await scene.worker()];
  const worker = await scene.worker({ displayName: 'رمضان بكر', phone: '01155500001' });
  for (const one of [passing, worker]) await one.call('PUT /api/Account/reach', { districtId, radiusKm: 10 });
  await passing.call('PUT /api/Account/available', { isAvailableNow: true });
  const page = await device({ as: await scene.staff('support'), lang: 'en', width: 1280 });
  await page.clock.install();

  await page.goto('/admin/board');
  await field(page, 'Governorate').selectOption('Luxor');
  await expect(risksOn(page)).toContainText('Nothing is at risk within these filters');
  const form = {
    serviceId: 1,
    districtId,
    address: '5 شارع المعبد',
    description: 'ماسورة ضاربة',
    paymentMethod: 'cash',
  };
  const { id } = await customer.call('POST /api/requests/urgent', form);
  await passing.call(`POST /api/requests/${id}/decline`, {});

  await test.step('the call comes without a reload, with its reason and a proposal', async () => {
    await afterPoll(page, () => risksOn(page).innerText()).toMatch(/Urgent, untaken[^]*have declined/);
    await expect(rowOf(page, 'رمضان بكر')).toContainText('Proposed: ماسورة ضاربة');
    await button(risksOn(page), 'Call').click();
    await expect(link(sheet(page), '011 5550 0001')).toHaveAttribute('href', 'tel:+201155500001');
    await page.keyboard.press('Escape');
  });

  await test.step('the assignment waits on the row until the yes books it', async () => {
    await risksOn(page)
      .getByRole('button', { name: /Assign to .رمضان/ })
      .press('Enter');
    await expect(sheet(page)).toContainText(/Karnak.*ماسورة ضاربة/);
    await sheet(page).locator('[type=submit]').click();
    await expect(rowOf(page, 'رمضان بكر')).toContainText('Awaits a yes');
    await expect(risksOn(page)).toContainText('who has yet to answer');

    await worker.call(`POST /api/requests/${id}/confirm`, { etaMinutes: 20 });
    await afterPoll(page, () => rowOf(page, 'رمضان بكر').innerText()).toContain('On the way');
    await expect(risksOn(page)).toContainText('Nothing is at risk');
  });

  await test.step('a worker who does not arrive is late, and the filters outlast a reload', async () => {
    await site.pass(40 * MINUTE);
    await page.reload();
    await expect(risksOn(page)).toContainText('has not reported arriving');
    await expect(timetableOn(page).getByRole('listitem')).toHaveCount(2);
    await button(page, 'The day after').click();
    await expect(page).toHaveURL(`/admin/board?city=EG-LX&day=${site.dayIn(1)}`);
    await expect(timetableOn(page)).not.toContainText('ماسورة ضاربة');
    await button(page, 'Today').click();
    await rowOf(page, 'رمضان بكر')
      .getByRole('link', { name: /ماسورة ضاربة/ })
      .press('Enter');
    await expect(page).toHaveURL(`/admin/requests/${id}`);
  });
});

test("choosing a card brings an evening's proposal into view", async ({ scene, site, device }) => {
  await site.passTo(site.timeIn(1, '08:00'));
  await scene.worker();
  await scene.request(await scene.customer(), { serviceDate: site.dayIn(0), preferredTime: '19:00' });
  await site.pass(21 * MINUTE);
  const page = await device({ as: await scene.staff('support'), lang: 'en', width: 1280 });
  await page.goto('/admin/board?city=EG-LX');
  const proposal = timetableOn(page).getByText('Proposed:');
  await expect(proposal).toBeAttached();
  await expect(proposal).not.toBeInViewport();
  await risksOn(page).getByText('Why:').click();
  await expect(proposal).toBeInViewport();
});

test('a verifier sees where to recruit', async ({ scene, site, device }) => {
  await scene.request(await scene.customer());
  await site.pass(121 * MINUTE);
  const page = await device({ as: await scene.staff('verifier'), lang: 'en', width: 1280 });
  await page.goto('/admin');
  await link(page, 'Where to recruit').click();
  await field(page, 'Governorate').selectOption('Luxor');
  await expect(page).toHaveURL('/admin/demand?city=EG-LX');
  await expect(page.getByRole('row').nth(1).getByRole('cell')).toHaveText([
    'Luxor',
    'Plumber',
    'Nobody goes there',
    '1',
    '0',
    '1',
    '0',
  ]);
});

test("the board's and the report's screens", async ({ scene, device }) => {
  await checkScreens(device, await scene.logIn('admin@example.com'), {
    board: '/admin/board',
    'board-workers': '/admin/board?show=workers',
    'board-call': ['/admin/board', (page) => button(page, 'Call').first().click()],
    demand: '/admin/demand',
  });
});
