// Photos of past work, the customer's consent to them, and the face photo that goes with a worker's ID.
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, loseNextAnswer, photo, sheet, test } from '../support/index.ts';

const section = (page, title) => page.locator('section', { has: page.getByRole('heading', { name: title }) }).last();
const thumbnails = (within) => within.getByRole('img', { name: /^Photo of work/ });

function formOf(fields) {
  const form = new FormData();
  for (const [name, { buffer }] of Object.entries(fields)) form.set(name, new Blob([buffer]), 'photo.jpg');
  return form;
}

test("a guest looks through the painters' photos, from a card to the full size", async ({ device }) => {
  const page = await device({ lang: 'en' });
  await page.goto('/services?service=painter');
  const card = page.getByRole('listitem').filter({ hasText: 'هاني عبد الله' });
  await expect(thumbnails(card)).toHaveCount(4);
  await expect(card).toContainText('+3');

  await thumbnails(card).nth(1).click();
  const viewer = sheet(page);
  await expect(viewer.getByRole('img', { name: 'Photo 2 of 7' })).toHaveJSProperty('naturalWidth', 640);
  await expect(viewer).toContainText(/From a job herePainter, \w+ \d{4}/);
  await button(viewer, 'Previous').click();
  await page.keyboard.press('ArrowLeft');
  await expect(viewer).toContainText('Photo 7 of 7');
  await expect(viewer).toContainText('Added by the worker');

  const picture = viewer.getByRole('img', { name: 'Photo 7 of 7' });
  const at = (clientX) => [{ identifier: 0, clientX }];
  await picture.dispatchEvent('touchstart', { touches: at(300) });
  await picture.dispatchEvent('touchend', { changedTouches: at(100) });
  await expect(viewer).toContainText('Photo 1 of 7');

  await page.goBack();
  await expect(viewer).toHaveCount(0);
  await expect(thumbnails(page)).toHaveCount(6);
  await button(page, 'Show all 7 photos').click();
  await expect(thumbnails(page)).toHaveCount(7);
  await expect(page.getByText('Photo matches the ID')).toBeVisible();
});

test('a worker adds photos on a weak network, one is reported and removed, and the worker reads why', async ({
  device,
  scene,
}) => {
  const worker = await scene.worker();
  const page = await device({ as: worker, lang: 'en' });
  await page.goto('/');
  await page.getByRole('link', { name: /Add photos of your work/ }).click();
  await expect(page.getByText('0 of 30 photos')).toBeVisible();

  await test.step('a lost answer and a reload lose no photo, and add none twice', async () => {
    await loseNextAnswer(page, '**/api/Account/portfolio');
    await field(page, 'From gallery').setInputFiles([await photo(), await photo('#d9683f')]);
    await expect(page.getByText('These photos have not been sent')).toBeVisible();
    await page.reload();
    await button(page, 'Send them again').click();
    await expect(page.getByRole('img', { name: 'A photo that has not been sent' })).toHaveCount(0);
    await expect(page.getByText('2 of 30 photos')).toBeVisible();
  });

  await test.step('a customer reports one, and support removes it', async () => {
    const customer = await device({ as: await scene.customer(), lang: 'en' });
    await customer.goto(`/workers/${worker.userId}`);
    await thumbnails(customer).first().click();
    await button(customer, 'Report this photo').click();
    await customer.getByRole('radio', { name: "It is someone else's work" }).check();
    await button(customer, 'Send the report').click();
    await expect(customer.getByText('We have your report')).toBeVisible();

    const support = await device({ as: await scene.staff('support'), lang: 'en', width: 1280 });
    await support.goto('/admin/flags');
    await support
      .getByRole('row', { name: /someone else/ })
      .getByRole('link')
      .click();
    await expect(support.getByRole('img', { name: "A portfolio's photo" })).toHaveJSProperty('naturalWidth', 1280);
    await button(support, 'Remove it').click();
    await field(sheet(support), 'Your note').fill('Copied from a catalogue');
    await button(sheet(support), 'Remove it').click();
    await expect(sheet(support)).toHaveCount(0);
    await customer.reload();
    await expect(thumbnails(customer)).toHaveCount(1);
  });

  await page.reload();
  await page.getByRole('button', { name: /Removed/ }).click();
  await expect(sheet(page)).toContainText('Copied from a catalogue');
  await button(page, 'Delete the photo').click();
  await expect(sheet(page)).toContainText('Delete this photo?');
  await button(page, 'Delete the photo').click();
  await expect(page.getByRole('img', { name: /^Photo \d/ })).toHaveCount(1);
});

