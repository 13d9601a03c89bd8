import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const report = (query = {}) => site.asAdmin(`GET /api/admin/demand?${new URLSearchParams(query)}`);
const rowsOf = async (query) =>
  (await report(query)).items.map((row) => [
    row.districtId,
    row.serviceId,
    row.requests,
    row.booked,
    row.unfilled,
    row.workers,
  ]);

test('each trade and district has its requests, those that found nobody, and its workers, by need', async () => {
  const [maadi, rehab, customer] = [await site.district('Maadi'), await site.district('Rehab'), await site.customer()];
  const near = await site.bookableWorker({ district: maadi, radiusKm: 3 });
  await site.suspend(await site.bookableWorker({ district: rehab }));
  await site.applicant();
  const post = ({ id }, more = {}) => site.post(customer, { districtId: id, ...more });
  const cancel = (job) => job.move(customer, 'cancel', { reason: 'اتصلّح' });

  await site.book(customer, near, { districtId: maadi.id });
  const offered = await post(maadi);
  await offered.offer(near);
  await cancel(offered);
  await post(maadi, { serviceName: 'Electrician' });
  await cancel(await post(rehab));
  await post(rehab);
  await site.pass(2 * HOUR);
  // It has not waited long.
  await post(rehab);

  expect(await rowsOf()).toEqual([
    [rehab.id, 1, 3, 0, 2, 0],
    [maadi.id, 2, 1, 0, 1, 0],
    [maadi.id, 1, 2, 1, 0, 1],
  ]);
  expect(await rowsOf({ sort: 'workers', order: 'desc', pageSize: 1 })).toEqual([[maadi.id, 1, 2, 1, 0, 1]]);
  expect(await rowsOf({ serviceId: 1, districtId: maadi.id })).toEqual([[maadi.id, 1, 2, 1, 0, 1]]);

  // A worker without a reach goes anywhere in the governorate.
  await site.worker();
  expect((await rowsOf({ serviceId: 1 })).map((row) => row.at(-1))).toEqual([1, 2]);
});

test('a request counts on the day that it was posted, and once if it was reposted', async () => {
  const [customer, firstDay] = [await site.customer(), site.dayIn(0)];
  await site.worker({ city: 'Qena' });
  const job = await site.post(customer, { city: 'Qena', area: 'مكان غير معروف' });
  await site.pass(20 * DAY);
  expect(await rowsOf({ city: 'Qena' })).toEqual([[null, 1, 1, 0, 1, 1]]);
  expect(await rowsOf({ city: 'Qena', from: site.dayIn(-5) })).toEqual([]);
  expect((await report({ city: 'Qena', from: firstDay, to: firstDay })).total).toBe(1);

  await job.move(customer, 'repost', { serviceDate: site.dayIn(2), preferredTime: '10:00' });
  expect(await rowsOf({ city: 'Qena' })).toEqual([[null, 1, 1, 0, 0, 1]]);
});

test('it covers 30 days unless asked, and refuses a period that ends before it starts', async () => {
  expect(await report()).toMatchObject({ from: site.dayIn(-29), to: site.dayIn(0) });
  const { errors } = await (await site.admin()).send(`GET /api/admin/demand?from=${site.dayIn(1)}`);
  expect(Object.keys(errors)).toEqual(['to']);
});
