// The web app on a plain static host, and the API on another site.
import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { freePort } from '../scripts/postgres.js';
import { test as base, button, expect, field, link, password, photo } from './fixtures.ts';
import { listen, record } from './voice.ts';

const test = base.extend({
  staticHost: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const root = await mkdtemp(join(tmpdir(), 'taamol-web-'));
      const host = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root });
      await host
        .setNotFoundHandler((_request, reply) => reply.sendFile('index.html'))
        .listen({ host: '127.0.0.1', port: 0 });

      // To a browser, localhost and 127.0.0.1 are different sites.
      const [url, PORT] = [`http://localhost:${host.server.address().port}`, await freePort()];
      const TAAMOL_API_URL = `http://127.0.0.1:${PORT}`;
      const build = ['node_modules/vite/bin/vite.js', 'build', '--outDir', root];
      await promisify(execFile)(process.execPath, build, { env: { TAAMOL_API_URL } });
      await provide({ url, apiSettings: { PORT, TAAMOL_API_URL, PUBLIC_URL: url } });
      await host.close();
      await rm(root, { recursive: true });
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  async site({ demo, staticHost }, provide) {
    const api = await demo.startSite(staticHost.apiSettings);
    await provide({ ...api, url: staticHost.url, apiUrl: api.url });
    await api.stop();
  },
});

test("her registration's cookie keeps her password against a stranger's", async ({ device, site }) => {
  const email = 'apart@example.com';
  const details = { displayName: 'هالة', email, phone: '01012345678', city: 'Giza', area: 'الدقي', role: 'Customer' };
  for (const typed of [password, "a stranger's"]) {
    await site.call('POST /api/Account/Register', { ...details, password: typed, confirmPassword: typed });
  }
  const page = await device();
  async function logIn() {
    await field(page, 'البريد الإلكتروني').fill(email);
    await field(page, 'كلمة المرور').fill(password);
    await button(page, 'ادخل').click();
  }

  await page.goto('/auth/client/services');
  await logIn();
  await field(page, 'الكود').fill(await site.codeFor(email));
  await button(page, 'أكّد').click();
  // Without the cookie she would now be asked for a new password.
  await link(page, 'التالي').click();
  await logIn();
  await expect(page.getByRole('heading', { name: 'أهلًا يا هالة' })).toBeVisible();
});

test('a chat carries text, a photo and a recording, over each of the three transports', async ({ device, scene }) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const { chatId, link: address } = await customer.call('POST /api/Chat/start', { receiverId: worker.userId });
  const she = await device({ as: customer, permissions: ['microphone'] });
  const greeted = she.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
  await she.goto(address);
  await greeted;

  const threads = [];
  for (const missing of [['WebSocket'], ['WebSocket', 'EventSource']]) {
    const he = await device({ as: worker });
    await he.addInitScript((names) => names.forEach((name) => delete window[name]), missing);
    const spoke = he.waitForResponse(
      (answer) => /chat\?id=/.test(answer.url()) && answer.request().method() === 'POST',
    );
    await he.goto(`/chat/${chatId}/${customer.userId}`);
    await spoke;
    threads.push(he.getByRole('log'));
  }

  await field(she, 'اكتب رسالة…').fill('/api/site');
  await field(she, 'ضيف صورة').setInputFiles(await photo());
  await expect(button(she, 'شيل الصورة')).toBeVisible();
  await button(she, 'ابعت').click();
  for (const thread of [she.getByRole('log'), ...threads]) {
    await expect(thread.getByRole('img', { name: 'صورة' })).toHaveJSProperty('naturalWidth', 520);
    await expect(thread.getByText('/api/site', { exact: true })).toBeVisible();
  }

  await record(she);
  await button(she, 'ابعت').click();
  await listen(threads[0]);
});

test('a card payment leaves the web app and returns to it', async ({ device, scene, site }) => {
  const customer = await scene.customer();
  const [product] = (await site.call('GET /api/products')).items;
  await customer.call('POST /api/cart/add', { productId: product.id, quantity: product.minQuantity ?? 1 });
  const delivery = { fullName: 'نور', email: customer.email, phone: '01012345678', city: 'الكرنك', state: 'Luxor' };
  const order = await customer.call('POST /api/orders', {
    ...delivery,
    shippingAddress: '5',
    paymentMethod: 'creditCard',
  });

  const page = await device({ as: customer, lang: 'en' });
  await page.goto(`/orders/${order.id}`);
  await page.getByRole('button', { name: /^Pay \d/ }).click();
  await page.getByRole('button', { name: /test card that works/ }).click();
  await expect(page).toHaveURL(new RegExp(`^${site.url}/orders/${order.id}`));
  await expect.poll(() => customer.call(`GET /api/orders/${order.id}`)).toMatchObject({ paymentStatus: 'paid' });
});

test('it can be installed, and then opens with no network', async ({ device, site }) => {
  const page = await device({ serviceWorkers: 'allow' });
  await page.goto('/products-category');
  await expect(page.locator(`img[src^="${site.apiUrl}/api/product-photos/"]`).first()).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );

  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send('Page.getAppManifest');
  expect([errors, manifest.startUrl]).toEqual([[], `${site.url}/`]);

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.context().setOffline(true);
  await page.goto('/init');
  await expect(page.getByRole('heading').first()).toBeVisible();
});

test("the API's own page opens under its policy", async ({ device, site }) => {
  const page = await device();
  await page.goto(`${site.apiUrl}/api/docs`);
  await expect(page.getByRole('link', { name: '/api/Service/all' })).toBeVisible();
});
