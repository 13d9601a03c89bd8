import {
  button,
  expect,
  field,
  link,
  loseNextAnswer,
  password,
  photo,
  sheet,
  tableRow,
  test,
} from '../support/index.ts';

const description = (page) => page.getByRole('textbox', { name: 'إيه المشكلة؟' });

async function withOffer(scene, price = 400) {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const { id } = await scene.request(customer);
  const offer = await worker.call(`POST /api/requests/${id}/offers`, {
    message: 'كلّمني على +20 100 123 4567 بعد الضهر',
    price,
  });
  return { customer, worker, id, offer, path: `/Offers/${id}` };
}

test('a request survives a reload, a lost network and a lost answer, and is posted once', async ({ device, scene }) => {
  const customer = await scene.customer();
  const page = await device({ as: customer });
  await page.goto('/add-service-request?service=plumber');
  await button(page, 'ابعت الطلب').click();
  await expect(page.getByRole('alert')).toHaveText(['هذا الحقل مطلوب']);

  await page.getByRole('radio', { name: 'نجّار' }).check();
  await description(page).fill('الباب بيحك');
  await page.getByRole('radio', { name: 'بالليل' }).check();
  await field(page, 'صوّر المشكلة').setInputFiles(await photo());
  await expect(page.getByRole('img', { name: 'صورة المشكلة' })).toHaveCount(1);

  await page.context().setOffline(true);
  await field(page, 'صوّر المشكلة').setInputFiles(await photo('#000'));
  await expect(page.getByRole('alert')).toHaveText(/photo.jpg.: النت فاصل. جرّب تاني/);
  await page.context().setOffline(false);
  await page.reload();
  await expect(page.getByRole('img', { name: 'صورة المشكلة' })).toHaveCount(2);
  await expect(description(page)).toHaveValue('الباب بيحك');

  await loseNextAnswer(page, '**/api/requests');
  await button(page, 'ابعت الطلب').click();
  await expect(page.getByRole('alert')).toHaveText('النت قطع. فشل إرسال الطلب');
  await page.reload();
  await button(page, 'ابعت الطلب').click();
  await expect(page).toHaveURL(/Offers/);

  // The phone is in Tokyo and the server in Los Angeles.
  await expect(page.getByText('بكرة، 7:00 م', { exact: true })).toBeVisible();
  expect((await customer.call('GET /api/requests')).items).toMatchObject([
    { serviceId: 4, price: 100, isInspection: true, preferredTime: '19:00', photos: [{}, {}] },
  ]);
});

test('a phone number in an Arabic message keeps the order of its digits', async ({ device, scene }) => {
  const { customer, path } = await withOffer(scene);
  const page = await device({ as: customer });
  await page.goto(path);
  const lefts = await page.getByText('+20 100 123 4567').evaluate(({ firstChild }) =>
    ['+20', '100', '123', '4567'].map((group) => {
      const range = document.createRange();
      range.setStart(firstChild, firstChild.data.indexOf(group));
      range.setEnd(firstChild, firstChild.data.indexOf(group) + group.length);
      return range.getBoundingClientRect().left;
    }),
  );
  expect(lefts).toEqual(lefts.toSorted((a, b) => a - b));
});

test('a customer is told that an offer changed, must confirm a higher price, and can ask for a lower one', async ({
  device,
  scene,
}) => {
  const { customer, worker, id, path } = await withOffer(scene);
  const page = await device({ as: customer });
  await page.goto(path);
  await button(page, 'اقبل العرض').click();
  await worker.call(`POST /api/requests/${id}/offers`, { message: 'أغلى شوية', price: 450 });
  await button(sheet(page), 'أكّد الحجز').click();
  await expect(sheet(page).getByRole('alert')).toContainText('450 جنيه');

  for (const [price, complaint] of [
    ['كتير', 'الرجاء إدخال سعر صحيح'],
    ['4500', /أعلى من سعره/],
  ]) {
    await field(sheet(page), 'السعر').fill(price);
    await button(sheet(page), 'أكّد الحجز').click();
    await expect(sheet(page).getByRole('alert')).toHaveText(complaint);
  }
  await sheet(page).getByRole('checkbox').check();
  await field(sheet(page), 'السعر').fill('45000');
  await expect(sheet(page).getByRole('checkbox')).not.toBeChecked();
  await field(sheet(page), 'السعر').fill('٣٥٠');
  await button(sheet(page), 'ابعت السعر').click();
  await expect(page.getByText('مستنيين موافقته على 350 جنيه')).toBeVisible();

  const workerPage = await device({ as: worker });
  await workerPage.goto(path);
  await button(workerPage, 'موافق').click();
  await button(sheet(workerPage), 'موافق، احجزها').click();
  await expect(workerPage.getByText('5 شارع المعبد')).toBeVisible();
});

