// Under three ratings, nothing that the server writes or orders gives a worker's average away.
import { expect, test } from 'vitest';
import { openPage } from '../../testing/served-pages.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

async function workerRated(ratings, more = {}) {
  const [customer, worker] = [await site.customer(), await site.worker(more)];
  for (const rating of ratings) await site.finish(customer, worker, { rating, ...more });
  return worker;
}

test('served pages, link previews and structured data say "new" until the third rating, and the API keeps the average', async () => {
  const worker = await workerRated([3, 4]);
  const profile = `/workers/${worker.id}`;
  const paths = ['/', '/services/plumber', '/services/plumber/maadi', profile];
  for (const path of paths) {
    const { body, text } = await openPage(site, path);
    expect([path, text]).toEqual([path, expect.stringMatching(/محمود السيد[^]*جديد/)]);
    expect(body).not.toMatch(/3\.5 من|AggregateRating|"rating":3\.5/);
  }
  expect((await openPage(site, profile)).description).toContain('جديد');
  expect(await site.guest.call(`GET /api/workers/${worker.id}`)).toMatchObject({ rating: 3.5, ratingCount: 2 });

  await site.finish(await site.customer(), worker, { rating: 4 });
  for (const path of paths) expect((await openPage(site, path)).text).toContain('تقييمه 3.7 من 5');
  expect((await openPage(site, profile)).description).toContain('تقييمه 3.7 من 5');
});

test('new workers rank alike, whatever their first ratings', async () => {
  const more = { city: 'Aswan', serviceName: 'Painter' };
  const [good, poor] = [await workerRated([4, 4, 5], more), await workerRated([4, 4, 3], more)];
  const fresh = [await workerRated([5, 5], more), await workerRated([1], more), await workerRated([], more)];
  const expected = [good.id, ...fresh.map(({ id }) => id).toSorted((a, b) => a.localeCompare(b)), poor.id];

  const { serviceId } = await site.guest.call(`GET /api/workers/${good.id}`);
  const [{ id: districtId }] = await site.guest.call('GET /api/districts?city=Aswan');
  const idsOf = (workers) => workers.map(({ id }) => id);
  for (const query of ['city=Aswan', `serviceId=${serviceId}&districtId=${districtId}`])
    expect(idsOf((await site.guest.call(`GET /api/workers?${query}`)).items)).toEqual(expected);
  expect(idsOf((await site.guest.call('GET /api/trade-pages/painter')).workers)).toEqual(expected);
});
