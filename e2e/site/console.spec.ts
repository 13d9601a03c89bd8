import { readFile } from 'node:fs/promises';
import { strFromU8, unzipSync } from 'fflate';
import { button, expect, field, link, password, photo, sheet, tableRow, test } from '../support/index.ts';

const openConsole = async (device, scene) => device({ as: await scene.logIn('admin@example.com'), lang: 'en' });

async function answer(page, label, text, confirm) {
  await sheet(page).getByLabel(label).fill(text);
  await button(sheet(page), confirm).click();
  await expect(sheet(page)).toBeHidden();
}

async function logIn(page, email, typed) {
  await page.goto('/auth/client/services?by=email');
  await field(page, 'Email').fill(email);
  await field(page, 'Password').fill(typed);
  await page.keyboard.press('Enter');
}

test('a promotion is made, booked, reported and removed', async ({ device, scene }) => {
  const worker = await scene.worker({ city: 'Qena' });
  const workerPage = await device({ as: worker, lang: 'en' });
  await workerPage.goto('/');
  await button(workerPage, 'Promos').click();
  await button(workerPage, 'Add a promotion').click();
  await field(workerPage, 'Title').fill('<b>Heater</b> fitting');
  await field(workerPage, 'What does it cover?').fill('With the hoses');
  await field(workerPage, 'Price').fill('٣٥٠');
  await sheet(workerPage)
    .locator('[type=file]')
    .setInputFiles(await photo());
  await button(workerPage, 'Save').click();
  await expect(workerPage.getByText('Running')).toBeVisible();

  const customer = await scene.customer({ city: 'Qena' });
  const customerPage = await device({ as: customer, lang: 'en' });
  await customerPage.goto('/services?city=EG-KN');
  await expect(customerPage.getByRole('heading', { name: '<b>Heater</b> fitting' })).toBeVisible();
  await link(customerPage, 'Book it').click();
  await customerPage.getByLabel(/address/i).fill('5 Station Street');
  await customerPage.getByRole('button', { name: /Send/ }).click();
  await expect(customerPage).toHaveURL(/Offers/);
  expect((await customer.call('GET /api/requests')).items).toMatchObject([
    { workerId: worker.userId, price: 350, description: '<b>Heater</b> fitting\nWith the hoses' },
  ]);

  await customerPage.goto(`/workers/${worker.userId}`);
  const bookingLink = await link(customerPage, 'Book it').getAttribute('href');
  await button(customerPage, 'Report this promotion').click();
  await answer(customerPage, /^Reason/, 'Asks for more on the day', 'Send the report');

  const admin = await openConsole(device, scene);
  await admin.goto('/admin');
  await admin.getByRole('link', { name: /Reported content/ }).click();
  await tableRow(admin, 'Asks for more').click();
  await button(admin, 'Remove it').click();
  await answer(admin, 'Your note', 'Give the real price', 'Remove it');

  await workerPage.reload();
  await expect(workerPage.getByText('Give the real price')).toBeVisible();
  await customerPage.goto(bookingLink);
  await expect(customerPage.getByText('This promotion has ended')).toBeVisible();
});

test('a suspended customer is told why and then restored, and the audit log has both', async ({ device, scene }) => {
  const customer = await scene.customer({ displayName: 'ريهام الجندي' });
  const customerPage = await device({ as: customer, lang: 'en' });
  await customerPage.goto('/requests');

  const admin = await openConsole(device, scene);
  await admin.goto('/admin');
  await admin.getByRole('link', { name: 'More' }).click();
  await link(admin, 'People').click();
  await admin.getByRole('searchbox').fill('ريهام');
  await admin.getByRole('link', { name: /ريهام الجندي/ }).click();
  await expect(link(admin, 'Terms')).toBeVisible();
  await button(admin, 'Suspend the account').click();
  await answer(admin, 'Reason', 'False requests', 'Suspend the account');

  await expect(customerPage).toHaveURL(/auth/);
  await logIn(customerPage, customer.email, password);
  await expect(customerPage.getByText('Your account is suspended: False requests')).toBeVisible();

  await button(admin, 'Restore the account').click();
  await button(sheet(admin), 'Restore the account').click();
  await link(admin, 'In the audit log').click();
  await expect(tableRow(admin, 'ريهام الجندي')).toHaveText([
    /Restored an account/,
    /Suspended an account.*False requests/,
  ]);
  await logIn(customerPage, customer.email, password);
  await expect(customerPage).toHaveURL('/');
});

