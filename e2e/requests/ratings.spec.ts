import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, loseNextAnswer, photo, sheet, test } from '../support/index.ts';

const smallPhoto = (colour) => photo(colour, { width: 400, height: 300 });
const ratingCard = (page) => page.getByRole('region', { name: 'التقييم', exact: true });

async function completedJob(scene, customer, worker) {
  const job = await scene.book(customer, worker);
  await job.move(customer, 'complete');
  return job;
}

/** A rating with a tag and two photos. */
async function ratedJob(scene, rating = 5) {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await completedJob(scene, customer, worker);
  const photoIds = [];
  for (const colour of ['#4a9c9a', '#d9683f']) {
    const form = new FormData();
    form.set('file', new Blob([(await smallPhoto(colour)).buffer]), 'work.jpg');
    photoIds.push((await customer.call('POST /api/requests/photos', form)).id);
  }
  const rated = await job.move(customer, 'rating', { rating, comment: 'شغل نضيف', tags: ['onTime'], photoIds });
  const answer = (text) => worker.call(`POST /api/ratings/${rated.rating.id}/answer`, { answer: text });
  return { ...job, customer, worker, answer, rating: rated.rating };
}

test('stars alone take two taps, with no scrolling', async ({ scene, device }) => {
  const customer = await scene.customer();
  const job = await completedJob(scene, customer, await scene.worker());
  const page = await device({ as: customer });
  await page.goto(job.link);
  const stars = page.getByRole('radio', { name: '5 من 5' });
  await expect(stars).toBeInViewport();
  await stars.check();
  await expect(button(page, 'ابعت التقييم')).toBeInViewport({ ratio: 1 });
  await button(page, 'ابعت التقييم').click();
  await expect(ratingCard(page).getByRole('img', { name: '5 من 5' })).toBeVisible();
});

test('a rating keeps its draft and photos, and the worker answers it from the notice', async ({ scene, device }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const job = await completedJob(scene, customer, worker);
  const page = await device({ as: customer });
  const photos = page.getByRole('img', { name: /^صورة \d$/ });

  await test.step('the draft is there after a reload', async () => {
    await page.goto(job.link);
    await expect(page.getByText('الصور هتظهر للكل')).toBeVisible();
    await page.getByRole('radio', { name: '3 من 5' }).check();
    await page.getByRole('checkbox', { name: 'ساب المكان نضيف' }).check();
    await page.getByLabel('قول رأيك').fill('اتأخر شوية');
    const picker = field(page, 'ضيف صور للشغل');
    await expect(picker).toBeEnabled();
    const broken = { name: 'broken.jpg', mimeType: 'image/jpeg', buffer: Buffer.from('not a photo') };
    await picker.setInputFiles([broken, ...(await Promise.all(['red', 'green', 'blue', 'gray'].map(smallPhoto)))]);
    await expect(page.getByRole('alert')).toHaveText('4 صور بالكتير');
    await expect(photos).toHaveCount(4);

    await page.reload();
    await expect(photos).toHaveCount(4);
    await expect(page.getByRole('radio', { name: '3 من 5' })).toBeChecked();
    await expect(page.getByRole('checkbox', { name: 'ساب المكان نضيف' })).toBeChecked();
    await button(page, 'شيل الصورة').last().click();
  });

  await test.step('a file that is no photo is taken off, and the rest is sent', async () => {
    await button(page, 'ابعت التقييم').click();
    await expect(page.getByText('شلنا صورة ما نفعتش تترفع')).toBeVisible();
    await button(page, 'ابعت التقييم').click();
    await expect(ratingCard(page)).toContainText(/ساب المكان نضيف.*اتأخر شوية/);
    await expect(photos).toHaveCount(2);
  });

  await test.step('the worker answers by a phrase, and a lost reply posts it once', async () => {
    const phone = await device({ as: worker });
    await phone.goto('/notifications');
    await phone.getByText('تقييم جديد من').click();
    await expect(button(phone, 'رد على التقييم')).toBeInViewport();
    await button(phone, 'رد على التقييم').click();
    await phone.getByRole('radio', { name: 'كلّمني وأنا أجي أظبّطه' }).check();
    await loseNextAnswer(phone, '**/answer');
    await button(phone, 'انشر الرد').click();
    await expect(sheet(phone)).toHaveCount(0);
    await expect(ratingCard(phone)).toContainText('كلّمني وأنا أجي أظبّطه');
    await expect(button(phone, 'رد على التقييم')).toHaveCount(0);
  });

  await test.step('the customer is told, and takes a photo off', async () => {
    await page.goto('/notifications');
    await page.getByText('رد على تقييمك').click();
    await expect(ratingCard(page)).toContainText('كلّمني وأنا أجي أظبّطه');
    await button(page, 'صورة 2').click();
    await button(sheet(page), 'شيل الصورة').click();
    await button(page, 'أيوه، شيلها').click();
    await expect(sheet(page)).toHaveCount(0);
    await expect(photos).toHaveCount(1);
  });

  await test.step('a guest sees it all on the profile', async () => {
    const guest = await device({});
    await guest.goto(`/workers/${worker.userId}`);
    await expect(guest.getByRole('region', { name: 'من شغله على الموقع' }).getByRole('listitem')).toHaveText([
      '1 من 1 خلّص بنفس السعر',
    ]);
    await expect(guest.getByRole('region', { name: 'العملاء قالوا في تقييماتهم' })).toContainText(
      'ساب المكان نضيف (1)',
    );
    await expect(guest.getByText('كلّمني وأنا أجي أظبّطه')).toBeVisible();
    await button(guest, 'صورة 1').click();
    await expect(sheet(guest).getByRole('img')).toHaveJSProperty('naturalWidth', 400);
  });
});

