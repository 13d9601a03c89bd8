// What a job's screens say off the main path, and the ways to put its money right.
import { button, expect, field, link, openLive, photo, sheet, test } from '../support/index.ts';
import { password } from '../support/scene.ts';

async function bothSides(scene, device) {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const [customerPage, workerPage] = [
    await device({ as: customer, lang: 'en' }),
    await device({ as: worker, lang: 'en' }),
  ];
  return { customer, worker, customerPage, workerPage };
}
const lineOf = (page, label) => page.locator('dl > div').filter({ hasText: label });

test('an inspection, a lower price, a new date and a lost job are each called what they are', async ({
  site,
  device,
  scene,
}) => {
  const { customer, worker, customerPage, workerPage } = await bothSides(scene, device);
  const rival = await scene.worker();
  const [{ inspectionFee }] = await customer.call('GET /api/Service/all');
  const { id } = await scene.request(customer, { isInspection: true, price: inspectionFee });
  for (const [by, price] of [
    [worker, 150],
    [rival, 200],
  ])
    await by.call(`POST /api/requests/${id}/offers`, { message: 'أعاين', price });

  await customerPage.goto(`/Offers/${id}?sort=byTotal`);
  const inspectionOnly = 'Inspection only; the repair is priced afterwards';
  await expect(customerPage.getByText(inspectionOnly)).toHaveCount(2);
  await button(customerPage, 'Accept offer').first().click();
  await expect(sheet(customerPage)).toContainText(inspectionOnly);
  await expect(sheet(customerPage)).toContainText('No warranty');
  await field(sheet(customerPage), 'Price').fill('120');
  await button(customerPage, 'Send the price').click();
  await expect(sheet(customerPage)).toBeHidden();

  await workerPage.goto(`/Offers/${id}`);
  for (const page of [customerPage, workerPage]) {
    await expect(lineOf(page, "The worker's price")).toContainText('150');
    await expect(lineOf(page, "awaiting the worker's yes")).toContainText('120');
    await expect(page.getByText('Agreed with the worker')).toBeHidden();
  }
  await worker.call(`POST /api/requests/${id}/confirm`, {});
  await expect(lineOf(customerPage, 'Agreed with the worker')).toContainText('120');

  await customer.call(`POST /api/requests/${id}/propose-date`, {
    serviceDate: site.dayIn(3),
    preferredTime: '12:00',
  });
  await workerPage.goto('/?tab=waitingForExecution');
  await expect(workerPage.getByText('A new time needs your answer')).toBeVisible();

  const rivalPage = await device({ as: rival, lang: 'en' });
  await rivalPage.goto(`/Offers/${id}`);
  await expect(rivalPage.getByText('Given to another worker', { exact: true })).toBeVisible();
  await expect(rivalPage.getByText('Waiting for execution')).toBeHidden();
});

test("a worker's sheets follow the request: a withdrawn price closes one, and a repair does not inherit a fee", async ({
  device,
  scene,
}) => {
  const { customer, worker, workerPage } = await bothSides(scene, device);
  const job = await scene.book(customer, worker, { isInspection: true, price: 100, accept: { price: 90 } });
  await workerPage.goto(job.link);
  await button(workerPage, 'Accept').click();
  await expect(sheet(workerPage)).toContainText('Accept at 90 EGP?');
  await job.move(customer, 'take-back');
  await expect(sheet(workerPage)).toBeHidden();

  await customer.call(`PATCH /api/requests/${job.id}`, { isInspection: false });
  await expect(workerPage.getByText('is now a full repair')).toBeVisible();
  await workerPage.getByRole('button', { name: /^Renew/ }).click();
  await expect(sheet(workerPage)).toContainText('This was an inspection');
  await expect(sheet(workerPage).locator('[name=price]')).toHaveValue('');
});

test('a deposit is counted once, and is returned when a direct request is given up', async ({ device, scene }) => {
  const { customer, worker, customerPage, workerPage } = await bothSides(scene, device);
  const job = await scene.book(customer, worker, { workerId: worker.userId, paymentMethod: 'cash' });
  await job.move(customer, 'payments', { amount: 100 });
  await workerPage.goto(job.link);
  await expect(lineOf(workerPage, 'Deposit')).toContainText('Awaiting confirmation');
  await expect(lineOf(workerPage, 'Deposit').locator('dd')).toHaveCSS('text-decoration-line', 'none');

  await button(workerPage, 'Record that I was paid').click();
  await field(workerPage, 'Amount').fill('100');
  await expect(sheet(workerPage)).toContainText('Is it the same payment?');
  await button(workerPage, 'No, record another').click();
  await customerPage.goto(job.link);
  await button(customerPage, 'Yes').click();
  await button(sheet(customerPage), 'Yes, count it once').click();
  await expect(lineOf(customerPage, /^Paid/)).toContainText('100');

  await button(customerPage, 'Was a record a mistake?').click();
  await customerPage.getByRole('button', { name: /^Undo 100/ }).click();
  await expect(sheet(customerPage)).toBeHidden();
  await workerPage.reload();
  await button(workerPage, 'No, keep it').click();

  await button(workerPage, 'Give up the job').click();
  await expect(sheet(workerPage)).toContainText('100 EGP is recorded on this booking');
  await field(workerPage, 'I have an emergency').check();
  await button(sheet(workerPage), 'Give up the job').click();
  await expect(button(workerPage, 'Record that I returned it')).toBeInViewport();
  await workerPage.goto('/');
  await workerPage.getByRole('link', { name: /100 EGP is yet to be returned/ }).click();
  await button(workerPage, 'Record that I returned it').click();
  await button(workerPage, 'Record it').click();
  await expect(sheet(workerPage)).toBeHidden();

  await customerPage.reload();
  await expect(customerPage.getByText('Your request waits for you')).toBeVisible();
  await expect(customerPage.getByText('open for offers again')).toBeHidden();
  await button(customerPage, 'Yes').click();
  await expect(customerPage.getByText('All of it has been returned.')).toBeVisible();
  await button(customerPage, 'Open it to all workers').click();
  await expect(customerPage.getByText('Every worker nearby has declined')).toBeVisible();
});

