import { expect, test } from 'vitest';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const passTo = (instant) => site.pass(Date.parse(instant) - site.now());

test('a lower price lapses at the start time, when that comes before 24 hours', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.post(customer, { serviceDate: '2027-01-05', preferredTime: '15:00' });
  expect((await job.accept(await job.offer(worker), { price: 200 })).dueAt).toBe('2027-01-05T13:00:00.000Z');
  await site.pass(3 * HOUR);
  expect((await job.view()).status).toBe('pending');
});

test('a request expires at the end of its day in Cairo, and is reposted once, with its photo, in one tap', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const photo = await customer.call('POST /api/requests/photos', form({ file: jpeg }));
  const job = await site.post(customer, { serviceDate: '2027-01-08', preferredTime: '09:00', photoIds: [photo.id] });
  await job.offer(worker);
  expect(await job.refusal(customer, 'repost')).toBe('request.wrongState');

  await passTo('2027-01-08T21:59:59Z');
  expect((await job.view()).status).toBe('pending');
  await passTo('2027-01-08T22:00:00Z');
  expect([(await job.view()).status, (await customer.notices())[0], (await worker.notices(job.link))[0]]).toEqual([
    'expired',
    'requestExpired',
    'offerExpired',
  ]);

  const again = await job.move(customer, 'repost');
  expect(again).toMatchObject({
    status: 'pending',
    serviceDate: '2027-01-10',
    preferredTime: '09:00',
    price: 300,
    offerCount: 0,
  });
  expect((await job.move(customer, 'repost')).id).toBe(again.id);
  expect((await site.guest.send(`GET ${again.photos[0].url}`)).statusCode).toBe(200);
  expect(await worker.notices(`/Offers/${again.id}`)).toEqual(['requestMatches']);
});

test('the eve of summer time, whose next day has no midnight, also ends', async () => {
  site.setClock('2027-04-28T10:00Z');
  const job = await site.post(await site.customer(), { serviceDate: '2027-04-29' });
  await passTo('2027-04-29T21:59:59Z');
  expect((await job.view()).status).toBe('pending');
  await passTo('2027-04-29T22:00:00Z');
  expect((await job.view()).status).toBe('expired');
});
