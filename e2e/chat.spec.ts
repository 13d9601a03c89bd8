import { button, expect, field, link, photo, sheet, test } from './fixtures.ts';
import { listen, record, speak } from './voice.ts';

const thread = (page) => page.getByRole('log');
const bubbles = (page) => thread(page).getByRole('article');
const composer = (page) => field(page, 'اكتب رسالة…');

async function say(page, text) {
  await composer(page).fill(text);
  await button(page, 'ابعت').click();
  await expect(composer(page)).toHaveValue('');
}

async function chatting(scene, device, options = {}) {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const { chatId, link: address } = await customer.call('POST /api/Chat/start', { receiverId: worker.userId });
  const page = await device({ as: customer, ...options });
  return { customer, worker, chatId, address, page };
}

test('two people exchange everything, one goes offline and returns, and an offer arrives live', async ({
  device,
  scene,
}) => {
  const [customer, worker] = [await scene.customer(), await scene.worker()];
  const request = await scene.request(customer);
  const geolocation = { latitude: 25.7188, longitude: 32.6573 };
  const she = await device({ as: customer, geolocation, permissions: ['geolocation'], serviceWorkers: 'allow' });
  const he = await device({ as: worker, permissions: ['microphone'] });

  await test.step('his offer appears on her open page, from the hub and not from a poll', async () => {
    await she.clock.install();
    const greeted = she.waitForEvent('websocket').then((socket) => socket.waitForEvent('framereceived'));
    await she.goto(`/Offers/${request.id}`);
    await expect(she.getByRole('paragraph').getByText('لسه مفيش عروض')).toBeVisible();
    await greeted;
    await she.clock.pauseAt(Date.now() + 5000);
    await worker.call(`POST /api/requests/${request.id}/offers`, { message: 'أقدر أجي بكرة' });
    // Each look gives her page 10 ms, which is far short of a poll.
    await expect.poll(() => she.clock.runFor(10).then(() => she.getByText('أقدر أجي بكرة').count())).toBe(1);
    await expect(she.getByText('عرض جديد من')).toBeVisible();
    await she.clock.resume();
  });

  await test.step('she writes, and the tick turns when he opens it', async () => {
    await he.goto('/chat');
    await expect(he.getByText('لسه مفيش رسايل')).toBeVisible();
    await button(she, 'ابعت رسالة لـ سعيد علي').click();
    await expect(she).toHaveURL(/\/chat\/\d+\/[\w-]+\?status=pending$/);
    await say(she, 'رقمي +20 100 123 4567 لو احتجت');
    await expect(bubbles(she).getByRole('img', { name: 'اتبعتت' })).toBeVisible();
    await expect(bubbles(she).locator('bdo[dir=ltr]')).toHaveText('+20 100 123 4567');
    await expect(bubbles(she).locator('time')).toHaveText(/^\d\d?:\d\d\s[صم]$/);

    await expect(link(he, '1 الرسائل')).toBeVisible();
    await he.getByRole('listitem').getByRole('link', { name: /نور/ }).click();
    await expect(bubbles(she).getByRole('img', { name: 'اتقرت' })).toBeVisible();
    await expect(link(he, 'اطلب الخدمة')).toHaveCount(0);
  });

  await test.step('a photo and a location are kept through a reload, and clear once sent', async () => {
    await field(she, 'ضيف صورة').setInputFiles(await photo());
    await button(she, 'ابعت موقع').click();
    await field(she, 'أو الصق رابط من الخرايط').fill('https://maps.app.goo.gl/abc');
    await button(she, 'ضيف الموقع').click();
    await expect(sheet(she)).toContainText('الرابط المختصر');
    await button(she, 'موقعي دلوقتي').click();
    await expect(button(she, 'شيل الموقع')).toBeVisible();
    await she.reload();
    await expect(button(she, 'شيل الصورة')).toBeVisible();
    await button(she, 'ابعت').click();

    await expect(link(thread(he), 'افتح الخريطة')).toHaveAttribute('href', /query=25.7188,32.6573$/);
    await expect(thread(he).getByRole('img', { name: 'صورة' })).toHaveJSProperty('naturalWidth', 520);
    await expect(she.getByRole('button', { name: /^شيل/ })).toHaveCount(0);
    await expect(bubbles(she).getByRole('img', { name: 'اتقرت' })).toHaveCount(2);
  });

  await test.step('he records, listens back and sends, and she plays it from the middle', async () => {
    await record(he);
    await listen(he);
    await button(he, 'ابعت').click();
    await listen(thread(she));
    await expect(bubbles(he).getByRole('img', { name: 'اتقرت' })).toBeVisible();
  });

  await test.step('offline she writes three and reloads; back online one answer is lost; each arrives once, in order', async () => {
    await she.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
    await she.context().setOffline(true);
    await expect(she.getByText('النت فاصل. اللي بتكتبه محفوظ.')).toBeVisible();
    for (const text of ['واحد', 'اتنين', 'تلاتة']) await say(she, text);
    await expect(she.getByText('هتتبعت أول ما النت يرجع')).toHaveCount(3);

    let hasLostOne = false;
    await she.routeWebSocket(/hubs/, (socket) => {
      socket.connectToServer().onMessage((frame) => {
        if (hasLostOne || !frame.includes('اتنين')) return socket.send(frame);
        hasLostOne = true;
        void socket.close();
      });
    });
    await she.reload();
    await expect(bubbles(she)).toHaveText([/واحد/, /اتنين/, /تلاتة/]);

    await she.context().setOffline(false);
    for (const page of [he, she]) {
      await expect(bubbles(page)).toHaveText([/رقمي/, /الخريطة/, /0:0/, /^(نور)?واحد\d/, /^اتنين\d/, /^تلاتة\d/]);
    }
    expect(hasLostOne).toBe(true);
  });

  await test.step("the worker's cache holds only the app, and her button makes a direct request", async () => {
    const cached = await she.evaluate(async () => {
      const lists = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return lists.flat().map(({ url }) => new URL(url).pathname);
    });
    expect(cached.filter((path) => !path.startsWith('/assets/')).toSorted()).toEqual(['/favicon.svg', '/index.html']);
    await link(she, 'اطلب الخدمة').click();
    await expect(she).toHaveURL(`/add-service-request?workerId=${worker.userId}`);
  });
});

