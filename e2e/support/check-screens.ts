import { expect, test } from '@playwright/test';
import { axeViolationsOn, installAxe } from './axe.ts';
import { windowOf } from './devices.ts';
import { sheet } from './locators.ts';

const PHONE = 360;
const DESKTOP = 1280;

/**
 * Opens each screen once, and checks it in both languages at both widths. A screen is a path, or a path and a function
 * that acts on the page from there.
 */
export async function checkScreens(page, screens) {
  const controls = await controlsOf(page);
  await installAxe(page);

  for (const [name, screen] of Object.entries(screens)) {
    if (!new RegExp(process.env.SCREENS ?? '').test(name)) continue;
    const [path, act] = [screen].flat();

    await test.step(name, async () => {
      await page.goto(path);
      await act?.(page);
      await check(controls, name, 'ar', [PHONE, DESKTOP]);
      await controls.switchToEnglish();
      await check(controls, name, 'en', [DESKTOP, PHONE]);
      // The next screen opens in Arabic, on the phone.
      await page.evaluate(() => localStorage.setItem('lang', 'ar'));
    });
  }
}

/** The window must already have the first width. axe is slow, so it runs only at that one. */
async function check({ page, resize }, name, lang, widths) {
  await expect(page.getByRole('heading').first()).toBeVisible();
  await expect(page.getByRole('status', { name: /جارٍ التحميل|Loading/ })).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('dir', lang === 'ar' ? 'rtl' : 'ltr');
  expect.soft(await axeViolationsOn(page), `${name} has no axe violation in ${lang}`).toEqual([]);

  for (const width of widths) {
    if (width !== widths[0]) await resize(width);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits in ${lang}`).toBe(width);
    if (process.env.SCREENSHOTS) await saveScreenshot(page, `${process.env.SCREENSHOTS}/${name}-${lang}-${width}.png`);
  }
}

/** Ways to change the width and the language without loading the page again. */
async function controlsOf(page) {
  const browser = await page.context().newCDPSession(page);
  const callsUnderWay = new Set();
  page.on('request', (request) => request.url().includes('/api/') && callsUnderWay.add(request));
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => callsUnderWay.delete(request));

  async function resize(width) {
    await page.setViewportSize(windowOf(width));
    await browser.send('Emulation.setTouchEmulationEnabled', { enabled: width === PHONE });
  }
  await resize(PHONE);

  /** Also waits for the texts that the server translates, which the app reads again. */
  async function switchToEnglish() {
    callsUnderWay.clear();
    // The button may be behind an open sheet, where a real click cannot reach it.
    const press = page.locator('header button[lang=en]').first().dispatchEvent('click');
    await Promise.all([page.waitForResponse('**/api/site'), press]);
    await expect.poll(() => callsUnderWay.size, { intervals: [20] }).toBe(0);
  }

  return { page, resize, switchToEnglish };
}

/** A page with no open sheet is shot in a window as tall as itself, so that its sticky bars are at the bottom. */
async function saveScreenshot(page, path) {
  const size = page.viewportSize();
  if ((await sheet(page).count()) === 0) {
    await page.setViewportSize({ ...size, height: await page.evaluate(() => document.body.scrollHeight) });
  }
  await page.evaluate(() =>
    Promise.allSettled(
      [...document.images]
        .filter((image) => image.checkVisibility() && image.x >= 0 && image.x < innerWidth && image.y < innerHeight)
        .map((image) => image.decode()),
    ),
  );
  await page.screenshot({ path });
  await page.setViewportSize(size);
}
