import { expect, test } from './support/index.ts';

test("a first page's code and data are asked for before the app arrives, and only once", async ({ device, scene }) => {
  const [customer, worker] = [await scene.logIn('customer@example.com'), await scene.logIn('worker@example.com')];
  const [{ id }] = (await customer.call('GET /api/requests')).items;

  for (const [as, paths] of [
    [undefined, ['/', '/products-category/3', '/products-details/1', '/services', `/workers/${worker.userId}`]],
    [customer, ['/', `/Offers/${id}`]],
    [worker, ['/']],
  ]) {
    const page = await device({ as });
    // Nothing goes stale, and nothing that waits for the page to settle starts.
    await page.clock.install();
    await page.clock.pauseAt(Date.now() + 60_000);
    for (const path of paths) {
      const [early, late] = [[], []];
      let asked = early;
      const note = (request) => asked.push(new URL(request.url()));
      page.on('request', note);
      await page.route(
        '**/assets/index-*.js',
        async (route) => {
          await expect.poll(() => early.some(({ pathname }) => pathname === '/api/Service/all')).toBe(true);
          asked = late;
          await route.continue();
        },
        { times: 1 },
      );
      await page.goto(path);
      await expect(page.getByRole('heading').first()).toBeVisible();
      await page.waitForLoadState('networkidle');
      page.off('request', note);

      const isCall = ({ pathname }) => /^\/api\/(?!.*(photos|avatars|manifest))/.test(pathname);
      const answered = new Set(early.filter(isCall).map(({ pathname }) => pathname));
      expect(answered.size, path).toBeGreaterThan(2);
      expect(late.filter(({ pathname }) => answered.has(pathname)).map(String), path).toEqual([]);
    }
  }
});

test('pointing at a product fetches it before the click', async ({ device }) => {
  const page = await device({ width: 1280 });
  await page.goto('/products-category');
  const product = page.locator('[href^="/products-details/"]').first();
  const id = (await product.getAttribute('href')).split('/').at(-1);
  const [answer] = await Promise.all([page.waitForResponse(`**/api/products/${id}`), product.hover()]);
  await page.route(`**/api/products/${id}`, (route) => route.abort());
  await product.click();
  await expect(
    page.getByRole('heading', { level: 2, name: (await answer.json()).data.name, exact: true }),
  ).toBeVisible();
});
