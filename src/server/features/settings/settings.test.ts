import { expect, test } from 'vitest';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const change = async (settings) => (await site.admin()).send('PUT /api/admin/settings', settings);

test('a new store has the six trades, named in the language asked for', async () => {
  const services = await site.guest.call('GET /api/Service/all', undefined, { 'accept-language': 'en' });
  expect(services).toHaveLength(6);
  expect(services[0]).toMatchObject({ id: 1, name: 'Plumber', nameAr: 'سبّاك', nameEn: 'Plumber' });
});

test('settings change as given, or not at all', async () => {
  await change({
    nameEn: 'Fixers',
    contactPhone: '١٩٩٩٩',
    contactEmail: 'Hi@Example.com',
    inspectionFees: [{ serviceId: 2, fee: '١٥٠' }],
  });
  await change({ contactEmail: '' });
  expect((await change({ nameEn: 'Lost', inspectionFees: [{ serviceId: 99, fee: 5 }] })).statusCode).toBe(400);
  expect((await change({ commissionPercent: 101 })).errors).toHaveProperty('commissionPercent');

  expect(await site.guest.call('GET /api/site')).toMatchObject({
    nameAr: 'تعامل',
    nameEn: 'Fixers',
    contactPhone: '19999',
    contactEmail: null,
    commissionPercent: 0,
  });
  expect((await site.guest.call('GET /api/Service/all'))[1].inspectionFee).toBe(150);
});

test('commission is fixed on a job when it is booked, and is shown to the worker alone', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  await change({ commissionPercent: '٧٫٥' });
  const job = await site.book(customer, worker);
  await change({ commissionPercent: 20 });
  expect([(await job.view(worker)).commission, (await job.view()).commission]).toEqual([22.5, null]);
});
