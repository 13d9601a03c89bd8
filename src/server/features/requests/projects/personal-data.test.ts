import { expect, test } from 'vitest';
import { PASSWORD } from '../../../testing/people.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { exportOf, searchOf } from '../../../testing/privacy.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const tablesHolding = searchOf(site);

/** A stopped project, in which each side has written its own mark wherever it can. */
async function stoppedProject() {
  const [customer, worker] = [await site.customer(), await site.painter()];
  const mark = `worker-${worker.id}`;
  const { stages } = site.quoteOf([600.5, 400]);
  const items = [{ title: mark, quantity: 1, unit: mark, unitPrice: 1000.5 }];
  const quote = { items, stages: stages.map((stage) => ({ ...stage, title: mark })), exclusions: [mark] };
  const job = await site.bookProject(customer, worker, quote);

  const photo = await worker.call('POST /api/requests/photos', form({ file: jpeg }));
  await job.deliver(0, { photoIds: [photo.id] });
  await job.acceptStage(0);
  await job.deliver(1);
  await customer.call(job.route(1, 'missing'), { reason: `customer-${customer.id}` });
  await job.move(worker, 'extras', { reason: 'باب', items });
  await job.stop();
  return { customer, worker, job };
}

test("a worker's quote is exported in pounds, and erased but for its figures", async () => {
  const { worker, job } = await stoppedProject();
  const { data: exported } = await exportOf(worker);
  expect(exported.offers).toMatchObject([
    { lines: [{ unitPrice: 1000.5 }], stages: [{ amount: 600.5 }, { amount: 400 }] },
  ]);
  expect(exported.stages).toMatchObject([{ amount: 600.5, status: 'accepted' }, { status: 'dropped' }]);
  expect(await tablesHolding(`worker-${worker.id}`)).toEqual(
    expect.arrayContaining(['offers', 'jobs', 'stages', 'extras']),
  );

  await worker.call('POST /api/Account/deletion', { password: PASSWORD });
  await site.settle();
  expect(await tablesHolding(`worker-${worker.id}`)).toEqual([]);
  expect(await job.view()).toMatchObject({
    bill: { agreed: 600.5, items: [{ total: 1000.5 }] },
    stages: [{ amount: 600.5, photos: [] }, { amount: 400 }],
  });
});

test("a customer's rooms are exported, and erased with what was said of a stage and the photos of the home", async () => {
  const { customer, worker, job } = await stoppedProject();
  expect((await exportOf(customer)).data.requests).toMatchObject([{ project: { floorArea: 120 } }]);
  expect(await tablesHolding(`customer-${customer.id}`)).toContain('stages');

  await customer.call('POST /api/Account/deletion', { password: PASSWORD });
  await site.settle();
  expect(await tablesHolding(`customer-${customer.id}`)).toEqual([]);
  expect(await job.view(worker)).toMatchObject({
    project: { floorArea: null, rooms: [] },
    stages: [{ photos: [] }, { missing: null }],
  });
});
