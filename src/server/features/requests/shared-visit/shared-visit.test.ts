import { expect, test } from 'vitest';
import { siteForFile } from '../../../testing/site.ts';
import { bookedVisit, otherThan, tokenOf } from '../../../testing/hiring/visits.ts';

const site = siteForFile({ PUBLIC_URL: 'https://example.com', TAAMOL_LOG_LEVEL: 'debug' });

const open = (token) => site.guest.send('POST /api/shared-visit', { token });
const shown = async (token) => (await open(token)).data.visit;

async function sharedVisit(more = {}) {
  const booked = await bookedVisit(site, more);
  return { ...booked, token: tokenOf(await booked.job.move(booked.customer, 'share')) };
}

test('a link shows the worker, the time, the price and the code, follows the visit, and holds nothing else', async () => {
  const { job, customer, worker, doorCode, startsAt, token } = await sharedVisit({ description: 'شقة 5، 01012345678' });
  expect((await open(token)).data).toEqual({
    serviceName: 'سبّاك',
    visit: {
      worker: { name: 'محمود السيد', profileImage: null, isFaceChecked: false },
      isNewWorker: false,
      startsAt: new Date(startsAt).toISOString(),
      arrivesAt: null,
      progress: 'booked',
      isAtDoorWithoutCode: false,
      price: 300,
      paid: 0,
      paymentMethod: 'cash',
      doorCode,
    },
  });

  const { arrivesAt } = await job.move(worker, 'on-the-way', { etaMinutes: 20 });
  const { bill } = await job.move(worker, 'extras', { reason: 'محبس', amount: 80 });
  expect(await shown(token)).toMatchObject({ progress: 'onTheWay', arrivesAt, price: 300 });
  const approve = `POST /api/extras/${bill.extras[0].id}/approve`;
  expect((await site.client({ token }).send(approve)).statusCode).toBe(401);
  await customer.call(approve);
  await job.move(customer, 'payments', { amount: 100 });
  for (const _try of [1, 2, 3, 4, 5]) await job.refusal(worker, 'arrived', { doorCode: otherThan(doorCode) });
  expect(await shown(token)).toMatchObject({ price: 380, paid: 100, doorCode: null });
  await job.move(worker, 'arrived');
  expect(await shown(token)).toMatchObject({ progress: 'arrived', isAtDoorWithoutCode: true });
});

test('a second device shares the same link, and a revoked one never opens again', async () => {
  const { job, customer, token } = await sharedVisit();
  const otherDevice = await site.logIn(customer.email);
  expect([tokenOf(await job.view(otherDevice)), tokenOf(await job.move(otherDevice, 'share'))]).toEqual([token, token]);

  expect(await job.move(otherDevice, 'unshare')).toMatchObject({ sharedLink: null });
  const fresh = tokenOf(await job.move(customer, 'share'));
  expect((await open(fresh)).statusCode).toBe(200);
  expect(await open(token)).toEqual(await open('0'.repeat(32)));
  expect((await open(token)).statusCode).toBe(404);
});

test.for([
  ['completed', ({ job, customer }) => job.move(customer, 'complete')],
  ['cancelled', ({ job, customer }) => job.move(customer, 'cancel', { reason: 'اتحلّت' })],
  ['given up', ({ job, worker }) => job.move(worker, 'give-up', { reason: 'ظرف' })],
])('a link ends when its job is %s', async ([, end]) => {
  const scene = await sharedVisit();
  await end(scene);
  expect([(await open(scene.token)).statusCode, (await scene.job.view()).sharedLink]).toEqual([404, null]);
  expect(await scene.job.refusal(scene.customer, 'share')).toBe('request.wrongState');
});

test('a job that the customer books anew does not revive the old link', async () => {
  const { job, customer, worker, token } = await sharedVisit();
  await job.move(worker, 'give-up', { reason: 'ظرف' });
  await job.accept(await job.offer(await site.worker()));
  expect((await open(token)).statusCode).toBe(404);
  const fresh = tokenOf(await job.move(customer, 'share'));
  expect([(await open(token)).statusCode, (await shown(fresh)).isNewWorker]).toEqual([404, false]);
});

test("a menu job's link shows the next worker and the new code, and nobody while there is none", async () => {
  const [item, customer, district] = [await site.menuItem(), await site.customer(), await site.district('Maadi')];
  const workers = [await site.bookableWorker(), await site.bookableWorker({ displayName: 'هاني فؤاد' })];
  const { id } = await customer.call('POST /api/bookings', {
    items: [{ menuItemId: item.id, quantity: 1 }],
    districtId: district.id,
    address: '9 شارع النصر',
    startsAt: site.timeIn(3, '10:00'),
    paymentMethod: 'cash',
  });
  const path = `/api/requests/${id}`;
  const first = await customer.call(`POST ${path}/share`);
  const giveUp = ({ workerId }) =>
    workers.find((worker) => worker.id === workerId).call(`POST ${path}/give-up`, { reason: 'ظرف' });

  await giveUp(first);
  const second = await customer.call(`GET ${path}`);
  const { worker, doorCode, sharedLink } = second;
  expect([worker.name === first.worker.name, doorCode === first.doorCode, sharedLink]).toEqual([
    false,
    false,
    first.sharedLink,
  ]);
  expect(await shown(tokenOf(first))).toMatchObject({ worker: { name: worker.name }, doorCode, isNewWorker: true });

  await giveUp(second);
  expect(await shown(tokenOf(first))).toBeNull();
  await customer.call(`POST ${path}/cancel`, { reason: 'اتحلّت' });
  expect((await open(tokenOf(first))).statusCode).toBe(404);
});

test('the page is not indexed and has a bare preview, and its token is in no log and no plain column', async () => {
  const { job, token } = await sharedVisit();
  expect((await job.view()).sharedLink).toMatch(/^\/at-home#[\da-f]{32}$/);
  await open(token);

  const { headers, body } = await site.app.http.inject('/at-home');
  expect(headers).toMatchObject({ 'x-robots-tag': 'noindex', 'referrer-policy': 'no-referrer' });
  expect(body).toContain('<meta name="robots" content="noindex" />');
  expect(body).toContain('<meta property="og:title" content="تعامل" />');
  expect((await site.app.http.inject('/robots.txt')).body).toContain('Disallow: /at-home\n');
  expect((await site.app.http.inject('/sitemap.xml')).body).not.toContain('at-home');

  expect(site.logs.join()).toContain('/api/shared-visit');
  expect(JSON.stringify([site.logs, await site.db.selectFrom('visitLinks').selectAll().execute()])).not.toContain(
    token,
  );
});
