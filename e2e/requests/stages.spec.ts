import { bookedProject } from '../support/booked-project.ts';
import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, loseNextAnswer, photo, sheet, test } from '../support/index.ts';

const stageRow = (page, title) =>
  page.getByRole('list', { name: 'المراحل' }).getByRole('listitem').filter({ hasText: title });
const money = (page) => page.getByRole('region', { name: 'حساب المشروع' });

test('photos outlast a reload, a lost answer delivers once, and a stage that is sent back is delivered again', async ({
  site,
  scene,
  device,
}) => {
  const job = await bookedProject(site, scene);
  await job.move(job.worker, 'arrived');
  const [workerPage, customerPage] = [await device({ as: job.worker }), await device({ as: job.customer })];
  const openSheet = () => button(workerPage, 'صوّر وسلّم تقشير ومعجون').click();

  await workerPage.goto(job.link);
  await openSheet();
  await sheet(workerPage)
    .getByLabel('من الصور')
    .setInputFiles([await photo(), await photo('#d9683f')]);
  await expect(sheet(workerPage).getByRole('img', { name: /^صورة/ })).toHaveCount(2);
  await workerPage.reload();
  await openSheet();
  await button(sheet(workerPage), 'شيل الصورة').first().click();
  await loseNextAnswer(workerPage, '**/deliver');
  await button(sheet(workerPage), 'سلّم المرحلة').click();
  await expect(stageRow(workerPage, 'تقشير')).toContainText('مستنية الاستلام');

  await customerPage.goto('/');
  await link(customerPage, /مرحلة اتسلّمت/).click();
  await button(customerPage, 'في حاجة ناقصة').click();
  await field(sheet(customerPage), 'التشطيب محتاج يتظبط').check();
  await button(customerPage, 'ابعت للصنايعي').click();
  await expect(stageRow(customerPage, 'تقشير')).toContainText('ناقصة');

  await workerPage.reload();
  await expect(stageRow(workerPage, 'تقشير')).toContainText('التشطيب محتاج يتظبط');
  await openSheet();
  await button(sheet(workerPage), 'سلّم من غير صور').click();
  await expect(stageRow(workerPage, 'تقشير')).toContainText('مستنية الاستلام');
  const { stages } = await job.customer.call(`GET /api/requests/${job.id}`);
  expect(stages[0].photos).toHaveLength(1);
});

test('an extra of lines and days needs the customer’s yes', async ({ site, scene, device }) => {
  const job = await bookedProject(site, scene);
  await job.move(job.worker, 'arrived');
  const [workerPage, customerPage] = [await device({ as: job.worker }), await device({ as: job.customer })];
  const endsAt = async () => (await job.customer.call(`GET /api/requests/${job.id}`)).staging.endsAt;
  const before = await endsAt();

  await workerPage.goto(job.link);
  await button(workerPage, /اطلب إضافة/).click();
  await field(sheet(workerPage), 'دهان الحيطان').check();
  await button(sheet(workerPage).getByRole('group', { name: 'أيام شغل زيادة' }), 'زوّد').click();
  await sheet(workerPage).getByRole('radio').first().check();
  await sheet(workerPage).locator('[type=submit]').click();
  await expect(sheet(workerPage)).toBeHidden();
  expect(await endsAt()).toBe(before);

  await customerPage.goto(job.link);
  await expect(customerPage.getByText('مدة الشغل بتزيد')).toBeVisible();
  await button(customerPage, /^(موافق|وافق)/).click();
  await sheet(customerPage).locator('[type=submit]').click();
  await expect(money(customerPage)).toContainText('12,025.50');
  expect(Date.parse(await endsAt())).toBeGreaterThan(Date.parse(before));
});