test('a customer changes the password, downloads the data and deletes the account', async ({ device, scene }) => {
  const customer = await scene.customer();
  const { id } = await scene.request(customer);
  const page = await device({ as: customer, lang: 'en' });
  await page.goto('/client-info');
  await link(page, 'Login and my data').click();

  const chosen = 'a new, long password';
  await field(page, 'Current password').fill(password);
  await field(page, 'New password').fill(chosen);
  await field(page, 'Confirm the password').fill(chosen);
  await button(page, 'Change your password').click();
  await expect(page.getByText('Your password is changed')).toBeVisible();
  await expect(field(page, 'Current password')).toBeEmpty();

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download my data').click()]);
  expect(strFromU8(unzipSync(await readFile(await download.path()))['data.json'])).toContain('الحنفية بتنقّط');

  await expect(page.getByText('A job is still open')).toBeVisible();
  const admin = await openConsole(device, scene);
  await admin.goto(`/admin/requests?q=${id}`);
  await tableRow(admin, 'الحنفية بتنقّط').click();
  await button(admin, 'Cancel it as an admin').click();
  await sheet(admin).getByLabel('Reason').fill('The customer asked by phone');
  await sheet(admin).locator('[type=submit]').click();
  await expect(sheet(admin)).toBeHidden();

  await page.reload();
  await button(page, 'Delete my account').click();
  await field(sheet(page), 'Password').fill(password);
  await button(sheet(page), 'Confirm').click();
  await expect(sheet(page).getByRole('alert')).toBeVisible();
  await field(sheet(page), 'Password').fill(chosen);
  await button(sheet(page), 'Confirm').click();
  await button(page, 'Delete it for good').click();
  await expect(page.getByText('Your account is deleted')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('userData'))).toBeNull();
});

test("a guest's message is answered by mail, and the guest sees the code of conduct as edited", async ({
  device,
  scene,
  site,
}) => {
  const guest = await device({ lang: 'en' });
  await guest.goto('/contact');
  await field(guest, 'Your name').fill('Dalia Fouad');
  await field(guest, 'Your message').fill('Do you cover Siwa?');
  // The refusal is slow, and comes while the guest is already typing the email.
  const held = new Promise((resolve) => void guest.route('**/api/contact', resolve, { times: 1 }));
  await button(guest, 'Send').click();
  await field(guest, 'Or your email').fill('dalia');
  await (await held).continue();
  await expect(field(guest, 'Your mobile')).toHaveAttribute('aria-invalid', 'true');
  await guest.keyboard.type('@example.com', { delay: 20 });
  await expect(field(guest, 'Or your email')).toHaveValue('dalia@example.com');
  await button(guest, 'Send').click();
  await expect(guest.getByText('We have your message')).toBeVisible();

  const admin = await openConsole(device, scene);
  await admin.goto('/admin/messages');
  await admin.getByRole('link', { name: /Dalia Fouad/ }).click();
  await button(admin, 'Answer by email').click();
  await answer(admin, 'Your answer', 'From next month', 'Send and close');
  await expect
    .poll(async () => JSON.stringify(await site.call('GET /api/demo/inbox?email=dalia@example.com')))
    .toContain('From next month');

  await admin.goto('/admin/settings/pages?page=conduct');
  await expect(admin.getByText('no lawyer has read')).toBeVisible();
  await field(admin, 'The text in English').fill('# On {site}\n- Be <i>kind</i>');
  await button(admin, 'Publish').click();
  await expect(admin.getByText('no lawyer has read')).toBeHidden();
  await link(guest, 'Code of conduct').click();
  await expect(guest.getByRole('article').getByRole('heading')).toHaveText('On Taamol');
  await expect(guest.getByRole('article').getByRole('listitem')).toHaveText('Be <i>kind</i>');
});

test("a settlement and its voiding show on the worker's statement", async ({ device, scene }) => {
  const worker = await scene.logIn('hamdy@example.com');
  const { owed } = await worker.call('GET /api/Account/statement');
  const admin = await openConsole(device, scene);
  await admin.goto(`/admin/statements/${worker.userId}`);
  await button(admin, 'Record a settlement').click();
  await answer(admin, 'A note that the worker will see', 'By InstaPay', 'Record a settlement');

  const workerPage = await device({ as: worker, lang: 'en' });
  await workerPage.goto('/earnings');
  await workerPage.getByRole('link', { name: 'You owe nothing' }).click();
  await expect(workerPage.getByText('By InstaPay')).toBeVisible();

  await button(admin, 'Void it').first().click();
  await answer(admin, 'Reason', 'It was another worker', 'Void it');
  await workerPage.reload();
  await expect(workerPage.getByText('It was another worker')).toBeVisible();
  await expect(workerPage.getByText('Commission that you owe').locator('..')).toContainText(String(owed));
});

test("one admin's save keeps what another saved meanwhile", async ({ device, scene }) => {
  const other = await scene.logIn('admin@example.com');
  const admin = await openConsole(device, scene);
  await admin.goto('/admin/settings');
  await admin.getByLabel(/^Email/).fill('care@example.com');
  await other.call('PUT /api/admin/settings', { contactWhatsapp: '01155550000' });
  await button(admin, 'Save').click();
  await expect(admin.getByText('Saved')).toBeVisible();
  expect(await other.call('GET /api/site')).toMatchObject({
    contactEmail: 'care@example.com',
    contactWhatsapp: '+201155550000',
  });

  await button(admin, 'Pages').click();
  await field(admin, 'The text in Arabic').fill('نص جديد');
  await other.call('PUT /api/admin/pages/about', { textEn: 'A new text' });
  await button(admin, 'Publish').click();
  await expect(admin.getByText('The page is published')).toBeVisible();
  expect(await other.call('GET /api/admin/pages/about')).toMatchObject({ textAr: 'نص جديد', textEn: 'A new text' });
});
