import { expect, test } from 'vitest';
import { correctedHome } from '../../../testing/hiring/coming-back.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const again = (customer, job) => customer.call(`GET ${job.path}/again`);
const pin = { lat: 29.9602, long: 31.2577 };

test('a job from offers gives its worker, address, pin, contact, payment method, words and price without extras', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const contact = { userName: 'أم أحمد', phone: '01233344455', notes: 'الجرس بايظ' };
  const job = await site.post(customer, { ...contact, ...pin, address: '9 شارع النصر، الدور 3' });
  await job.accept(await job.offer(worker, 350), { paymentMethod: 'bankTransfer' });
  expect((await customer.send(`GET ${job.path}/again`)).code).toBe('again.notCompleted');
  const { bill } = await job.move(worker, 'extras', { reason: 'محبس', amount: 80 });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`, {});
  await job.move(customer, 'complete');

  expect(await again(customer, job)).toMatchObject({
    ...contact,
    phone: '+201233344455',
    work: { serviceId: 1, description: 'الخلاط بينقّط', items: [] },
    worker: { id: worker.id },
    workerObstacle: null,
    address: { ...pin, area: 'المعادي', street: '9 شارع النصر', floor: '3' },
    paymentMethod: 'bankTransfer',
    price: 350,
    openRequestId: null,
  });

  await site.post(customer, { serviceName: 'Painter' });
  await site.post(customer, { address: '2 شارع الحرية' });
  expect((await again(customer, job)).openRequestId).toBeNull();
  const open = await site.post(customer);
  expect((await again(customer, job)).openRequestId).toBe(open.id);
});

test("an inspection and an urgent call start from today's fee", async () => {
  const [customer, maadi] = [await site.customer(), await site.district('Maadi')];
  const worker = await site.availableWorker(maadi);
  const call = await site.callUrgently(customer, maadi);
  await site.settle();
  await call.move(worker, 'confirm', { etaMinutes: 30 });
  await call.move(customer, 'complete');
  expect(await again(customer, call)).toMatchObject({
    price: null,
    work: { description: 'ماسورة ضاربة' },
    workerObstacle: null,
  });

  const [{ inspectionFee: price }] = await customer.call('GET /api/Service/all');
  const inspection = await site.finish(customer, worker, { isInspection: true, price });
  expect(await again(customer, inspection)).toMatchObject({ price: null, work: { isInspection: true } });
});

test("it takes a corrected address, and the job's own after a move", async () => {
  const customer = await site.customer();
  const { job, address } = await correctedHome(site, customer, await site.worker());
  expect((await again(customer, job)).address.street).toBe('9 شارع النصر');
  await customer.call(`PUT /api/Account/addresses/${address.id}`, { street: '40 شارع الطيران', ...pin });
  expect((await again(customer, job)).address).toMatchObject({ street: '9 شارع النسر', lat: null });
});

const work = (change) => (worker) => worker.call('PATCH /api/Account/work', change);

async function block(one, other) {
  const { chatId } = await one.call('POST /api/Chat/start', { receiverId: other.id });
  await one.call(`PUT /api/Chat/conversations/${chatId}/block`);
}

test.each([
  ['is suspended', 'closed', (worker) => site.suspend(worker)],
  ['is deleted', 'closed', (worker) => worker.call('POST /api/Account/deletion', { password: PASSWORD })],
  ['is blocked', 'blocked', (worker, customer) => block(customer, worker)],
  ['has blocked the customer', 'blocked', block],
  [
    'is stopped for debt',
    'takesNoJobs',
    ({ id }) => site.db.updateTable('workers').set({ isStoppedForDebt: true }).where('userId', '=', id).execute(),
  ],
  ['has dropped the trade', 'droppedTrade', work({ serviceIds: [2] })],
  [
    'has moved away',
    'outOfReach',
    async (worker) =>
      worker.call('PUT /api/Account/reach', { districtId: (await site.district('Dokki')).id, radiusKm: 5 }),
  ],
])('a worker who %s is %s', async (_, obstacle, change) => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const job = await site.finish(customer, worker);
  await change(worker, customer);
  expect(await again(customer, job)).toMatchObject({ workerObstacle: obstacle, work: { description: 'الخلاط بينقّط' } });
});

test('a job from the menu names the items that have gone, and a worker who no longer takes the rest', async () => {
  const [customer, worker] = [await site.customer(), await site.bookableWorker()];
  const [valve, tap] = [await site.menuItem(), await site.menuItem({ nameAr: 'تصليح حنفية', nameEn: 'Fix a tap' })];
  const items = [valve, tap].map(({ id }) => ({ menuItemId: id, quantity: 2 }));
  const job = await site.bookFromMenu(customer, valve, { items, workerId: worker.id });
  await job.move(customer, 'complete');
  expect(await again(customer, job)).toMatchObject({
    work: { items },
    unlistedItemIds: [],
    workerObstacle: null,
    price: 1000,
  });

  await tap.change({ isListed: false });
  expect(await again(customer, job)).toMatchObject({ unlistedItemIds: [tap.id], workerObstacle: null });
  await worker.call('PUT /api/Account/hours', { takesMenuJobs: false });
  expect((await again(customer, job)).workerObstacle).toBe('offMenu');
});
