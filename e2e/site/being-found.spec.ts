import { checkScreens } from '../support/check-screens.ts';
import { expect, link, test } from '../support/index.ts';

const NASR_CITY = '/services/plumber/nasr-city';

const title = (page) => page.getByRole('heading', { level: 1 });
const spinner = (page) => page.getByRole('status', { name: 'جارٍ التحميل' });

/** Opens a page with the app's script held back, as on a weak network, until the head start has given up waiting. */
async function openSlowly(page, path) {
  let letThrough;
  const isLetThrough = new Promise((resolve) => (letThrough = resolve));
  await page.route('**/assets/index-*.js', (route) => isLetThrough.then(() => route.continue()));
  await page.clock.install();
  await page.goto(path, { waitUntil: 'commit' });
  await expect(spinner(page)).toBeVisible();
  await page.clock.runFor(2000);
  return letThrough;
}

test('a guest goes from the landing page to plumbers in Nasr City, and books for that district', async ({ device }) => {
  const page = await device();
  await page.goto('/');
  await link(page, 'سبّاك في منطقتك').click();
  await page.locator('summary', { hasText: 'مدينة نصر' }).click();
  await link(page, 'مدينة نصر').click();
  await expect(title(page)).toHaveText('سبّاك في مدينة نصر، القاهرة');
  await expect(link(page, 'محمود السيد')).toHaveAttribute('href', /\?service=plumber&districtId=1$/);
  await expect(page.getByText('عن \u2068محمود السيد').first()).toBeVisible();

  await link(page, 'احجز بسعر ثابت').click();
  await page.getByRole('button', { name: /^ضيف / }).first().click();
  await link(page, 'اختار الميعاد').click();
  await expect(page).toHaveURL(/\/book\?items=.*&districtId=1$/);
  await expect(page.getByText('مدينة نصر').first()).toBeVisible();
});

test('without scripts, the page shows its workers and prices, and its links work', async ({ device }) => {
  const page = await device({ javaScriptEnabled: false });
  await page.goto(NASR_CITY);
  await expect(page.getByText(/\d+ جنيه/).first()).toBeVisible();
  await expect(spinner(page)).toBeHidden();
  await link(page, 'محمود السيد').click();
  await expect(title(page)).toHaveText('محمود السيد');
});

test('on a slow start a guest reads the served text, and the app replaces it without a shift', async ({ device }) => {
  const page = await device();
  const letThrough = await openSlowly(page, NASR_CITY);
  await expect(link(page, 'احجز بسعر ثابت')).toBeInViewport();
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await page.evaluate(() => {
    window.shifts = [];
    new PerformanceObserver((list) => window.shifts.push(...list.getEntries())).observe({ type: 'layout-shift' });
  });

  letThrough();
  await expect(link(page, 'اوصف طلبك وخد عروض')).toBeVisible();
  await expect(page.locator('.served')).toHaveCount(0);
  expect(await page.evaluate(() => window.shifts.reduce((sum, { value }) => sum + value, 0))).toBeLessThan(0.02);
});

test("someone who is logged in, or reads English, never sees the guest's Arabic text", async ({ device, scene }) => {
  for (const visitor of [{ as: await scene.customer() }, { lang: 'en' }]) {
    const page = await device(visitor);
    const letThrough = await openSlowly(page, '/');
    await expect(page.locator('.served')).toBeAttached();
    await expect(page.locator('.served')).toBeHidden();
    letThrough();
    await expect(page.locator('.served')).toHaveCount(0);
  }
});

test('a district with nobody is not found, and leads to the districts that have someone', async ({ device }) => {
  const page = await device();
  expect((await page.goto('/services/plumber/hurghada')).status()).toBe(404);
  await link(page, 'شوف المناطق اللي بنوصلها').click();
  await expect(title(page)).toHaveText('اطلب سبّاك');
});

test('the screens of the trades', async ({ device }) => {
  await checkScreens(device, undefined, {
    trade: ['/services/plumber', (page) => page.locator('summary').last().click()],
    'trade-in-district': NASR_CITY,
    'trade-with-nobody': ['/services/plumber/hurghada', (page) => page.locator('main [href$=plumber]').waitFor()],
  });
});
