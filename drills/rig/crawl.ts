// Follows the web app's own links and tabs in a real browser, so that a new page is visited without being named here.
import { chromium, expect as expectOfPage } from '@playwright/test';
import { expect, onTestFinished } from 'vitest';
import { programs } from './needs.ts';
import { until } from './time.ts';

/** Filters and sorts give one page endless addresses, so only a few are visited. */
const QUERIES_A_PAGE = 4;
const MOST_ADDRESSES = 400;

const shapeOf = (address) => address.replace(/\/[\da-f-]+(?=[/?]|$)/g, '/ID');

export async function openBrowser() {
  const browser = await chromium.launch({ executablePath: programs.browser });
  onTestFinished(() => browser.close());
  return browser;
}

/**
 * `login` is the login as the web app stores it. `look` is called with the page each time it settles on something new.
 */
export async function crawl(browser, site, { login, lang, starts }, look) {
  const stored = { userData: login, taamol_owner: login?.userId, taamol_download_dismissed: true };
  const localStorage = Object.entries(stored)
    .flatMap(([name, value]) => (value ? [{ name, value: JSON.stringify(value) }] : []))
    .concat({ name: 'lang', value: lang });
  const device = await browser.newContext({
    baseURL: site.url,
    viewport: { width: 1280, height: 300 },
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
  });
  const page = await device.newPage();
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(`${page.url()}: ${message}`));
  const waiting = new Set();
  page.on('request', (request) => {
    if (!request.url().includes('/hubs/')) waiting.add(request);
  });
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => waiting.delete(request));

  const addresses = new Set<string>(starts);
  function add(address) {
    const [path] = address.split('?');
    const alike = [...addresses].filter((known) => shapeOf(known).startsWith(`${shapeOf(path)}?`));
    if (!path.startsWith('/api/') && (address === path || alike.length < QUERIES_A_PAGE)) addresses.add(address);
  }

  async function visit() {
    await expectOfPage(page.getByRole('heading').first(), page.url()).toBeAttached({ timeout: 30_000 });
    // Twice, since one answer often leads to the next call.
    for (let turn = 0; turn < 2; turn += 1) {
      await until(() => expect([...waiting].map((request) => request.url())).toEqual([]));
      await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
      await expectOfPage(page.getByRole('status', { name: /جارٍ التحميل|Loading/ })).toHaveCount(0, { timeout: 30_000 });
    }
    await look(page);
    const links = await page.$$eval('a[href^="/"]', (all) => all.map(({ pathname, search }) => pathname + search));
    links.forEach(add);
  }

  await page.goto('/');
  const tabsTried = new Set();
  for (const address of addresses) {
    expect(addresses.size).toBeLessThan(MOST_ADDRESSES);
    // Navigates as a link in the app does, which is many times faster than reloading.
    await page.evaluate(
      (to) => (history.pushState(null, '', to), dispatchEvent(new PopStateEvent('popstate'))),
      address,
    );
    await visit();

    const tabs = page.locator('nav button[aria-current]');
    const labels = (await tabs.allTextContents()).join().replace(/\d/g, '');
    if (tabsTried.has(labels)) continue;
    tabsTried.add(labels);
    for (let index = 0; index < (await tabs.count()); index += 1) {
      await tabs.nth(index).dispatchEvent('click');
      await visit();
    }
  }
  await device.close();
  expect.soft(errors).toEqual([]);
  return [...addresses];
}
