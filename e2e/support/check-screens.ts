import { expect, test } from '@playwright/test';
import { axeViolationsOn, installAxe } from './axe.ts';
import { windowOf } from './devices.ts';
import { sheet } from './locators.ts';

const PHONE = 360;
const DESKTOP = 1280;

/**
 * Checks each screen at both widths, in English with a mouse and then in Arabic with a touch screen.
 *
 * A screen is `path` or `[path, act, options]`, where `act` works on the opened page. It is opened once, and its
 * language is switched in place. Give it `{ reopens: true }` if it shows a server's answer that is never read again.
 */
export async function checkScreens(device, as, screens) {
  const page = await device({ as, lang: 'en', width: DESKTOP });
  const controls = await controlsOf(page);
  await installAxe(page);

  for (const [name, screen] of Object.entries(screens)) {
    if (!new RegExp(process.env.SCREENS ?? '').test(name)) continue;
    const [path, act, { reopens = false } = {}] = [screen].flat();
    async function open() {
      await page.goto(path);
      await act?.(page);
    }

    await test.step(name, async () => {
      await open();
      await check(page, name, 'en', [DESKTOP, PHONE]);

      await controls.setTouch(true);
      await controls.switchToArabic();
      if (reopens) await open();
      await check(page, name, 'ar', [PHONE, DESKTOP]);

      // Both take effect when the next screen opens.
      await controls.setTouch(false);
      await page.evaluate(() => localStorage.setItem('lang', 'en'));
    });
  }
}

/** The window must already have the first width. axe is slow, so it runs only at that one. */
async function check(page, name, lang, widths) {
  await expect(page.getByRole('heading').first()).toBeVisible();
  await expect(page.getByRole('status', { name: /جارٍ التحميل|Loading/ })).toHaveCount(0);
  await expect(page.locator('html')).toHaveAttribute('dir', lang === 'ar' ? 'rtl' : 'ltr');
  expect.soft(await axeViolationsOn(page), `${name} has no axe violation in ${lang}`).toEqual([]);

  for (const width of widths) {
    if (width !== widths[0]) await page.setViewportSize(windowOf(width));
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits in ${lang}`).toBe(width);
    if (process.env.SCREENSHOTS) await saveScreenshot(page, `${process.env.SCREENSHOTS}/${name}-${lang}-${width}.png`);
  }
}

/** Ways to change the pointer and the language without loading the page again. */
async function controlsOf(page) {
  const browser = await page.context().newCDPSession(page);
  const callsUnderWay = new Set();
  page.on('request', (request) => request.url().includes('/api/') && callsUnderWay.add(request));
  for (const event of ['requestfinished', 'requestfailed']) page.on(event, (request) => callsUnderWay.delete(request));

  const setTouch = (enabled) => browser.send('Emulation.setTouchEmulationEnabled', { enabled });

  /** Also waits for the texts that the server translates, which the app reads again. */
  async function switchToArabic() {
    callsUnderWay.clear();
    // The button may be behind an open sheet, where a real click cannot reach it.
    const press = page.locator('header button[lang=ar]').first().dispatchEvent('click');
    await Promise.all([page.waitForResponse('**/api/site'), press]);
    await expect.poll(() => callsUnderWay.size, { intervals: [20] }).toBe(0);
  }

  return { setTouch, switchToArabic };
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
