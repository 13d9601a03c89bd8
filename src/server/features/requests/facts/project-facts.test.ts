import { expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { addToPortfolio } from '../../../testing/hiring/portfolios.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const factsOf = async ({ id }) => (await site.guest.call(`GET /api/workers/${id}/facts`)).facts;
const pair = async () => [await site.customer(), await site.painter()];
const paint = (customer, worker) => site.finish(customer, worker, { serviceName: 'Painter' });

test('a stopped project never reached its price, so it counts only if an extra raised that', async () => {
  const [customer, worker] = await pair();
  const stopped = await site.bookProject(customer, worker);
  await stopped.finishStage(0);
  await stopped.stop();
  expect((await factsOf(worker)).keptToPrice).toBeNull();

  const raised = await site.bookProject(customer, worker, { startsIn: 20 });
  const { bill } = await raised.move(worker, 'extras', { reason: 'شغل زيادة', amount: 500 });
  await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`, {});
  await raised.stop();
  expect((await factsOf(worker)).keptToPrice).toEqual({ count: 0, total: 1 });

  await (await site.bookProject(customer, worker, { startsIn: 40 })).move(customer, 'complete');
  expect((await factsOf(worker)).keptToPrice).toEqual({ count: 1, total: 2 });
});

test("inspecting an old customer's project is no return, and winning it is", async () => {
  const [customer, worker] = await pair();
  await paint(customer, worker);
  const project = await site.project(customer);
  await (await site.inspect(customer, project, worker)).move(customer, 'complete');
  expect((await factsOf(worker)).hiredAgain).toBeNull();

  await project.accept(await project.offer(worker, undefined, site.quoteOf()));
  expect((await factsOf(worker)).hiredAgain).toEqual({ count: 1, total: 1 });
});

test("an open project's offers carry each worker's facts and public photos, for its customer", async () => {
  const [[customer, known], fresh] = [await pair(), await site.painter()];
  const earlier = await paint(await site.customer(), known);
  const shown = await addToPortfolio(known);
  await addToPortfolio(known, earlier.id);
  await earlier.move(known, 'portfolio/ask', {});

  const project = await site.project(customer);
  const quote = await project.offer(known, undefined, site.quoteOf());
  await project.offer(fresh, undefined, site.quoteOf());
  async function recordOf(worker, viewer = customer) {
    const offers = await viewer.call(`GET ${project.path}/offers`);
    return offers.find((offer) => offer.worker.id === worker.id).trackRecord;
  }

  const none = { arrivedOnTime: null, keptToPrice: null, hiredAgain: null };
  expect(await recordOf(known)).toEqual({
    facts: { ...none, keptToPrice: { count: 1, total: 1 } },
    portfolio: { count: 1, photos: [{ id: shown.id, thumbnailUrl: shown.thumbnailUrl, isFromJob: false }] },
  });
  expect(await recordOf(fresh)).toEqual({ facts: none, portfolio: { count: 0, photos: [] } });
  expect(await recordOf(known, known)).toBeNull();
  await project.accept(quote);
  expect(await recordOf(known)).toBeNull();
});

test('a project counts once for arriving, by its first day, so coming on its second is late', async () => {
  for (const [daysLate, count] of [
    [0, 1],
    [1, 0],
  ]) {
    const [customer, worker] = await pair();
    const job = await site.bookProject(customer, worker, { startsIn: 1 });
    const { startsAt, doorCode } = await job.view();
    site.setClock(Date.parse(startsAt) + daysLate * DAY);
    await job.move(worker, 'arrived', { doorCode });
    await job.move(customer, 'complete');
    expect((await factsOf(worker)).arrivedOnTime).toEqual({ count, total: 1 });
  }
});
