// An urgent call, from both sides.
import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { button, expect, field, link, loseNextAnswer, photo, pickDistrict, tableRow, test } from '../support/index.ts';
import { proveNumber } from '../support/numbers.ts';

const card = (page) => page.getByRole('alertdialog', { name: 'شغل مستعجل' });
const callButton = (page) => page.getByRole('button', { name: /اطلب سبّاك دلوقتي/ });

/** A customer in Luxor, far from the demo's workers, whose address is known. */
async function householder(scene) {
  const customer = await scene.customer();
  const [{ id: districtId }] = await customer.call('GET /api/districts?q=الكرنك&city=Luxor');
  await customer.call('POST /api/Account/addresses', { districtId, street: '5 شارع المعبد' });
  return { customer, districtId };
}

/** Runs in the page. It keeps the audio context of each tone that is started. */
function keepSounds() {
  window.sounds = [];
  window.OscillatorNode = class extends OscillatorNode {
    start() {
      window.sounds.push(this.context);
      super.start();
    }
  };
}
const soundsOn = (page) => page.evaluate(() => window.sounds.map(({ state }) => state));

test('at 10 pm the nearest plumbers are called, one takes it in one tap, and the customer sees who comes and when', async ({
  site,
  scene,
  device,
}) => {
  await site.passTo(site.timeIn(1, '22:00'));
  const { customer, districtId } = await householder(scene);
  const plumbers = [await scene.worker({ displayName: 'جمال حمدان' }), await scene.worker()];
  const face = new FormData();
  face.set('profileImage', new Blob([(await photo()).buffer]), 'face.jpg');
  await plumbers[0].call('PUT /api/Account/profile', face);

  const pages = [];
  for (const plumber of plumbers) {
    await plumber.call('PUT /api/Account/reach', { districtId, radiusKm: 10 });
    const page = await device({ as: plumber });
    await page.addInitScript(keepSounds);
    await page.goto('/');
    await page.getByRole('switch', { name: 'فاضي دلوقتي' }).click();
    await expect(page.getByText(/المستعجل يوصلك لحد [1-3]:0\d\sص/)).toBeVisible();
    pages.push(page);
  }
  const [taker, other] = pages;
  await other.goto('/products-category');

  const home = await device({ as: customer });
  await home.goto('/');
  await home.getByRole('link', { name: /مستعجل، دلوقتي/ }).tap();
  await home.getByRole('checkbox', { name: 'ماسورة ضاربة' }).tap();
  await expect(home.getByText('اتنين صنايعية فاضيين دلوقتي')).toBeVisible();
  await expect(callButton(home)).toContainText('200 جنيه');
  await callButton(home).tap();
  await expect(home.getByText('كلّمنا اتنين صنايعية')).toBeVisible();
  await expect(home.getByText('اقفل المحبس العمومي للشقة.')).toBeVisible();
  await expect(home.getByRole('link', { name: /كلّمنا/ })).toHaveAttribute('href', 'tel:01000000000');

  await expect(card(other)).toContainText('ماسورة ضاربة');
  await expect(card(other)).not.toContainText('شارع المعبد');
  await expect.poll(() => soundsOn(taker)).toEqual(['running']);
  await button(card(taker), 'أنا جاي أوصل في 15 دقيقة').tap();
  await expect(taker.getByText('5 شارع المعبد').first()).toBeVisible();
  await expect.poll(() => soundsOn(taker)).toEqual(['closed']);
  await expect(card(other)).toHaveCount(0);
  await expect(other).toHaveURL('/products-category');

  const [{ id }] = (await customer.call('GET /api/requests')).items;
  const { doorCode, worker } = await customer.call(`GET /api/requests/${id}`);
  await expect(home.getByText('جمال حمدان').first()).toBeVisible();
  await expect(home.locator(`img[src="${worker.profileImage}"]`)).toBeVisible();
  await expect(home.getByRole('main')).toContainText(/10:1[5-9]\sم/);
  await expect(home.getByRole('main')).toContainText(doorCode);
  await expect(home.getByText('اقفل المحبس العمومي للشقة.')).toBeVisible();
});