test('a project stops by agreement, and what was overpaid goes back', async ({ site, scene, device }) => {
  const job = await bookedProject(site, scene);
  await job.finishStage(0);
  await job.deliver(1);
  await job.pay(5000);
  const [workerPage, customerPage] = [await device({ as: job.worker }), await device({ as: job.customer })];

  await customerPage.goto(job.link);
  await expect(button(customerPage, 'الغي الطلب')).toHaveCount(0);
  await button(customerPage, 'وقّف المشروع').click();
  await expect(sheet(customerPage)).toContainText(/الصنايعي يرجّع\s*1,500/);
  await button(sheet(customerPage), 'اطلب الوقف').click();
  await expect(customerPage.getByText('طلبت وقف المشروع على 3,500')).toBeVisible();

  await workerPage.goto(job.link);
  await button(workerPage, 'موافق').click();
  await expect(sheet(workerPage)).toContainText('دهان الصالة: اتسلّمت ولسه ما اتستلمتش');
  await button(sheet(workerPage), 'أيوه، وقّفه').click();
  await expect(money(workerPage)).toContainText('المشروع وقف على 3,500');
  await button(workerPage, 'سجّل إني رجّعتهم').click();
  await expect(field(sheet(workerPage), 'المبلغ')).toHaveValue('1500');
  await sheet(workerPage).locator('[type=submit]').click();
  await expect(sheet(workerPage)).toBeHidden();

  await customerPage.reload();
  await button(customerPage, 'أيوه، حصل').click();
  await expect(customerPage.getByText('عند الصنايعي')).toHaveCount(0);
  await link(customerPage, 'الإيصال').click();
  await expect(customerPage.getByRole('article')).toContainText(
    /12,000 جنيه\s*مراحل ما اتستلمتش\s*−8,500 جنيه\s*المتفق عليه للصنايعي\s*3,500/,
  );
});

test('a ruling stops a project at the stages that the admin finds done', async ({ site, scene, device }) => {
  const job = await bookedProject(site, scene);
  await job.finishStage(0);
  await job.deliver(1);
  await job.move(job.worker, 'report', { reason: 'العميل مش بيرد' });
  const admin = await scene.staff('owner');
  const [{ id }] = (await admin.call('GET /api/admin/cases?sort=openedAt&order=desc')).items;
  const chooseToStop = (page) => page.locator('input[value=cancel]').check();
  await checkScreens(device, admin, { 'project-case': [`/admin/cases/${id}`, chooseToStop] });

  const page = await device({ as: admin, width: 1280 });
  await page.goto(`/admin/cases/${id}`);
  await chooseToStop(page);
  await page.getByRole('checkbox', { name: /دهان الصالة/ }).check();
  await expect(page.getByText('يكتمل المشروع على 6,500')).toBeVisible();
  await page.locator('textarea[name=note]').fill('المرحلة الثانية نُفّذت');
  await page
    .locator('form')
    .filter({ has: page.locator('textarea[name=note]') })
    .locator('[type=submit]')
    .click();
  await expect
    .poll(() => job.customer.call(`GET /api/requests/${job.id}`))
    .toMatchObject({ status: 'completed', price: 6500 });
});

test("a project's screens", async ({ site, scene, device }) => {
  const job = await bookedProject(site, scene);
  const { customer, worker } = job;
  const shown = (text) => (page) => expect(page.getByText(text).first()).toBeVisible();
  const open = (name) => async (page) => {
    await button(page, name).first().click();
    await expect(sheet(page).locator('button').last()).toBeVisible();
  };
  await checkScreens(device, customer, { 'project-booked': [job.link, shown('Last working day')] });

  await site.passTo(site.timeIn(6, '10:00'));
  for (const index of [0, 1]) await job.finishStage(index);
  await job.pay(6500);
  await checkScreens(device, worker, {
    'project-worker': [job.link, shown('Under way')],
    'project-deliver': [job.link, open('Deliver دهان الأوض')],
    'project-extra': [job.link, open(/extra/)],
    'project-day': ['/', shown('دهان شقة 3 أوض')],
  });

  await job.deliver(2);
  await checkScreens(device, customer, {
    'project-delivered': [job.link, shown('The worker has delivered')],
    'project-stop': [job.link, open('Stop the project')],
  });

  await job.pay(2000);
  for (const party of [customer, worker]) await job.move(party, 'stop');
  await checkScreens(device, customer, {
    'project-stopped': [job.link, shown('is due back')],
    'project-receipt': [`${job.link}/receipt`, shown('Stages not accepted')],
  });
});