test('an old draft uploads its photos again once the server has swept them', async ({ scene, site, device }) => {
  const customer = await scene.customer();
  const job = await completedJob(scene, customer, await scene.worker());
  const page = await device({ as: customer });
  await page.goto(job.link);
  await page.getByRole('radio', { name: '5 من 5' }).check();
  await expect(field(page, 'ضيف صور للشغل')).toBeEnabled();
  await field(page, 'ضيف صور للشغل').setInputFiles(await smallPhoto('red'));
  await expect(page.getByRole('img', { name: 'صورة 1' })).toBeVisible();
  await page.route('**/rating', (route) => route.abort(), { times: 1 });
  await button(page, 'ابعت التقييم').click();
  await expect(page.getByRole('alert')).toBeVisible();

  await site.pass(8 * 24 * 60 * 60_000);
  await page.reload();
  await expect(page.getByRole('img', { name: 'صورة 1' })).toBeVisible();
  const refused = page.waitForResponse((answer) => answer.url().endsWith('/rating') && answer.status() === 400);
  await button(page, 'ابعت التقييم').click();
  await refused;
  await expect(button(ratingCard(page), 'صورة 1')).toBeVisible();
});

test('a photo and an answer are reported, and staff remove them', async ({ scene, device }) => {
  const { link, id, customer, worker, answer } = await ratedJob(scene);
  await answer('كلام خارج');
  const report = async (page) => {
    await page.getByRole('radio', { name: 'فيه إهانة' }).check();
    await button(page, 'ابعت البلاغ').click();
    await expect(page.getByText('البلاغ وصل')).toBeVisible();
  };
  const phone = await device({ as: worker });
  await phone.goto(link);
  await button(phone, 'صورة 1').click();
  await button(phone, 'بلّغ عن الصورة').click();
  await report(phone);
  const page = await device({ as: customer });
  await page.goto(link);
  await button(page, 'بلّغ عن الرد').click();
  await report(page);

  const clerk = await scene.staff('support');
  const desk = await device({ as: clerk, width: 1280 });
  const remove = async (name) => {
    await field(desk, 'ردّك').fill('مخالف للقواعد');
    await button(sheet(desk).last(), name).click();
    await expect(sheet(desk)).toHaveCount(0);
  };
  const { items } = await clerk.call('GET /api/admin/flags');
  await desk.goto(`/admin/flags/${items.find(({ kind }) => kind === 'ratingAnswer').id}`);
  await expect(ratingCard(desk)).toContainText(/جه في ميعاده.*شغل نضيف.*كلام خارج/);
  await button(desk, 'إزالته').last().click();
  await remove('إزالته');
  await expect(ratingCard(desk)).not.toContainText('كلام خارج');

  await desk.goto(`/admin/requests/${id}`);
  await button(desk, 'صورة 1').click();
  await button(desk, 'إزالة الصورة').click();
  await remove('إزالة الصورة');
  await expect(button(desk, 'صورة 2')).toHaveCount(0);

  await phone.reload();
  await expect(ratingCard(phone)).toContainText('ردّك على التقييم ده اتشال');
  await desk.goto(`/admin/people/${worker.userId}`);
  await button(desk, 'إزالته').click();
  await remove('إزالته');
  await expect(desk.getByText('لسه مفيش تقييمات')).toBeVisible();
});

