import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../../contract/rules/cairo-time.ts';
import { connect, pairOn } from '../../testing/hub.ts';
import { PASSWORD } from '../../testing/people.ts';
import { startPushServices } from '../../testing/push-services.ts';
import { siteForFile } from '../../testing/site.ts';
import { notify } from './notify.ts';

const services = await startPushServices();
const site = siteForFile({ ...services.settings, PUBLIC_URL: 'https://taamol.example' });

const SECOND = 1000;

async function sendNotice(person, kind = 'offerMade', details = { name: 'محمود', price: 30_000 }) {
  await site.context().transaction((tx) => notify(tx, [person.id], kind, '/Offers/7', details));
  await site.settle();
}

async function phoneOf({ email }, phone = services.phone()) {
  const { token } = await site.guest.call('POST /api/Account/login', {
    email,
    password: PASSWORD,
    fcmToken: phone.target,
  });
  return Object.assign(phone, { login: site.client({ token }) });
}

test('a notice that needs an answer is pushed to each device and mailed, in the language of its recipient, only after a commit', async () => {
  const customer = await site.customer();
  const [browser, phone] = [await services.browserOf(customer), await phoneOf(customer)];
  await customer.call('PUT /api/Account/profile', { lang: 'en' });
  const undone = site.context().transaction(async (tx) => {
    await notify(tx, [customer.id], 'offerMade', '/');
    throw new Error('Rolled back');
  });
  await expect(undone).rejects.toThrow('Rolled back');
  await sendNotice(customer, 'offerWithdrawn');
  await sendNotice(customer, 'receiptRefused', { id: 7, reason: '<b>blurred</b>\r\nBcc: x@example.com' });

  const body = 'The receipt for order 7 was not accepted.';
  expect(browser.pushes).toMatchObject([{ title: 'Taamol', body, link: '/Offers/7', lang: 'en' }]);
  expect(phone.pushes).toMatchObject([{ notification: { body }, data: { link: '/Offers/7', kind: 'receiptRefused' } }]);
  const mails = await site.mailsTo(customer.email);
  expect(mails).toMatchObject([
    {
      subject: `Taamol: ${body}`,
      text: expect.stringContaining('https://taamol.example/Offers/7'),
    },
  ]);
  expect(mails[0].html).toContain('&#60;b&#62;blurred');
});

test('a matching request reaches a worker by mail and by push, until each is switched off', async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ city: 'Aswan' })];
  await site.settle();
  const browser = await services.browserOf(worker);
  const counts = [];
  for (const change of [{}, { email: false }, { push: false }]) {
    await worker.call('PUT /api/notifications/settings', change);
    await site.post(customer, { city: 'Aswan' });
    counts.push([(await site.mailsTo(worker.email)).length, browser.pushes.length]);
  }
  // The worker's first mail was about the approval of the ID.
  expect(counts).toEqual([
    [2, 1],
    [2, 2],
    [2, 2],
  ]);
  expect(await worker.call('GET /api/notifications/settings')).toMatchObject({
    push: false,
    email: false,
    chatPush: true,
  });
});

test('a device gets pushes only for its latest login, until logout, and a bad push token never fails a login', async () => {
  const [first, second] = [await site.customer(), await site.customer()];
  const [browser, phone] = [await services.browserOf(first), await phoneOf(first)];
  await first.call('POST /api/Account/logout');
  await phoneOf(second, phone);
  await sendNotice(first);
  expect([browser.calls, phone.calls]).toEqual([0, 0]);

  const renewed = services.phone();
  await phone.login.call('PUT /api/notifications/fcm', { fcmToken: renewed.target });
  await sendNotice(second);
  expect([phone.calls, renewed.calls]).toEqual([0, 1]);
  for (const fcmToken of [7, {}, 'x'.repeat(5000), 'a\0b c']) {
    expect(
      (await site.guest.send('POST /api/Account/login', { email: second.email, password: PASSWORD, fcmToken })).success,
    ).toBe(true);
  }
});

