import { checkScreens } from '../support/check-screens.ts';
import { button, expect, field, link, openLive, sheet, test } from '../support/index.ts';

const menuOf = (page) => page.getByRole('navigation', { name: 'Main menu' });
const isLoaded = (page) => expect(page.getByRole('status', { name: /Loading/ })).toHaveCount(0);

test('an owner adds a clerk, changes the role, and removes and restores the clerk', async ({ device, scene }) => {
  const page = await device({ as: await scene.staff('owner'), lang: 'en' });
  await page.goto('/admin/staff');
  await button(page, 'Add a member').click();
  await field(page, 'Name').fill('Laila');
  await field(page, 'Email').fill('laila@example.com');
  await button(page, 'Add and invite').click();
  await expect(sheet(page).getByText('Choose a role')).toBeVisible();
  await page.getByRole('radio', { name: /^Support/ }).check();
  await button(page, 'Add and invite').click();
  await expect(page.getByRole('heading', { name: 'Role: Support' })).toBeVisible();

  await button(page, 'Change the role').click();
  await page.getByRole('radio', { name: /^Finance/ }).check();
  await button(page, 'Save the role').click();
  await expect(page.getByRole('heading', { name: 'Role: Finance' })).toBeVisible();

  await button(page, 'Remove from the staff').click();
  await sheet(page)
    .getByLabel(/^Reason/)
    .fill('Left');
  await button(sheet(page), 'Remove from the staff').click();
  await button(page, 'Restore the account').click();
  await button(sheet(page), 'Restore the account').click();
  await expect(button(page, 'Remove from the staff')).toBeVisible();
});

test("a clerk's open page and menu follow a change of role", async ({ device, scene }) => {
  const [owner, clerk] = [await scene.staff('owner'), await scene.staff('support')];
  const page = await device({ as: clerk, lang: 'en', width: 1280 });
  await openLive(page, '/admin/people');
  await expect(link(menuOf(page), 'People')).toBeVisible();

  await owner.call(`PUT /api/admin/admins/${clerk.userId}`, { staffRole: 'finance' });
  await expect(page.getByRole('heading', { name: 'Your role cannot open this page' })).toBeVisible();
  await expect(menuOf(page).getByRole('link', { name: /^Commission/ })).toBeVisible();
  await expect(link(menuOf(page), 'People')).toHaveCount(0);
  await link(page, 'Go to the overview').click();
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();
});

/** Links that differ only in an id lead to the same kind of page. */
const kindOf = (href) => href.replace(/[\da-f-]{36}|\d+/g, ':id');
const MOST_OF_A_KIND = 3;

for (const role of ['support', 'verifier', 'shop', 'finance']) {
  test(`no link in the console leads ${role} to a refusal`, async ({ device, scene }) => {
    const page = await device({ as: await scene.staff(role), lang: 'en', width: 1280 });
    const refused = [];
    const underWay = new Set();
    page.on('request', (request) => request.url().includes('/api/') && underWay.add(request));
    for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => underWay.delete(request));
    page.on('response', (response) => response.status() === 403 && refused.push(`${page.url()}: ${response.url()}`));
    await page.goto('/admin');
    await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible();

    const hrefs = new Set(['/admin']);
    for (const href of hrefs) {
      // Within the app, which is several times quicker than loading it again.
      await page.evaluate(
        (path) => (history.pushState({}, '', path), dispatchEvent(new PopStateEvent('popstate'))),
        href,
      );
      await expect(async () => {
        await isLoaded(page);
        expect(underWay.size).toBe(0);
      }).toPass({ intervals: [30] });
      if (await page.getByText('Your role cannot open this page').isVisible()) refused.push(href);

      const links = page.locator('a[href^="/admin"], a[href^="/Offers"], a[href^="/orders"]');
      for (const found of await links.evaluateAll((all) => all.map((one) => one.getAttribute('href'))))
        if ([...hrefs].filter((other) => kindOf(other) === kindOf(found)).length < MOST_OF_A_KIND) hrefs.add(found);
    }
    expect(refused).toEqual([]);
    expect(hrefs.size).toBeGreaterThan(5);
  });
}

test("the owner's menu fits a window 800 px high, whichever group is open", async ({ device, scene }) => {
  const page = await device({ as: await scene.staff('owner'), lang: 'en', width: 1280 });
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto('/admin/staff');
  await expect(link(menuOf(page), 'Staff')).toBeVisible();
  for (const group of await menuOf(page).locator('summary').all()) {
    await group.click();
    await expect(menuOf(page).locator('[open]')).toHaveCount(1);
    expect(await menuOf(page).evaluate((menu) => menu.scrollHeight - menu.clientHeight)).toBe(0);
  }
});

test("the staff's screens", async ({ device, scene }) => {
  const [owner, support, finance] = [
    await scene.staff('owner'),
    await scene.staff('support'),
    await scene.staff('finance'),
  ];
  await checkScreens(device, owner, {
    'admin-staff': '/admin/staff',
    'owner-more': '/admin/more',
    'admin-staff-add': ['/admin/staff', (page) => button(page, 'Add a member').click()],
    'admin-staff-member': `/admin/staff/${support.userId}`,
  });
  await checkScreens(device, support, {
    'support-overview': '/admin',
    'support-not-permitted': '/admin/settings',
    'support-security': '/admin/security',
  });
  await checkScreens(device, finance, { 'finance-overview': '/admin' });
});
