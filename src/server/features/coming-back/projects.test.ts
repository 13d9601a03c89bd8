import { expect, test } from 'vitest';
import { DAY } from '../../../contract/rules/cairo-time.ts';
import { rooms } from '../../testing/hiring/projects.ts';
import { PASSWORD } from '../../testing/people.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const pair = async () => [await site.customer(), await site.painter()];
const logOf = async (customer, job) => (await customer.call(`GET /api/homes/job-${job.id}/log`)).items;

test('a project is logged with its paint and its painter, apart from its inspection', async () => {
  const [[customer, worker], rival, paint] = [await pair(), await site.painter(), await site.product()];
  const project = await site.project(customer);
  await (await site.inspect(customer, project, rival)).move(customer, 'complete');
  const materials = [{ productId: paint.id, quantity: 4, note: 'درجة 204' }];
  const quote = await project.offer(worker, undefined, { ...site.quoteOf(), materials, warrantyDays: 365 });
  const { orderId } = await project.accept(quote, { materialProductIds: [paint.id] });
  for (const move of ['ship', 'deliver']) await site.asAdmin(`POST /api/admin/orders/${orderId}/${move}`);
  await project.move(customer, 'complete');

  expect(await logOf(customer, project)).toMatchObject([
    {
      job: { worker: { id: worker.id }, price: 12_000, isStopped: false, warrantyUntil: site.dayIn(365) },
      products: materials,
    },
    { job: { worker: { id: rival.id }, price: 150, isInspection: true, stages: [] }, products: [] },
  ]);
});

test('the log says that a project was stopped, and which of its stages were done', async () => {
  const [customer, worker] = await pair();
  const job = await site.bookProject(customer, worker);
  await job.finishStage(1);
  const extra = { reason: 'شغل زيادة', items: [{ title: 'دهان الأبواب', quantity: 2, unitPrice: 150 }] };
  await customer.call(`POST /api/extras/${(await job.move(worker, 'extras', extra)).bill.extras[0].id}/approve`);
  await job.deliver(2);
  await job.stop();
  expect((await logOf(customer, job))[0].job).toMatchObject({
    isStopped: true,
    stages: ['مرحلة 2'],
    extras: ['دهان الأبواب'],
    price: 3300,
  });

  await worker.call('POST /api/Account/deletion', { password: PASSWORD });
  expect((await logOf(customer, job))[0].job).toMatchObject({ isStopped: true, stages: [], extras: [] });
});

test('a project is booked again with its size, and without its old price', async () => {
  const [customer, worker] = await pair();
  const job = await site.bookProject(customer, worker);
  await job.finishStage(0);
  await job.stop();
  expect(await customer.call(`GET ${job.path}/again`)).toMatchObject({
    project: { floorArea: 120, rooms },
    price: null,
    worker: { id: worker.id },
    workerObstacle: null,
  });
});

test("an inspection has its project's words, but does not count as that work done again", async () => {
  const [customer, worker] = await pair();
  const job = await site.bookProject(customer, worker);
  await job.move(customer, 'complete');
  const reminder = await customer.call(`PUT ${job.path}/reminder`, { everyMonths: 24 });

  await site.pass(2 * DAY);
  const next = await site.project(customer);
  const inspection = await site.inspect(customer, next, await site.painter());
  await inspection.move(customer, 'complete');
  expect(await customer.call(`GET ${inspection.path}/again`)).toMatchObject({
    project: { rooms },
    openRequestId: next.id,
  });
  await next.move(customer, 'cancel', { reason: 'أجّلناها' });
  await customer.call(`DELETE ${inspection.path}/reminder`);

  expect(await customer.call('GET /api/reminders')).toEqual([reminder]);
  expect((await customer.call(`GET ${job.path}/again`)).lastDoneOn).toBe(reminder.work.doneOn);
});