test('only known push services, and valid keys, can be subscribed', async () => {
  const { allows } = site.app.runtime.webPush;
  const known = [
    'https://fcm.googleapis.com/fcm/send/a',
    'https://web.push.apple.com/a',
    'https://wns2-db5p.notify.windows.com/w/',
  ];
  const others = [
    'http://fcm.googleapis.com/a',
    'https://fcm.googleapis.com.example/a',
    'https://fcm.googleapis.com@a.example/',
    'https://web.push.apple.com:8443/',
    'x',
  ];
  expect([...known, ...others].filter(allows)).toEqual(known);

  const customer = await site.customer();
  const { target, keys } = await services.browserOf(customer);
  const subscribe = async (body) => Object.keys((await customer.send('PUT /api/notifications/web-push', body)).errors);
  expect(await subscribe({ endpoint: 'https://push.example/a', keys })).toEqual(['endpoint']);
  expect(await subscribe({ endpoint: target, keys: { ...keys, p256dh: 'B'.repeat(87) } })).toEqual(['keys']);
});

describe('a push that fails', () => {
  const fcmError = (status, errorCode, message = '') => ({
    status,
    json: { error: { message, details: [{ errorCode }] } },
  });
  const kinds = { browser: (person) => services.browserOf(person), phone: phoneOf };

  test.each([
    ['browser', 'is dead', { status: 410 }, 0],
    ['browser', 'is unknown', { status: 404 }, 0],
    ['browser', 'distrusts our key', { status: 403 }, 1],
    ['browser', 'is down', { status: 503 }, 2],
    ['browser', 'hangs up', {}, 2],
    ['phone', 'is dead', fcmError(404, 'UNREGISTERED'), 0],
    ['phone', 'has a bad token', fcmError(400, 'INVALID_ARGUMENT', 'The registration token is not valid'), 0],
    ['phone', 'dislikes the message', fcmError(400, 'INVALID_ARGUMENT'), 1],
    ['phone', "is another project's", fcmError(403, 'SENDER_ID_MISMATCH'), 1],
    ['phone', 'wants a new grant', { status: 401 }, 2],
    ['phone', 'answers without JSON', { status: 502 }, 2],
  ])('on a %s that %s (%j) leads to %i of two notices being delivered', async (kind, _why, answer, delivered) => {
    const customer = await site.customer();
    const device = await kinds[kind](customer);
    device.answers.push(answer);
    await sendNotice(customer);
    await site.pass(MINUTE);
    await sendNotice(customer);
    expect(device.pushes).toHaveLength(delivered);
  });

  test('waits as long as the service asks, and is not mailed again', async () => {
    const customer = await site.customer();
    const browser = await services.browserOf(customer);
    browser.answers.push({ status: 429, headers: { 'retry-after': '600' } });
    await sendNotice(customer);
    await site.pass(5 * MINUTE);
    expect(browser.calls).toBe(1);
    await site.pass(5 * MINUTE);
    expect([browser.pushes.length, (await site.mailsTo(customer.email)).length]).toEqual([1, 1]);
  });
});

test('chat is pushed only when it stays unread: once for a run of messages, without their text, and not if switched off', async () => {
  const { customer, worker, customerChat, workerChat } = await pairOn(site);
  const [customerHub, workerHub, browser] = [
    await connect(site, customer),
    await connect(site, worker),
    await services.browserOf(customer),
  ];
  await workerHub.say(workerChat, 'اتقرت');
  await customerHub.connection.invoke('GetMessages', customerChat.chatId);
  await site.pass(9 * SECOND);
  for (const text of ['سر', 'سر تاني']) await workerHub.say(workerChat, text);
  await site.pass(2 * SECOND);
  expect(browser.pushes).toEqual([]);

  await site.pass(MINUTE);
  expect(browser.pushes).toMatchObject([{ body: 'رسالة جديدة من محمود السيد', link: customerChat.link }]);
  await workerHub.say(workerChat, 'لسه نفس الدفعة');
  await site.pass(11 * MINUTE);
  await customer.call('PUT /api/notifications/settings', { chatPush: false });
  await workerHub.say(workerChat, 'كمان');
  await site.pass(MINUTE);
  expect(browser.pushes).toHaveLength(1);
});
