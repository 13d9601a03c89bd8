import { chromium } from '@playwright/test';
import { findBrowser } from '../../scripts/browser.js';

/** The browser itself logs refusals and lost connections, and tests cause both on purpose. */
const EXPECTED_ERRORS =
  /Failed to load resource: (net::|.* status of 4)|dynamically imported module|WebSocket connection to/;

export const windowOf = (width) => ({ width, height: width < 768 ? 740 : 900 });

export const launchFullBrowser = () =>
  chromium.launch({ channel: 'chromium', executablePath: findBrowser(), args: ['--use-fake-device-for-media-stream'] });

/** Runs in the page. Playwright's `storageState` would open a second page for every device to do the same. */
function fillStorageOnce({ origin, stored }) {
  if (location.origin !== origin || sessionStorage.isFilled) return;
  sessionStorage.isFilled = 'true';
  for (const [name, value] of Object.entries(stored)) if (value) localStorage.setItem(name, value);
}

/** The devices of one test. Each is a browser context of its own. */
export function openDevices(browser, siteUrl) {
  const contexts = [];
  const errors = [];

  /**
   * Returns the page of a new device, which is a phone unless `width` says otherwise. `as` logs a user in, and
   * `crashes` allows errors in the console. Other options go to Playwright's `newContext`.
   */
  async function open({ as, lang, width = 360, seesDownload = false, crashes = false, ...options } = {}) {
    const stored = {
      userData: as && JSON.stringify(as),
      taamol_owner: as && JSON.stringify(as.userId),
      taamol_download_dismissed: !seesDownload && 'true',
      lang,
    };
    const context = await browser.newContext({
      baseURL: siteUrl,
      viewport: windowOf(width),
      hasTouch: width < 768,
      timezoneId: 'Asia/Tokyo',
      reducedMotion: 'reduce',
      // A service worker would answer from its cache when a test cuts the network.
      serviceWorkers: 'block',
      ...options,
    });
    contexts.push(context);
    await context.addInitScript(fillStorageOnce, { origin: siteUrl, stored });

    const page = await context.newPage();
    if (crashes) return page;
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => {
      if (message.type() === 'error' && !EXPECTED_ERRORS.test(message.text())) errors.push(message.text());
    });
    return page;
  }

  return { open, errors, close: () => Promise.all(contexts.map((context) => context.close())) };
}
