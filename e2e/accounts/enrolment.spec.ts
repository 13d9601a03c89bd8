// A verifier enrols a worker in the street, and the worker claims the account.
import { checkScreens } from '../support/check-screens.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, loseNextAnswer, photo, pickDistrict, sheet, test } from '../support/index.ts';
import { proveNumber } from '../support/numbers.ts';

const [NUMBER, MISTYPED] = ['01155500071', '01155500017'];
/** The demo's enrolled carpenter, whose ID ends in 1234. */
const CARPENTER = '01000001234';
const SHOTS = ['الوجه', 'وش البطاقة', 'ضهر البطاقة'];

const picturesOn = (page) => page.locator('form img[src^="blob:"]');

/** What the site has left on the phone, in `localStorage` and in IndexedDB. */
function leftOn(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await done(indexedDB.open('keyval-store'));
    const keys = await done(db.transaction('keyval').objectStore('keyval').getAllKeys());
    // The chat writes its empty outbox whenever it connects.
    const files = keys.filter((key) => key !== 'outbox');
    return { files, typed: localStorage.getItem('taamol_draft:enrolment') ?? '' };
  });
}

async function takePictures(page) {
  for (const [index, name] of SHOTS.entries()) {
    const [camera] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByText(name, { exact: true }).click(),
    ]);
    await camera.setFiles(await photo());
    await expect(picturesOn(page)).toHaveCount(index + 1);
  }
}

async function fillForm(page, phone) {
  await field(page, 'موبايل الصنايعي').fill(phone);
  await field(page, 'الاسم كما في البطاقة').fill('عماد شوقي');
  await field(page, 'الرقم القومي').fill('28503122607351');
  await takePictures(page);
  await page.getByRole('radio', { name: 'سبّاك' }).check();
  await page.getByRole('radio', { name: '10', exact: true }).check();
  await pickDistrict(page, 'المنطقة', 'أرض الجولف');
  await page.getByRole('radio', { name: 'نهارًا' }).check();
}

async function tapDigits(page, digits) {
  for (const digit of digits) await button(page, digit).click();
  await button(page, 'موافق، استلم حسابي').click();
}

test('a verifier enrols a plumber on a weak network and mends the number, and the plumber claims the account', async ({
  device,
  scene,
  site,
}) => {
  const verifier = await scene.staff('verifier');
  const [phone, plumber] = [await device({ as: verifier }), await device()];
  const effort = await countEffort(phone);

  await test.step('the form takes few taps, and survives a reload and a lost answer', async () => {
    await phone.goto('/admin/enrolments');
    await link(phone, 'سجّل صنايعيًا').click();
    await fillForm(phone, MISTYPED);
    await phone.reload();
    await expect(picturesOn(phone)).toHaveCount(3);

    await loseNextAnswer(phone, '**/api/admin/enrolments');
    await button(phone, 'سجّل وأرسل الدعوة').click();
    await expect(phone.getByRole('alert')).toBeVisible();
    expect(effort.taps).toBe(10);

    await button(phone, 'سجّل وأرسل الدعوة').click();
    await expect(phone.getByRole('heading', { name: 'عماد شوقي' })).toBeVisible();
    expect((await verifier.call('GET /api/admin/enrolments?q=عماد')).total).toBe(1);
    expect(await leftOn(phone)).toEqual({ files: [], typed: expect.stringMatching(/^\{"districtId":"\d+"\}$/) });
  });

  await test.step('the verifier corrects the number, and approves the ID', async () => {
    await button(phone, 'صحّح الموبايل').click();
    await field(sheet(phone), 'موبايل الصنايعي').fill(NUMBER);
    await button(phone, 'احفظ وأرسل الدعوة').click();
    await expect(phone.getByRole('definition').getByText('011 5550 0071')).toBeVisible();

    await link(phone, 'افتح البطاقة').click();
    await expect(phone.getByText('قارن الوجه بصورة البطاقة')).toBeVisible();
    await verifier.call(`POST /api/admin/workers/${phone.url().split('/').at(-1)}/approve`);
  });

  await test.step('the plumber follows the message, and taps four digits', async () => {
    const invitation = async () => (await site.call(`GET /api/demo/inbox?phone=${NUMBER}`))[0]?.text;
    await expect.poll(invitation).toBeTruthy();
    await plumber.goto((await invitation()).split('\n').at(-1));
    await proveNumber(plumber, site, NUMBER);
    await tapDigits(plumber, '7315');
    await expect(plumber.getByText('الأرقام دي مش مظبوطة')).toBeVisible();
    await expect(plumber.getByText('عماد')).toHaveCount(0);
    await tapDigits(plumber, '7351');
    await expect(plumber.getByText('عماد').first()).toBeVisible();
  });

  await phone.goto('/admin/enrolments?show=claimed&by=me');
  await expect(link(phone, 'عماد شوقي')).toBeVisible();
});

