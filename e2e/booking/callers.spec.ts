// A support clerk books, orders and answers for a customer who rings.
import { MINUTE } from '../../src/contract/rules/cairo-time.ts';
import { checkScreens } from '../support/check-screens.ts';
import { countEffort } from '../support/effort.ts';
import { button, expect, field, link, loseNextAnswer, pickDistrict, sheet, test } from '../support/index.ts';
import { chooseTime, menuItem } from '../support/menu-jobs.ts';
import { typeCode } from '../support/numbers.ts';

const NUMBER = '01155500081';
/** The demo's caller, whose request has an offer of 250 on a budget of 200. */
const CALLER = '01000005678';
const BY_CLERK = /سجّلها .دينا فاروق. من الإدارة/;

const readOut = (page) => page.getByRole('region', { name: /^(تم\. اقرأ|Done\. Read)/ });
const send = (page, name) => page.getByRole('button', { name }).click();

async function pageOf(clerk, phone) {
  const { userId } = await clerk.call(`GET /api/admin/callers?phone=${phone}`);
  return `/admin/caller/${userId}`;
}

async function addProduct(page) {
  await send(page, /^(ضيف خامات|Add materials)/);
  await sheet(page).getByRole('listitem').getByRole('button').first().click();
  await send(sheet(page), /^(تمام|Done)/);
}

test('a clerk books for a new number in 7 taps, and the customer finds the job on logging in', async ({
  device,
  scene,
  site,
}) => {
  const [desk, phone] = [await device({ as: await scene.staff('support'), width: 1280 }), await device()];
  const effort = await countEffort(desk);
  await desk.goto('/admin');

  await test.step('the number and the name need no mouse', async () => {
    await link(desk, 'حجز بالهاتف').click();
    await expect(field(desk, 'رقم موبايل المتصل')).toBeFocused();
    await desk.keyboard.type(NUMBER);
    await expect(field(desk, 'اسم المتصل')).toBeFocused();
    await desk.keyboard.type('هالة سعد\n');
  });

  await test.step('the form survives a reload, and a lost answer books one job', async () => {
    await desk.getByRole('checkbox', { name: new RegExp(`^${(await menuItem(site, 'tap')).name}`) }).check();
    await pickDistrict(desk, 'الحي أو المدينة', 'المعادي');
    await field(desk, 'العنوان بالتفصيل').fill('7 شارع 200');
    await chooseTime(desk, 6, '10:00');
    await desk.reload();

    await loseNextAnswer(desk, '**/callers/*/bookings');
    await send(desk, /^احجز .*10:00/);
    await expect(desk.getByRole('alert').first()).toBeVisible();
    expect(effort.taps).toBe(7);
    expect(effort.typed).toHaveLength(4);

    await send(desk, /^احجز .*10:00/);
    await expect(readOut(desk)).toContainText('7 شارع 200');
    await expect(button(desk, 'إلغاء بطلب العميل')).toHaveCount(1);
    await expect(desk.getByText('أُبلغ العميل بآخر ما تمّ بالهاتف')).toBeVisible();
  });

  await test.step("the message leads to the job, and its timeline has the clerk's name", async () => {
    const [{ text }] = await site.call(`GET /api/demo/inbox?phone=${NUMBER}`);
    expect(text).toContain('حجزنا لك بالتليفون');
    await phone.goto(text.split('\n').at(-1));
    await field(phone, 'رقم موبايلك').fill(NUMBER);
    await button(phone, 'ابعت الكود').click();
    await expect(phone.getByText('لما تدخل، تبقى موافق على')).toBeVisible();
    await typeCode(phone, site, NUMBER);
    await expect(phone.getByText(BY_CLERK)).toBeVisible();
  });
});

test('a yes to a higher price waits for a call back, and a cancellation is recorded', async ({ device, scene }) => {
  const page = await device({ as: await scene.staff('support'), width: 1280 });
  await page.goto('/admin/caller');
  await field(page, 'رقم موبايل المتصل').fill(CALLER);
  await button(page, 'العميل يقبل').click();
  await button(sheet(page), 'سجّل الموافقة').click();
  await expect(sheet(page).getByText('هذه الخطوة تحتاج إلى معاودة الاتصال')).toBeVisible();
  await sheet(page)
    .getByRole('checkbox', { name: /ووافق العميل على 250/ })
    .check();
  await button(sheet(page), 'سجّل الموافقة').click();
  await expect(sheet(page)).toHaveCount(0);

  await page.getByRole('link', { name: /باب البلكونة/ }).click();
  await expect(page.getByText('اتصلنا برقم العميل، وأكّد زيادة السعر')).toBeVisible();
  await button(page, 'إلغاء بطلب العميل').click();
  await sheet(page).getByText('مبقتش محتاجه').click();
  await button(sheet(page), 'سجّل الإلغاء').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'مبقتش محتاجه' })).toContainText(BY_CLERK);
});

