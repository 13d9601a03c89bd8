import { expect, test } from 'vitest';
import { raceOn } from '../../../testing/race.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const race = raceOn(site);

const accepting =
  (customer, { id, price }) =>
  () =>
    customer.send(`POST /api/offers/${id}/accept`, { price, paymentMethod: 'cash' });
const codesOf = (answers) => answers.map(({ code }) => code);

// Two guards hold this one, and either is enough: the project's lock, and writing its address before counting.
test('of two inspections that are booked at once for the last place, one is refused', async () => {
  const customer = await site.customer();
  const job = await site.project(customer);
  const offers = [];
  while (offers.length < 4) offers.push(await job.offer(await site.painter(), 150, { isInspection: true }));
  for (const offer of offers.splice(0, 2)) await job.accept(offer);

  const answers = await race(
    'jobs',
    offers.map((offer) => accepting(customer, offer)),
  );
  expect(codesOf(answers)).toEqual([undefined, 'project.tooManyInspections']);
});

test("of two customers who accept one worker's quotes for the same days, one is refused", async () => {
  const worker = await site.painter();
  const calls = [];
  // The second starts a day earlier, so that its first visit is free and only its further days clash.
  for (const startsIn of [4, 3]) {
    const customer = await site.customer();
    const { items, stages } = site.quoteOf([500], startsIn);
    const quote = { items, stages: [{ ...stages[0], to: site.dayIn(7) }] };
    calls.push(accepting(customer, await (await site.project(customer)).offer(worker, undefined, quote)));
  }
  expect(codesOf(await race('jobs', calls))).toEqual([undefined, 'quote.daysGone']);
});

test('a yes to stopping does not go through at a price that a stage has just changed', async () => {
  const [customer, worker] = [await site.customer(), await site.painter()];
  const job = await site.bookProject(customer, worker);
  await job.finishStage(0);
  await job.deliver(1);
  await job.move(customer, 'stop');
  const answers = await race('stages', [
    () => customer.send(job.route(1, 'accept')),
    () => worker.send(`POST ${job.path}/stop`, { expectedTotal: 3500 }),
  ]);
  expect(codesOf(answers)).toEqual([undefined, 'request.changed']);
  expect(await job.stop()).toMatchObject({ status: 'completed', price: 6500 });
});