test('a stranger who holds the number runs out of tries, and registers all the same', async ({ device, site }) => {
  const page = await device();
  await page.goto('/auth/client/services');
  await proveNumber(page, site, CARPENTER);
  for (const [digits, answer] of Object.entries({ 1111: 'بُص على', 2222: 'فاضل محاولة', 3333: 'المحاولات خلصت' })) {
    await tapDigits(page, digits);
    await expect(page.getByText(answer)).toBeVisible();
  }

  await button(page, 'مش أنا. اعمل حساب جديد').click();
  await field(page, 'اسمك').fill('هبة سمير');
  await button(page, 'اعمل الحساب').click();
  await expect(page.getByText('هبة').first()).toBeVisible();
  await expect(page).toHaveURL('/');
});

test('a discarded form and a dropped enrolment leave nothing', async ({ device, scene }) => {
  const page = await device({ as: await scene.staff('verifier') });
  await page.goto('/admin/enrolments/new');
  await fillForm(page, CARPENTER);
  await button(page, 'سجّل وأرسل الدعوة').click();
  await expect(link(page, 'افتح التسجيل السابق')).toBeVisible();

  await button(page, 'امسح النموذج').click();
  await button(sheet(page), 'امسح النموذج').click();
  await expect(sheet(page)).toHaveCount(0);
  await expect(field(page, 'الرقم القومي')).toHaveValue('');
  expect(await leftOn(page)).toEqual({ files: [], typed: '' });

  await page.goto('/admin/enrolments');
  await link(page, 'صبري عبد العال').click();
  await button(page, 'احذف التسجيل').click();
  await button(sheet(page), 'احذف التسجيل').click();
  await expect(page.getByText('لا يوجد شيء هنا')).toBeVisible();
});

test('the screens of enrolment', async ({ device, scene, site }) => {
  const verifier = await scene.staff('verifier');
  const page = await device({ as: verifier });
  await page.goto('/admin/enrolments/new');
  await fillForm(page, NUMBER);
  await button(page, 'سجّل وأرسل الدعوة').click();
  await expect(page.getByRole('heading', { name: 'عماد شوقي' })).toBeVisible();
  const id = page.url().split('/').at(-1);

  await checkScreens(device, verifier, {
    enrolments: '/admin/enrolments',
    'enrol-form': '/admin/enrolments/new',
    enrolment: `/admin/enrolments/${id}`,
    'enrolment-id': [`/admin/enrolments/${id}`, (shown) => button(shown, 'Correct the ID').click()],
    'enrolment-review': `/admin/workers/${id}`,
  });
  await checkScreens(device, undefined, {
    'enrolment-claim': [
      '/auth/worker/services',
      async (shown) => {
        await field(shown, 'Your mobile number').fill(NUMBER);
        await button(shown, 'Send the code').click();
        await expect(field(shown, 'Code')).toBeVisible();
        await field(shown, 'Code').fill(await site.phoneCodeFor(NUMBER));
        await button(shown, '7').click();
      },
    ],
  });
});