test("a claim's words and photo reach the worker, by a notice that can be read whole", async ({ device, scene }) => {
  const { customer, worker, customerPage, workerPage } = await bothSides(scene, device);
  const job = await scene.book(customer, worker, { offer: { warrantyDays: 30 } });
  await job.move(customer, 'complete');
  await worker.call('POST /api/notifications/read-all');
  await openLive(workerPage, '/earnings');

  await customerPage.goto(job.link);
  await button(customerPage, 'Claim the warranty').click();
  await customerPage.goBack();
  await expect(sheet(customerPage), 'Back closes the sheet').toBeHidden();
  await button(customerPage, 'Claim the warranty').click();
  await customerPage.getByLabel('What has gone wrong?').fill(`${'It drips again. '.repeat(30)}The end.`);
  await sheet(customerPage)
    .locator('[type=file]')
    .setInputFiles(await photo());
  await button(customerPage, 'Send the claim').click();

  await workerPage.getByRole('link', { name: /claims the warranty/ }).click();
  await expect(workerPage.getByRole('main').getByText(/The end\.$/)).toBeVisible();
  await expect(workerPage.locator('img[src*="request-photos"]')).toBeVisible();
  await expect.poll(async () => (await worker.call('GET /api/notifications')).items[0].isRead).toBe(true);
  await workerPage.goto('/notifications');
  await button(workerPage, 'Read the rest').click();
  const notice = workerPage.getByRole('link', { name: /The end/ });
  await expect(notice).toHaveCSS('overflow', 'visible');

  const admin = await scene.logIn('admin@example.com');
  const adminPage = await device({ as: admin, lang: 'en' });
  await adminPage.goto(`/admin/cases/${(await admin.call('GET /api/admin/cases')).items.at(-1).id}`);
  await expect(link(adminPage, 'Open the account')).toHaveAttribute('href', `/admin/people/${worker.userId}`);
});

test('Back closes one sheet at a time, and a sheet closed by hand costs no extra step', async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const { id } = await scene.request(customer);
  const page = await device({ as: worker, lang: 'en' });
  await page.goto('/');
  await link(page, 'الحنفية بتنقّط').click();
  await expect(page.getByText(`Request ${id}`)).toBeVisible();
  await button(page, 'Another price').click();
  await button(page, 'Add materials from the shop').click();
  for (const count of [2, 1]) {
    await expect(sheet(page)).toHaveCount(count);
    await page.goBack();
  }
  await expect(sheet(page)).toHaveCount(0);
  await expect(page).toHaveURL(`/Offers/${id}`);

  await button(page, 'Another price').click();
  await button(sheet(page), 'Close').click();
  await page.goBack();
  await expect(page).toHaveURL('/');
});

test("an admin settles a disputed payment, and bars a reported worker's ID after the account is deleted", async ({
  device,
  scene,
}) => {
  const [customer, worker, admin] = [
    await scene.customer(),
    await scene.worker(),
    await scene.logIn('admin@example.com'),
  ];
  const job = await scene.book(customer, worker);
  const [{ id }] = (await job.move(customer, 'payments', { amount: 100 })).bill.payments;
  await worker.call(`POST /api/job-payments/${id}/dispute`);
  const page = await device({ as: admin, lang: 'en' });
  await page.goto('/admin/cases');
  await page.getByRole('link', { name: /disputes a payment of 100/ }).click();
  await field(page, 'The amount that you found to be true').fill('80');
  await page.locator('[name=note]').fill('It was 80');
  await button(page, 'Apply and close the case').click();
  await expect.poll(async () => (await customer.call(`GET /api/requests/${job.id}`)).bill.paid).toBe(80);

  const reported = await scene.worker();
  const { chatId } = await customer.call('POST /api/Chat/start', { receiverId: reported.userId });
  await (
    await scene.hubAs(reported, { chatId, receiverId: customer.userId })
  )('A threat');
  await customer.call(`POST /api/Chat/conversations/${chatId}/report`, { reason: 'Threats' });
  await reported.call('POST /api/Account/deletion', { password });
  await page.goto(`/admin/reports/${(await admin.call('GET /api/admin/chat-reports')).items.at(-1).id}`);
  await expect(page.getByText('A threat', { exact: true })).toBeVisible();
  await button(page, 'Bar the ID number').click();
  await button(sheet(page), 'Bar the ID number').click();
  await expect(page.getByRole('main')).toContainText('barred from registering');
});