test('with no WebSocket, earlier messages come on scroll, and chat outlives a restart of the server', async ({
  device,
  scene,
  site,
}) => {
  const { customer, worker, chatId, address, page } = await chatting(scene, device, { lang: 'en', width: 1280 });
  const tell = await scene.hubAs(worker, { chatId, receiverId: customer.userId });
  for (let count = 1; count <= 60; count += 1) await tell(`number ${count}.`);

  await page.addInitScript(() => void Reflect.deleteProperty(window, 'WebSocket'));
  await page.goto(address.replace('pending', 'قيد الانتظار'));
  await expect(page.getByText('number 60.').last()).toBeInViewport();
  await expect(bubbles(page).last().locator('time')).toHaveText(/^\d\d?:\d\d\s[ap]m$/);
  await expect(link(page, 'Request service')).toBeVisible();
  await expect(bubbles(page)).toHaveCount(50);
  await page.getByText('number 11.').scrollIntoViewIfNeeded();
  await expect(bubbles(page)).toHaveCount(60);
  await expect(page.getByText('number 11.')).toBeInViewport();

  const restarted = site.crashAndRestart();
  await field(page, 'Write a message…').fill('still there?');
  await page.keyboard.press('Enter');
  await restarted;
  await expect(bubbles(page).last().getByRole('img', { name: 'Sent' })).toBeInViewport({ timeout: 60_000 });
  expect(await worker.call('GET /api/Chat/unread-count')).toEqual({ count: 1 });
});

test('a refused message says why and holds up no other; she reports and blocks, and the admin answers', async ({
  device,
  scene,
}) => {
  const { worker, chatId, address, page } = await chatting(scene, device);
  await page.goto(address);
  await button(page, 'سجّل بصوتك').click();
  await expect(page.getByText('المتصفح مانع الميكروفون')).toBeVisible();

  await field(page, 'ضيف صورة').setInputFiles({
    name: 'a.jpg',
    mimeType: 'image/jpeg',
    buffer: Buffer.from('not one'),
  });
  await button(page, 'ابعت').click();
  await expect(page.getByText('حدث خطأ أثناء رفع الصورة')).toBeVisible();
  // As slow as a finger: a tap straight after a send is taken for the second half of a double one.
  await button(page, 'هتتكلّف كام؟').click({ delay: 750 });
  await expect(bubbles(page).getByRole('img', { name: 'اتبعتت' })).toBeVisible();
  await button(page, 'امسحها').click();

  for (const [choice, phrase] of [['بلّغ الإدارة', 'محاولة نصب'], ['وقّف الرسايل']]) {
    await button(page, 'اختيارات').click();
    await button(page, choice).click();
    if (phrase) await field(page, phrase).check();
    await button(sheet(page), choice).click();
    await expect(sheet(page)).toBeHidden();
  }
  await expect(composer(page)).toBeHidden();
  expect((await worker.call(`GET /api/Chat/conversations/${chatId}`)).canSend).toBe(false);
  await button(page, 'رجّع الرسايل').click();
  await expect(composer(page)).toBeVisible();

  const admin = await device({ as: await scene.logIn('admin@example.com') });
  await admin.goto('/admin');
  await admin.getByRole('link', { name: /بلاغات محادثات/ }).click();
  await admin.getByRole('link', { name: /بلاغ عن سعيد علي/ }).click();
  await expect(admin.getByRole('article')).toHaveText([/هتتكلّف كام؟/]);
  await button(admin, 'إغلاق البلاغ').click();
  await sheet(admin).getByRole('textbox').fill('نبّهناه');
  await button(sheet(admin), 'إغلاق البلاغ').click();
  await expect(page.getByText('راجعنا بلاغك')).toBeVisible();
});

test('a request and its offer are spoken, without a letter typed', async ({ device, scene }) => {
  const here = { city: 'Qena' };
  const [customer, worker] = [await scene.customer(here), await scene.worker(here)];
  const [she, he] = [
    await device({ as: customer, permissions: ['microphone'] }),
    await device({ as: worker, permissions: ['microphone'] }),
  ];
  await he.goto('/');

  await she.goto('/add-service-request?service=plumber');
  await record(she);
  await expect(button(she, 'اسمع')).toBeVisible();
  await she.reload();
  await expect(button(she, 'اسمع')).toBeVisible();
  await she.getByRole('checkbox').check();
  await she.locator('[type=submit]').click();
  await expect(she).toHaveURL(/Offers\/\d+/);

  await listen(he.getByRole('listitem'));
  await button(he, 'سعر تاني').click();
  // Sending ends the recording.
  await speak(sheet(he));
  await sheet(he).locator('[type=submit]').click();
  await listen(she.getByRole('listitem').filter({ hasText: 'سعيد علي' }));
});
