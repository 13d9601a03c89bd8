import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/people.ts';
import { raceOn, statusesOf } from '../../testing/race.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const deleteAccount = (person) => () => person.send('POST /api/Account/deletion', { password: PASSWORD });

test('nothing is posted, ordered or booked for an account that is being deleted', async () => {
  const [poster, buyer, customer, worker] = [
    await site.customer(),
    await site.customer(),
    await site.customer(),
    await site.worker(),
  ];
  await site.fillCart(buyer, [[await site.product(), 1]]);
  const offer = await (await site.post(customer)).offer(worker);

  for (const [person, late] of [
    [poster, () => poster.send('POST /api/requests', site.requestForm())],
    [buyer, () => buyer.send('POST /api/orders', delivery)],
    [worker, () => customer.send(`POST /api/offers/${offer.id}/accept`, { price: 300, paymentMethod: 'cash' })],
  ]) {
    const answers = await race('audit_log', [deleteAccount(person), late]);
    expect(answers.map(({ code }) => code)).toEqual([undefined, 'account.closed']);
  }
});

test('accepting an offer waits for a deletion that has begun, with no deadlock', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const offer = await (await site.post(customer)).offer(worker);
  const accept = () => customer.send(`POST /api/offers/${offer.id}/accept`, { price: 300, paymentMethod: 'cash' });
  expect(statusesOf(await race('id_images', [deleteAccount(worker), accept]))).toEqual([200, 409]);
  expect(site.errors).toEqual([]);
});

test('when a deletion deadlocks with rejecting an offer, both calls are answered', async () => {
  const [customer, worker] = [await site.customer(), await site.worker()];
  const offer = await (await site.post(customer)).offer(worker);
  const reject = () => customer.send(`POST /api/offers/${offer.id}/reject`);
  expect(statusesOf(await race('id_images', [deleteAccount(worker), reject]))).toEqual([200, 200]);
  expect(site.errors.splice(0)).toEqual([expect.stringContaining('deadlock')]);
});