test('a double tap opens the sheet, and does not press what appears under the finger', async ({ device, scene }) => {
  const { customer, path } = await withOffer(scene);
  const page = await device({ as: customer });
  await page.goto(path);
  await button(page, 'اقبل العرض').click();
  // The second half of a double tap, wherever the sheet happens to have put its button.
  await button(sheet(page), 'أكّد الحجز').hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await button(sheet(page), 'قلّل').dblclick();
  await expect(field(sheet(page), 'السعر')).toHaveValue('300');
  expect((await customer.call('GET /api/requests')).items).toMatchObject([{ status: 'pending' }]);
});

test('a worker answers requests from the list with three buttons, each with its own message', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker({ city: 'Matrouh' })];
  for (const text of ['الأول', 'التاني', 'التالت'])
    await scene.request(customer, { city: 'Matrouh', description: text });
  const page = await device({ as: worker });
  const card = (text) => page.getByRole('listitem').filter({ has: link(page, text) });
  await page.goto('/');

  await button(card('الأول'), 'موافق').click();
  await button(sheet(page), 'ابعت العرض').click();
  await expect(page.getByText('وافقت على السعر')).toBeVisible();

  await button(card('التاني'), 'سعر تاني').click();
  await button(sheet(page), 'ابعت العرض').click();
  await expect(sheet(page).getByRole('alert')).toHaveText('الرجاء إدخال رسالة العرض');
  await field(sheet(page), 'رسالة العرض').fill('بكرة الصبح');
  await button(sheet(page), 'قلّل').click();
  await button(sheet(page), 'ابعت العرض').click();
  await expect(page.getByText('عرضك اتبعت بسعرك')).toBeVisible();

  await button(card('التالت'), 'ارفض').click();
  await button(sheet(page), 'ارفض الطلب').click();
  await expect(page.getByText('مفيش طلبات جديدة دلوقتي')).toBeVisible();

  await page.getByRole('button', { name: 'معلّقة' }).click();
  await expect(card('التاني')).toContainText('عرضك 250 جنيه');
  await button(card('الأول'), 'اسحب العرض').click();
  await button(sheet(page), 'اسحب العرض').click();
  await expect(card('الأول')).toHaveCount(0);
});

test('a favourite worker declines a direct request, and the customer opens it to all and edits it', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker({ displayName: 'فتحي المفضّل' })];
  const page = await device();
  await page.goto(`/workers/${worker.userId}`);
  await button(page, 'فتحي المفضّل في المفضّلة').click();
  await button(page, 'استخدم البريد وكلمة المرور').click();
  await field(page, 'البريد الإلكتروني').fill(customer.email);
  await field(page, 'كلمة المرور').fill(password);
  await button(page, 'ادخل').click();
  await expect.poll(() => customer.call('GET /api/favourites/workers/ids')).toEqual([worker.userId]);

  await page.goto('/fav-workers');
  await link(page, 'اطلبه').click();
  await description(page).fill('السخان بيسرّب');
  await button(page, 'زوّد').click();
  await field(page, 'العنوان بالتفصيل').fill('5 شارع المعبد');
  await button(page, 'ابعت الطلب').click();
  await expect(page.getByText('طلبك عند فتحي')).toBeVisible();

  const [{ id }] = (await customer.call('GET /api/requests')).items;
  await worker.call(`POST /api/requests/${id}/decline`);
  await page.goto('/');
  await link(page.getByRole('main'), 'الإشعارات، غير المقروءة: 1').click();
  await page.getByRole('link', { name: 'اعتذر عن طلبك' }).click();
  await button(page, 'افتحه لكل الصنايعية').click();
  await link(page, 'عدّل الطلب').click();
  await field(page, 'ميزانيتك للمصنعية').fill('275');
  await button(page, 'احفظ التعديل').click();
  await expect(page).toHaveURL(`/Offers/${id}`);

  expect(await customer.call(`GET /api/requests/${id}`)).toMatchObject({
    isDirect: false,
    price: 275,
    description: 'السخان بيسرّب',
  });
  await expect.poll(() => customer.call('GET /api/notifications/unread-count')).toMatchObject({ count: 0 });
});