test('with nobody free the page says so, and what was typed goes on to a request for offers', async ({
  scene,
  device,
}) => {
  const { customer } = await householder(scene);
  const page = await device({ as: customer });
  await page.goto('/urgent');
  await page.getByRole('textbox', { name: 'إيه المشكلة؟' }).fill('ريحة غاز من السخان');
  await expect(page.getByText('ما تلمسش أي مفتاح كهربا')).toBeVisible();
  await expect(link(page, 'الغاز 129')).toHaveAttribute('href', 'tel:129');
  await expect(page.getByText('مفيش سبّاك فاضي قريب منك دلوقتي')).toBeVisible();
  await expect(callButton(page)).toHaveCount(0);

  await link(page, 'اطلب عروض').click();
  await expect(page).toHaveURL(/add-service-request/);
  await expect(page.getByRole('textbox', { name: 'إيه المشكلة؟' })).toHaveValue('ريحة غاز من السخان');
});

test('days after the demo was seeded, a guest calls at a fee that then changes, and a stand-in takes the call', async ({
  site,
  scene,
  device,
}) => {
  await site.passTo(site.timeIn(20, '22:00'));
  const page = await device();
  await page.goto('/urgent');
  await page.getByRole('checkbox', { name: 'ماسورة ضاربة' }).check();
  await pickDistrict(page, 'الحي أو المدينة', 'المعادي');
  await field(page, 'العنوان بالتفصيل').fill('9 شارع النصر');
  await callButton(page).click();
  await expect(page).toHaveURL(/last-step/);

  await (await scene.logIn('admin@example.com')).call('PUT /api/admin/services/1', { urgentFee: 260 });
  await field(page, 'اسمك').fill('هالة سعد');
  await proveNumber(page, site, '01123456789');
  await expect(page.getByRole('alert')).toContainText('رسم المستعجل بقى 260 جنيه');
  await expect(callButton(page)).toContainText('260 جنيه');
  await callButton(page).click();

  await button(page, 'خلّي واحد منهم ياخد الطلب').click();
  await expect(page.getByText('كود الباب').first()).toBeVisible();
});

test("the demo's plumber gets a made-up call, puts it aside, and answers it from the list over a weak network", async ({
  site,
  scene,
  device,
}) => {
  await site.passTo(site.timeIn(20, '22:00'));
  const page = await device({ as: await scene.logIn('worker@example.com') });
  await page.goto('/');
  await page.getByRole('switch', { name: 'فاضي دلوقتي' }).click();
  await page.getByRole('button', { name: /عميلة متخيَّلة/ }).click();
  await expect(card(page)).toBeVisible();
  await page.goBack();
  await expect(card(page)).toHaveCount(0);

  await button(page, 'أتأخر').click();
  await loseNextAnswer(page, '**/confirm');
  await button(page, 'أنا جاي أوصل في 20 دقيقة').click();
  await expect(page).toHaveURL(/Offers/);
  await expect(page.getByRole('main')).toContainText(/10:2\d\sم/);
});

test('after five minutes the operator sees the call, and booking the earliest free time ends it', async ({
  site,
  scene,
  device,
}) => {
  await site.passTo(site.timeIn(1, '22:00'));
  const customer = await scene.logIn('customer@example.com');
  const page = await device({ as: customer });
  await page.goto('/urgent');
  await page.getByRole('checkbox', { name: 'ماسورة ضاربة' }).check();
  await callButton(page).click();
  await expect(page).toHaveURL(/Offers/);
  const call = `GET /api/requests/${page.url().split('/').at(-1)}`;
  await site.pass(5 * MINUTE);

  const desk = await device({ as: await scene.logIn('admin@example.com'), width: 1280 });
  await desk.goto('/admin');
  await desk.getByRole('link', { name: /طلب مستعجل واحد/ }).click();
  await tableRow(desk, 'ماسورة ضاربة').click();
  await expect(link(desk, 'طارق عادل')).toBeVisible();

  await expect(page.getByText('لسه محدش خد طلبك', { exact: true })).toBeVisible();
  // The suggested time replaces that of a booking which was left half done.
  await page.evaluate(
    (startsAt) => localStorage.setItem('taamol_draft:request:booking', JSON.stringify({ serviceId: 1, startsAt })),
    site.timeIn(9, '15:00'),
  );
  await page.getByRole('link', { name: /أقرب ميعاد/ }).click();
  await expect(page.getByRole('checkbox', { name: /وقّف طلبي المستعجل/ })).toBeChecked();
  expect((await customer.call(call)).status).toBe('pending');
  // The button names the time once the free times have come.
  await page.getByRole('button', { name: /^احجز .*\d:\d\d/ }).click();
  await expect(page).toHaveURL(/Offers/);
  expect((await customer.call(call)).status).toBe('cancelled');
  expect((await customer.call(`GET /api/requests/${page.url().split('/').at(-1)}`)).startsAt).not.toBe(
    site.timeIn(9, '15:00'),
  );
});