test('a number is corrected after the first call only once the clerk has rung it', async ({ device, scene, site }) => {
  const clerk = await scene.staff('support');
  const { id } = await clerk.call('POST /api/admin/callers', { phone: NUMBER, name: 'هالة سعد' });
  await site.pass(10 * MINUTE);
  const page = await device({ as: clerk });
  await page.goto(`/admin/caller/${id}`);
  await button(page, 'تصحيح الرقم').click();
  await field(sheet(page), 'الرقم الصحيح').fill('01155500082');
  await button(sheet(page), 'تصحيح الرقم').click();
  await expect(sheet(page).getByText('هذه الخطوة تحتاج إلى معاودة الاتصال')).toBeVisible();
  await sheet(page).getByRole('checkbox').check();
  await button(sheet(page), 'تصحيح الرقم').click();
  await expect(page.getByText('تم تصحيح الرقم')).toBeVisible();
});

test('one call posts a request, makes an urgent call and places an order', async ({ device, scene }) => {
  const clerk = await scene.staff('support');
  const page = await device({ as: clerk, width: 1280 });
  await (await scene.logIn('worker@example.com')).call('PUT /api/Account/available', { isAvailableNow: true });
  await page.goto(await pageOf(clerk, CALLER));
  async function goOnTo(tab) {
    await button(page, 'طلب آخر للمتصل نفسه').click();
    await button(page, tab).click();
    // The URL changes before the page does, and the last form has a field of the same name.
    await expect(button(page, tab)).toHaveAttribute('aria-current', 'true');
  }

  await button(page, 'طلب عروض').click();
  await field(page, 'المشكلة كما وصفها المتصل').fill('السيفون بيسرّب');
  await field(page, 'ميزانية المتصل').fill('300');
  await send(page, 'سجّل الطلب');
  await expect(readOut(page)).toContainText('4 شارع قدري');

  await goOnTo('طلب عاجل');
  await field(page, 'المشكلة كما وصفها المتصل').fill('ماسورة ضاربة');
  await send(page, /^نادِ الصنايعية الآن/);
  await expect(readOut(page)).toContainText('ماسورة ضاربة');

  await goOnTo('من المتجر');
  await addProduct(page);
  await send(page, /^سجّل الطلب، والدفع عند الاستلام \d/);
  await readOut(page)
    .getByRole('link', { name: /^طلب شراء رقم/ })
    .click();
  await expect(page.getByText(BY_CLERK)).toBeVisible();
});

test('the screens of a call', async ({ device, scene }) => {
  const clerk = await scene.staff('support');
  const desk = await pageOf(clerk, CALLER);
  const { requests } = await clerk.call(`GET /api/${desk.replace('/admin/caller', 'admin/callers')}`);
  const [idle] = (await clerk.call('GET /api/admin/people?q=فاطمة رضا')).items;

  await checkScreens(device, clerk, {
    'caller-new': [
      '/admin/caller',
      async (page) => {
        await field(page, "The caller's mobile number").fill(NUMBER);
        await expect(field(page, "The caller's name")).toBeVisible();
      },
    ],
    'caller-idle': [`/admin/caller/${idle.id}`, (page) => page.getByRole('checkbox').check()],
    'caller-menu': [
      desk,
      async (page) => {
        await page.getByRole('checkbox').first().check();
        await page
          .getByRole('radio', { name: /^\d+:\d\d/ })
          .last()
          .check();
      },
    ],
    'caller-request': [`${desk}?way=request`, (page) => expect(button(page, 'Post the request')).toBeVisible()],
    'caller-urgent': [`${desk}?way=urgent`, (page) => expect(page.getByText(/available/).first()).toBeVisible()],
    'caller-order': [`${desk}?way=shop`, addProduct],
    'caller-yes': [
      `/admin/requests/${requests[0].id}`,
      async (page) => {
        await button(page, 'The customer accepts').click();
        await expect(button(page, 'Record the yes')).toBeVisible();
      },
    ],
    'caller-on-request': [
      `/admin/requests/${requests[0].id}`,
      (page) => expect(button(page, 'The customer accepts')).toBeVisible(),
    ],
    'caller-done': [
      desk,
      // The draft still holds what was chosen above.
      async (page) => {
        await send(page, /^Book for/);
        await expect(readOut(page)).toBeVisible();
      },
    ],
  });
});
