import { expect, test } from 'vitest';
import { raceOn, statusesOf } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

test('of two customers whose offers need the last unit, one is booked with it, and the other is not booked', async () => {
  const product = await site.product({ availableQuantity: 1 });
  const [jobs, calls] = [[], []];
  for (const _side of [1, 2]) {
    const [customer, worker] = [await site.customer(), await site.worker()];
    jobs.push(await site.post(customer));
    const { id } = await jobs.at(-1).offer(worker, 300, { materials: [{ productId: product.id, quantity: 1 }] });
    calls.push(() =>
      customer.send(`POST /api/offers/${id}/accept`, {
        price: 300,
        paymentMethod: 'cash',
        materialProductIds: [product.id],
      }),
    );
  }
  expect((await race('orders', calls)).map(({ code }) => code)).toEqual([undefined, 'cart.unavailable']);
  expect([(await jobs[0].view()).status, (await jobs[1].view()).status]).toEqual(['waitingForExecution', 'pending']);
  expect([await product.stock(), await site.stockFaults()]).toEqual([[1, 0], []]);
});

test.each([
  ['just before', [200, 200], 380, 'approved'],
  // Two guards hold this one, and either is enough: the request's lock, and the extra's own status.
  ['just after', [200, 409], 300, 'lapsed'],
])(
  'an approval %s a completion leaves one price, on the receipt and in what the worker is told',
  async (when, statuses, price, status) => {
    const [customer, worker] = [await site.customer(), await site.worker()];
    const job = await site.book(customer, worker);
    const [extra] = (await job.move(worker, 'extras', { reason: 'محبس', amount: 80 })).bill.extras;
    const calls = [
      () => customer.send(`POST /api/extras/${extra.id}/approve`),
      () => customer.send(`POST ${job.path}/complete`),
    ];

    expect(statusesOf(await race('notifications', when === 'just before' ? calls : calls.toReversed()))).toEqual(
      statuses,
    );
    expect(await job.view()).toMatchObject({ status: 'completed', price, bill: { extras: [{ status }] } });
    expect((await worker.call('GET /api/notifications')).items[0]).toMatchObject({
      kind: 'completed',
      text: expect.stringContaining(`${price} جنيه`),
    });
  },
);

test('both sides recording the whole price at once makes one record', async () => {
  const parties = [await site.customer(), await site.worker()];
  const job = await site.book(...parties);
  const calls = parties.map((party) => () => party.send(`POST ${job.path}/payments`, { amount: 300 }));
  expect(statusesOf(await race('job_payments', calls))).toEqual([200, 409]);
});
