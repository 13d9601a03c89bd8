import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { connect, pairOn } from '../../testing/hub.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const start = (person, other) => person.send('POST /api/Chat/start', { receiverId: other.id });

test('a customer can start a chat with any approved worker, a worker only after making an offer, and both get the same chat', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.post(customer);
  for (const [one, other] of [
    [worker, customer],
    [customer, await site.applicant()],
    [customer, customer],
    [worker, await site.worker()],
  ]) {
    expect((await start(one, other)).statusCode).toBe(404);
  }

  const offer = await job.offer(worker);
  const { chatId, ...workerChat } = (await start(worker, customer)).data;
  expect(workerChat).toMatchObject({
    receiverName: 'منى',
    job: null,
    link: `/chat/${chatId}/${customer.id}?status=pending`,
  });
  expect((await customer.call('GET /api/Chat/conversations')).items).toEqual([]);

  await job.accept(offer, { price: 250 });
  expect((await start(worker, customer)).data.job).toMatchObject({ id: job.id, price: 250, phone: null });
  await job.move(worker, 'confirm');
  expect((await start(customer, worker)).data).toMatchObject({
    chatId,
    link: `/chat/${chatId}/${worker.id}`,
    job: { phone: '+201198765432' },
  });
});

test('history comes 50 at a time, and only messages that were shown are marked read', async () => {
  const { customer, worker, customerChat, workerChat } = await pairOn(site);
  const [customerHub, workerHub] = [await connect(site, customer), await connect(site, worker)];
  const sent = await Promise.all(Array.from({ length: 53 }, (_, index) => workerHub.say(workerChat, String(index))));
  const path = `GET /api/Chat/get-messages/${customerChat.chatId}`;
  const latest = await customer.call(path);
  expect([latest.length, latest[0].content, latest.at(-1).content]).toEqual([50, '3', '52']);
  expect((await customer.call(`${path}?before=${latest[0].id}`)).map(({ content }) => content)).toEqual([
    '0',
    '1',
    '2',
  ]);

  for (const index of [49, 10]) await customerHub.connection.invoke('MarkRead', customerChat.chatId, sent[index].id);
  await customerHub.say(customerChat, 'ثانية واحدة');
  expect([await customer.call('GET /api/Chat/unread-count'), await worker.call('GET /api/Chat/unread-count')]).toEqual([
    { count: 3 },
    { count: 1 },
  ]);
  expect((await customer.call('GET /api/Chat/conversations')).items).toMatchObject([
    { unreadCount: 3, lastMessage: { kind: 'text', isOwn: true } },
  ]);
});

test('a block stops both sides, and only the one who blocked can lift it', async () => {
  const { customer, worker, customerChat, workerChat, path } = await pairOn(site);
  const [customerHub, workerHub] = [await connect(site, customer), await connect(site, worker)];
  await customer.call(`PUT ${path}/block`);
  expect(await worker.call(`DELETE ${path}/block`)).toMatchObject({ canSend: false, hasBlocked: false });
  await expect(workerHub.say(workerChat, 'ألو')).rejects.toThrow('الرسايل واقفة');
  await expect(customerHub.say(customerChat, 'ألو')).rejects.toThrow('الرسايل واقفة');
  await customer.call(`DELETE ${path}/block`);
  expect(await workerHub.say(workerChat, 'ألو')).toMatchObject({ content: 'ألو' });
});

test('a report shows the admin only the messages before it, and the reporter is told the outcome', async () => {
  const { customer, worker, customerChat, workerChat, path } = await pairOn(site);
  const [admin, workerHub] = [await site.admin(), await connect(site, worker)];
  await workerHub.say(workerChat, 'قبل');
  for (const _twice of [1, 2]) await customer.call(`POST ${path}/report`, { reason: 'إساءة' });
  await workerHub.say(workerChat, 'بعد');

  const { items } = await admin.call('GET /api/admin/chat-reports');
  expect(items).toMatchObject([{ reason: 'إساءة', reporter: { id: customer.id }, reported: { id: worker.id } }]);
  const report = `/api/admin/chat-reports/${items[0].id}`;
  expect((await admin.call(`GET ${report}`)).messages).toMatchObject([{ content: 'قبل' }]);
  expect(
    await site.db.selectFrom('auditLog').select('actorId').where('action', '=', 'chatReport.view').execute(),
  ).toHaveLength(1);

  const close = async () => (await admin.send(`POST ${report}/close`, { note: 'نبّهناه' })).statusCode;
  expect([await close(), await close(), await customer.notices(customerChat.link)]).toEqual([
    200,
    409,
    ['chatReportClosed'],
  ]);
});

test("a photo's address expires, and a photo that was never sent is deleted", async () => {
  const { customer, customerChat } = await pairOn(site);
  const customerHub = await connect(site, customer);
  const upload = () => customer.call('POST /api/Chat/upload', form({ file: jpeg }));
  const [image, unsent] = [await upload(), await upload()];
  const { fileBase64, thumbnail } = await customerHub.say(customerChat, '', { image });
  expect(thumbnail).toMatchObject({ width: 64, height: 40 });

  await site.pass(7 * DAY + HOUR);
  expect((await site.guest.send(`GET ${fileBase64}`)).statusCode).toBe(403);
  await expect(customerHub.say(customerChat, '', { image: unsent })).rejects.toThrow('input.invalid: الصورة');
  const [fresh] = await customer.call(`GET /api/Chat/get-messages/${customerChat.chatId}`);
  expect((await site.guest.send(`GET ${fresh.fileBase64}`)).statusCode).toBe(200);
});
