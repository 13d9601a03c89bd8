import { expect, test } from 'vitest';
import { START, siteForFile } from '../../testing/site.ts';

const site = siteForFile();

test("a notification is in the reader's language, links to its subject, and is read one by one or all at once", async () => {
  const [customer, worker] = [await site.customer(), await site.worker({ displayName: '{price} $&' })];
  const job = await site.post(customer);
  await job.offer(worker, 1250.5);
  await job.offer(worker, 400);
  const list = async (lang) =>
    (await customer.call('GET /api/notifications', undefined, { 'accept-language': lang })).items;
  const unread = async () => (await customer.call('GET /api/notifications/unread-count')).count;

  const [newest, oldest] = await list('ar');
  expect(oldest).toMatchObject({
    text: 'عرض جديد من \u2068{price} $&\u2069 بـ 1,250.50 جنيه.',
    link: job.link,
    isRead: false,
    createdAt: START,
  });
  expect((await list('en'))[1].text).toBe('New offer from \u2068{price} $&\u2069: 1,250.50 EGP.');

  expect(await unread()).toBe(2);
  await customer.call(`POST /api/notifications/${newest.id}/read`);
  expect((await list('ar')).map(({ isRead }) => isRead)).toEqual([true, false]);
  await worker.call('POST /api/notifications/read-all');
  expect(await unread()).toBe(1);
  await customer.call('POST /api/notifications/read-all');
  expect(await unread()).toBe(0);
});
