import { HubConnectionBuilder, LogLevel } from '@microsoft/signalr';
import { test as base, expect } from '@playwright/test';
import sharp from 'sharp';
import { addDays, cairoDay } from '../src/contract/rules/cairo-time.ts';
import { demoPassword } from '../src/contract/rules/demo-logins.ts';
import { seedDemo } from './site.ts';

export { expect };

export const password = demoPassword;

let serial = 0;

/** Sets scenes through the API, so that a test spends its time on the screen that it is about. */
function stage(site) {
  async function logIn(email) {
    const login = await site.call('POST /api/Account/login', { email, password });
    return { ...login, email, call: (route, body?) => site.call(route, body, login.token) };
  }

  async function register(role, more = {}) {
    const email = `person${(serial += 1)}@example.com`;
    const form = {
      displayName: 'نور حسن',
      phone: '01012345678',
      city: 'Luxor',
      area: 'الكرنك',
      serviceName: 'Plumber',
      experience: 5,
    };
    await site.call('POST /api/Account/Register', {
      ...form,
      email,
      password,
      confirmPassword: password,
      role,
      ...more,
    });
    await site.call('POST /api/Account/verify-email-otp', { email, otp: await site.codeFor(email) });
    return logIn(email);
  }

  async function applicant(more = {}) {
    const worker = await register('Worker', { displayName: 'سعيد علي', ...more });
    const form = new FormData();
    form.set('idNumber', `290010101${String(serial).padStart(5, '0')}`);
    for (const side of ['front', 'back']) form.set(side, new Blob([(await photo()).buffer]), 'id.jpg');
    await worker.call('POST /api/Account/ids', form);
    return worker;
  }

  return {
    logIn,
    register,
    applicant,
    customer: (more = {}) => register('Customer', more),
    async worker(more = {}) {
      const { userId, email } = await applicant(more);
      await (await logIn('admin@example.com')).call(`POST /api/admin/workers/${userId}/approve`);
      return logIn(email);
    },
    /** Gives a way to send messages as this person. Its connection ends with the site. */
    async hubAs({ token, userId }, { chatId, receiverId }) {
      const hub = new HubConnectionBuilder()
        .withUrl(`${site.url}/hubs/chat`, { accessTokenFactory: () => token })
        .configureLogging(LogLevel.None)
        .build();
      await hub.start();
      return (text) => hub.invoke('SendMessage', chatId, userId, receiverId, text, null, null, null);
    },
    request: (customer, more = {}) =>
      customer.call('POST /api/requests', {
        userName: 'نور حسن',
        phone: '01012345678',
        city: 'Luxor',
        area: 'الكرنك',
        address: '5 شارع المعبد',
        serviceName: 'Plumber',
        price: 300,
        minRating: 1,
        maxRating: 5,
        serviceDate: addDays(cairoDay(new Date()), 2),
        preferredTime: '10:00',
        description: 'الحنفية بتنقّط',
        ...more,
      }),
  };
}

export async function photo(background = '#4a9c9a') {
  const buffer = await sharp({ create: { width: 2400, height: 1500, channels: 3, background } })
    .jpeg()
    .toBuffer();
  return { name: 'photo.jpg', mimeType: 'image/jpeg', buffer };
}

export const windowOf = (width) => ({ width, height: width < 768 ? 740 : 900 });

export const test = base.extend({
  demo: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const demo = await seedDemo();
      await provide(demo);
      await demo.remove();
    },
    { scope: 'worker', timeout: 300_000 },
  ],

  /** Every test has a site of its own, so none depends on which ran before it. */
  async site({ demo }, provide) {
    const site = await demo.startSite();
    await provide(site);
    await site.stop();
  },

  scene: ({ site }, provide) => provide(stage(site)),

  /** Opens a device of its own, a phone unless told otherwise. An error in its console fails the test, unless it `crashes`. */
  async device({ browser, site }, provide) {
    const contexts = [];
    const errors = [];

    await provide(async ({ as, lang, width = 360, seesDownload = false, crashes = false, ...options } = {}) => {
      const stored = {
        userData: as && JSON.stringify(as),
        taamol_owner: as && JSON.stringify(as.userId),
        taamol_download_dismissed: !seesDownload && 'true',
        lang,
      };
      const localStorage = Object.entries(stored).flatMap(([name, value]) => (value ? [{ name, value }] : []));
      const context = await browser.newContext({
        baseURL: site.url,
        viewport: windowOf(width),
        hasTouch: width < 768,
        timezoneId: 'Asia/Tokyo',
        reducedMotion: 'reduce',
        // It would answer for the network, which tests need to cut.
        serviceWorkers: 'block',
        ...options,
        storageState: { cookies: [], origins: [{ origin: site.url, localStorage }] },
      });
      contexts.push(context);

      const page = await context.newPage();
      if (crashes) return page;
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        // The browser logs refusals and lost connections by itself, and tests cause both on purpose.
        const isExpected =
          /Failed to load resource: (net::|.* status of 4)|dynamically imported module|WebSocket connection to/.test(
            message.text(),
          );
        if (message.type() === 'error' && !isExpected) errors.push(message.text());
      });
      return page;
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const button = (within, name) => within.getByRole('button', { name, exact: true });
export const link = (within, name) => within.getByRole('link', { name, exact: true });
export const field = (within, label) => within.getByLabel(label, { exact: true });
export const sheet = (page) => page.locator('dialog[open]');