test("a worker asks to show a job's photos, and the customer agrees and later withdraws", async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const before = await customer.call('POST /api/requests/photos', formOf({ file: await photo() }));
  const job = await scene.book(customer, worker, { photoIds: [before.id] });
  await job.move(customer, 'complete');
  const [workerPage, customerPage, guest] = [
    await device({ as: worker, lang: 'en' }),
    await device({ as: customer, lang: 'en' }),
    await device({ lang: 'en' }),
  ];

  await workerPage.goto(job.link);
  await workerPage.getByRole('link', { name: /Show photos of this job/ }).click();
  await workerPage.getByRole('checkbox', { name: "The request's photo 1" }).check();
  await workerPage.reload();
  await field(workerPage, 'Take photo').setInputFiles(await photo('#d9683f'));
  await expect(workerPage.getByText('Photos to ask about: 2')).toBeVisible();
  await button(workerPage, 'Ask the customer').click();
  await expect(workerPage.getByText('Waiting for the customer')).toBeVisible();

  await customerPage.goto('/notifications');
  await customerPage.getByText(/asks to show photos of request/).click();
  await expect(section(customerPage, /asks to show these photos/).getByRole('listitem')).toHaveCount(2);
  await button(customerPage, 'Yes, show them').click();
  await expect(button(customerPage, 'Withdraw my consent')).toBeVisible();

  await guest.goto(`/workers/${worker.userId}`);
  await guest.getByRole('img', { name: 'Photo of work 1 of 2, from a job here' }).click();
  const picture = sheet(guest).getByRole('img', { name: 'Photo 1 of 2' });
  await expect(picture).toHaveJSProperty('naturalWidth', 1280);
  const seen = await picture.getAttribute('src');

  const laptop = await device({ as: await scene.logIn(customer.email), lang: 'en', width: 1280 });
  await laptop.goto(job.link);
  await button(laptop, 'Withdraw my consent').click();
  await button(sheet(laptop), 'Withdraw my consent').click();
  await expect(laptop.getByText('The photos have been taken down')).toBeVisible();

  expect(await guest.evaluate(async (url) => (await fetch(url)).status, seen)).toBe(404);
  await workerPage.reload();
  await expect(workerPage.getByText('The customer withdrew consent')).toBeVisible();
});