test('a job is rescheduled, done and disputed, and the admin decides the case', async ({ device, scene }) => {
  const { customer, worker, id, offer, path } = await withOffer(scene);
  await customer.call(`POST /api/offers/${offer.id}/accept`, { price: 400, paymentMethod: 'cash' });
  const [customerPage, workerPage] = [await device({ as: customer }), await device({ as: worker })];

  await workerPage.goto(path);
  await button(workerPage, 'غيّر الميعاد').click();
  await button(sheet(workerPage), 'اقترح الميعاد ده').click();
  await expect(workerPage.getByText('مستنيين رد الطرف التاني')).toBeVisible();
  await customerPage.goto(path);
  await button(customerPage, 'موافق').click();
  await expect(customerPage.getByRole('region', { name: 'تفاصيل الطلب' })).toContainText('بكرة، 2:00 م');

  for (const [step, plainly] of [
    ['أنا في الطريق', 'في الطريق، من غير وقت'],
    ['وصلت', 'وصلت، من غير كود'],
  ]) {
    await button(workerPage, step).click();
    await button(sheet(workerPage), plainly).click();
    await expect(button(workerPage, step)).toHaveCount(0);
  }
  await button(workerPage, 'خلّصت الشغل').click();
  await button(sheet(workerPage), 'أيوه، خلص').click();
  await expect(workerPage.getByText('مستنيين العميل يأكّد الاستلام')).toBeVisible();

  await customerPage.reload();
  await button(customerPage, 'الغي الطلب').click();
  await button(sheet(customerPage), 'الغي الطلب').click();
  await expect(sheet(customerPage).getByRole('alert')).toHaveText('الرجاء إدخال التفاصيل!');
  await sheet(customerPage).getByRole('radio', { name: 'الشغل فيه عيب' }).check();
  await button(sheet(customerPage), 'الغي الطلب').click();
  await expect(customerPage.getByText('الإدارة بتراجع شكوى')).toBeVisible();

  const admin = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
  await admin.goto('/admin/cases');
  await tableRow(admin, 'نور حسن').last().click();
  await admin.getByRole('radio', { name: 'إتمام الطلب' }).check();
  await field(admin, 'الرسالة التي ستصل للطرفين').fill('تم إصلاح العيب');
  await button(admin, 'تنفيذ القرار وإغلاق الشكوى').click();
  await expect(admin).toHaveURL('/admin/cases');
  expect((await customer.call(`GET /api/requests/${id}`)).status).toBe('completed');
});

test("the admin's settings reach the site", async ({ device, scene }) => {
  const admin = await device({ as: await scene.logIn('admin@example.com'), lang: 'en' });
  await admin.goto('/admin/settings');
  await admin.getByLabel(/^Phone/).fill('١٩٩٩٩');
  await button(admin, 'Save').click();
  await expect(admin.getByText('Saved')).toBeVisible();
  await button(admin, 'Services').click();
  await button(admin, 'Edit Painter').click();
  await field(admin, 'Inspection fee (EGP)').fill('0');
  await button(admin, 'Save').click();
  await expect(admin.getByRole('alert')).toHaveText('Please enter a valid price');
  await field(admin, 'Inspection fee (EGP)').fill('175');
  await button(admin, 'Save').click();
  await expect(admin.getByText('Inspection: 175 EGP')).toBeVisible();

  const page = await device({ as: await scene.customer() });
  await page.goto('/contact');
  await expect(page.getByRole('link', { name: '19999' })).toHaveAttribute('href', 'tel:19999');
  await page.goto('/add-service-request?service=painter');
  await page.getByRole('checkbox', { name: 'معرفش السعر' }).check();
  await expect(field(page, 'ميزانيتك للمصنعية')).toHaveValue('175');
});
