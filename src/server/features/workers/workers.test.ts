import { expect, test } from 'vitest';
import { form, jpeg } from '../../testing/pictures.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const listed = async (query) => (await site.guest.call(`GET /api/workers?${query}`)).items.map(({ id }) => id);

test('the public list has approved workers, by trade and governorate, and nothing private', async () => {
  const plumber = await site.worker({ city: 'Aswan' });
  const painter = await site.worker({ city: 'Aswan', serviceName: 'نقاش' });
  await site.applicant({ city: 'Aswan' });

  expect(new Set(await listed('city=Aswan'))).toEqual(new Set([plumber.id, painter.id]));
  expect(await listed('city=EG-ASN&serviceId=5')).toEqual([painter.id]);
  expect(await site.guest.call('GET /api/workers?city=Aswan&page=2&pageSize=1')).toMatchObject({
    total: 2,
    page: 2,
    pageSize: 1,
    items: [{}],
  });
  expect(await site.guest.call('GET /api/workers?city=Aswan&page=9')).toMatchObject({ total: 2, items: [] });

  const profile = await site.guest.call(`GET /api/workers/${plumber.id}`);
  expect(profile).toMatchObject({ name: 'محمود السيد', rating: null, ratingCount: 0, experience: 7 });
  expect(JSON.stringify(profile)).not.toMatch(/98765432|example\.com/);
});

test('a worker adds trades and governorates, and moving to a governorate adds it too', async () => {
  const worker = await site.worker({ city: 'Qena' });
  await worker.call('PUT /api/Account/work', { serviceIds: [1, 2, 2], cities: ['Qena', 'الأقصر'], experience: 8 });
  expect(await listed('city=Luxor&serviceId=2')).toEqual([worker.id]);

  await worker.call('PUT /api/Account/profile', { city: 'Suez' });
  expect((await worker.call('GET /api/Account/work')).cities).toEqual(['EG-KN', 'EG-LX', 'EG-SUZ']);

  const bad = async (more) =>
    Object.keys(
      (await worker.send('PUT /api/Account/work', { serviceIds: [1], cities: ['Qena'], experience: 8, ...more }))
        .errors,
    );
  expect([await bad({ serviceIds: [99] }), await bad({ cities: [] })]).toEqual([['serviceIds'], ['cities']]);
});

test('statistics come from real rows, with weeks from Saturday and months in Cairo time', async () => {
  const worker = await site.worker();
  const customer = await site.customer();
  const statistics = () => worker.call('GET /api/Account/statistics');
  expect(await statistics()).toMatchObject({
    averageRating: null,
    satisfactionPercent: null,
    completionPercent: null,
    totalRevenue: 0,
    uploadCompletionPercent: 67,
  });

  for (const [instant, job] of [
    ['2027-01-31T21:59Z', { price: 100, rating: 5, comment: 'ممتاز' }], // Sunday 23:59, still January
    ['2027-01-31T22:00Z', { price: 200.5, rating: 4 }], // Monday 00:00, February
    ['2027-02-05T21:59Z', { price: 400, rating: 2, comment: 'اتأخر' }], // Friday 23:59
    ['2027-02-05T22:00Z', { price: 800 }], // Saturday 00:00
  ]) {
    site.setClock(instant);
    await site.finish(customer, worker, job);
  }
  await (await site.book(customer, worker)).move(worker, 'give-up', { reason: 'ظرف' });
  await site.book(customer, worker, { price: 5000 });
  await worker.call('PUT /api/Account/profile', form({ profileImage: jpeg }));

  const { monthlyRevenue, ...totals } = await statistics();
  expect(totals).toEqual({
    averageRating: 3.7,
    satisfactionPercent: 67,
    completionPercent: 80,
    totalRevenue: 1500.5,
    ordersCount: 4,
    commentsCount: 2,
    thisWeek: { revenue: 800, jobs: 1 },
    lastWeek: { revenue: 700.5, jobs: 3 },
    uploadCompletionPercent: 100,
  });
  expect(monthlyRevenue.map(({ month, revenue }) => `${month} ${revenue}`)).toEqual([
    '2026-09 0',
    '2026-10 0',
    '2026-11 0',
    '2026-12 0',
    '2027-01 100',
    '2027-02 1400.5',
  ]);

  const { items } = await site.guest.call(`GET /api/workers/${worker.id}/ratings`);
  expect(items.map(({ rating, customerName }) => `${rating} ${customerName}`)).toEqual(['2 منى', '4 منى', '5 منى']);
  expect((await customer.call('GET /api/ratings')).total).toBe(3);
});