test("an inspection that led to a repair has the customer's consent on its page", async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await scene.book(customer, worker, { isInspection: true, price: 100 });
  const { bill } = await job.move(worker, 'extras', { reason: 'تغيير الخلاط', amount: 200 });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`, {});
  await job.move(customer, 'complete');
  const form = formOf({ file: await photo('#a9d6d3') });
  form.set('requestId', job.id);
  await worker.call('POST /api/Account/portfolio', form);
  await job.move(worker, 'portfolio/ask', {});

  const page = await device({ as: customer, lang: 'en' });
  await page.goto(job.link);
  await button(page, 'Yes, show them').click();
  await expect(button(page, 'Withdraw my consent')).toBeVisible();
});

test('an applicant sends a face with the ID, and the reviewer approves the two together', async ({ device, scene }) => {
  const worker = await scene.register('Worker');
  const page = await device({ as: worker, lang: 'en' });
  await page.goto('/WorkerInfo');
  for (const title of ['Front of the ID', 'Back of the ID', 'Your face'])
    await field(section(page, title), 'Take photo').setInputFiles(await photo());
  await expect(page.getByText('Ready to send')).toHaveCount(3);
  await field(page, 'National ID number').fill('28503122601235');
  await button(page, 'Send for review').click();
  await expect(section(page, 'Your face')).toContainText('We will compare it with your ID');

  const verifier = await device({ as: await scene.staff('verifier'), lang: 'en', width: 1280 });
  await verifier.goto(`/admin/workers/${worker.userId}`);
  for (const name of ['Face photo', 'Front of the ID'])
    await expect(verifier.getByRole('img', { name })).toBeInViewport();
  for (const check of await section(verifier, 'Checklist').getByRole('checkbox').all()) await check.check();
  await button(verifier, 'Approve and verify').click();
  await expect(verifier).toHaveURL('/admin/workers');

  await page.goto(`/workers/${worker.userId}`);
  await expect(page.getByText('Photo matches the ID')).toBeVisible();
});

test('an approved worker with no face is prompted, and customers see the mark once it is checked', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await scene.book(customer, worker);
  const page = await device({ as: worker, lang: 'en' });
  const verifier = await device({ as: await scene.staff('verifier'), lang: 'en', width: 1280 });
  async function sendFaceFrom(prompt) {
    await page.goto('/');
    await page.getByRole('link', { name: prompt }).click();
    await field(section(page, 'Your face'), 'Take photo').setInputFiles(await photo());
    await button(page, 'Send for review').click();
    await expect(page.getByText(/Customers see it\. Once we have compared it/)).toBeVisible();
    await verifier.goto('/admin');
    await verifier.getByRole('link', { name: /Face photos to check/ }).click();
    await link(verifier, 'سعيد علي').click();
  }

  await sendFaceFrom(/Take a photo of your face/);
  await button(verifier, 'Reject the photo').click();
  await sheet(verifier).getByRole('radio').first().check();
  await button(verifier, 'Reject and send the reason').click();
  await expect(verifier.getByText('The reason has been sent')).toBeVisible();

  await sendFaceFrom(/We need another photo of your face/);
  await button(verifier, 'It matches').click();
  await expect(verifier.getByText('The photo is approved')).toBeVisible();

  const home = await device({ as: customer, lang: 'en' });
  await home.goto(job.link);
  await expect(home.getByText('Photo matches the ID')).toBeVisible();
});

test('the screens of portfolios', async ({ device, scene }) => {
  const [customer, painter, plumber] = await Promise.all(
    ['customer', 'hany', 'worker'].map((mailbox) => scene.logIn(`${mailbox}@example.com`)),
  );
  const [{ id }] = (await customer.call('GET /api/Account/photo-consents')).items;
  const profile = `/workers/${painter.userId}`;
  const open = (name) => async (page) => {
    await page.getByRole('img', { name }).click();
    await expect(sheet(page).locator('img').first()).toBeVisible();
  };
  const showsQuestion = (page) => expect(button(page, 'Yes, show them')).toBeVisible();

  await checkScreens(device, customer, {
    'portfolio-cards': '/services?service=painter',
    'portfolio-profile': profile,
    'portfolio-viewer': [profile, open(/^Photo of work 1 /)],
    'portfolio-consents': '/photo-consents',
    'portfolio-job-page': [`/Offers/${id}`, showsQuestion],
  });
  await checkScreens(device, plumber, {
    'portfolio-own': '/portfolio',
    'portfolio-own-photo': ['/portfolio', open('Photo 1')],
    'portfolio-ask': `/portfolio/${id}`,
  });
});

test('the screens of face photos', async ({ device, scene }) => {
  const [changing, faceless] = [await scene.logIn('islam@example.com'), await scene.logIn('ragab@example.com')];
  const admin = await scene.staff('owner');
  const [applicant] = (await admin.call('GET /api/admin/workers')).items;
  const flag = (await admin.call('GET /api/admin/flags')).items.find(({ kind }) => kind === 'portfolioPhoto');

  await checkScreens(device, changing, { 'face-waiting': '/WorkerInfo' });
  await checkScreens(device, faceless, { 'face-prompt': '/', 'face-empty-portfolio': '/portfolio' });
  await checkScreens(device, admin, {
    'face-review': `/admin/workers/${changing.userId}?status=newFace`,
    'face-applicant': `/admin/workers/${applicant.userId}`,
    'face-reported-photo': `/admin/flags/${flag.id}`,
  });
});