test('a worker with two ratings reads "new" wherever a customer looks', async ({ scene, site, device }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const known = await scene.worker({ displayName: 'حسن المعروف' });
  for (const [rated, ratings] of [
    [worker, [4, 5]],
    [known, [3, 3, 3]],
  ])
    for (const rating of ratings)
      await (await completedJob(scene, customer, rated)).move(customer, 'rating', { rating });

  await customer.call(`PUT /api/favourites/workers/${worker.userId}`);
  await worker.call('POST /api/promotions', {
    title: 'تغيير خلاط',
    description: 'فك وتركيب',
    price: 200,
    endDate: site.dayIn(7),
  });
  const { id } = await scene.request(customer, { serviceDate: site.dayIn(4) });
  for (const bidder of [worker, known]) await bidder.call(`POST /api/requests/${id}/offers`, { message: 'أقدر أجي' });
  const booked = await scene.book(customer, worker);
  const [district] = (await site.call('GET /api/trade-pages/plumber')).districts.filter(({ city }) => city === 'EG-LX');

  const page = await device({ as: customer });
  for (const path of [
    '/services?city=Luxor',
    `/services/plumber/${district.slug}`,
    `/workers/${worker.userId}`,
    '/fav-workers',
    `/add-service-request?workerId=${worker.userId}`,
    booked.link,
    `/Offers/${id}`,
  ])
    await test.step(path, async () => {
      await page.goto(path);
      await expect(
        page.locator('main').getByText('جديد', { exact: true }).filter({ visible: true }).first(),
      ).toBeVisible();
      // The list of offers has its comparison folded, and that is read too.
      await expect(page.locator('main')).not.toContainText(/(?<![\d.])4\.5(?![\d]| كم)/);
      await expect(page.getByRole('img', { name: '4.5 من 5' })).toHaveCount(0);
    });

  // "Best rated" does not put a hidden 4.5 above a shown 3.0.
  await expect(page.getByRole('link', { name: /حسن المعروف|سعيد علي/ })).toHaveText(['حسن المعروف', 'سعيد علي']);
});

test('the screens of ratings', async ({ scene, device }) => {
  const { link, id, customer, worker, rating } = await ratedJob(scene, 3);
  const unrated = await completedJob(scene, customer, worker);
  const demoWorker = await scene.logIn('worker@example.com');
  const press = (name) => (page) => page.getByRole('button', { name }).first().click();

  await checkScreens(device, undefined, { 'rating-profile': `/workers/${demoWorker.userId}` });
  await checkScreens(device, customer, {
    'rating-form': [
      unrated.link,
      async (page) => {
        await page.getByRole('radio').nth(3).check();
        await page.getByRole('checkbox').first().check();
        await expect(page.locator('input[type=file]')).toBeEnabled();
        await page.locator('input[type=file]').setInputFiles(await smallPhoto('#4a9c9a'));
        await expect(page.getByRole('img', { name: 'Photo 1' })).toBeVisible();
      },
    ],
    'rating-photo': [link, press('Photo 1')],
  });
  await checkScreens(device, worker, { 'rating-received': link, 'rating-answer': [link, press('Answer the rating')] });

  const flag = await worker.call('POST /api/flags', {
    kind: 'ratingPhoto',
    subjectId: rating.photos[0].id,
    reason: 'مش شغلي',
  });
  await checkScreens(device, await scene.staff('support'), {
    'rating-flag': `/admin/flags/${flag.id}`,
    'rating-person': `/admin/people/${demoWorker.userId}`,
    'rating-console': `/admin/requests/${id}`,
  });
});
