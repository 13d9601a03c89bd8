import { beforeAll, expect, test } from 'vitest';
import { DAY } from '../../../../contract/rules/cairo-time.ts';
import { dispatching } from '../../../testing/hiring/dispatch.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let customer;

beforeAll(async () => {
  customer = await site.customer();
});

const offerToInspect = (job, worker) =>
  worker.call(`POST ${job.path}/offers`, {
    isInspection: true,
    price: 150,
    serviceDate: site.dayIn(1),
    preferredTime: '12:00',
    minutes: 30,
  });

/** Gives the inspection's own request. */
async function inspect(job, worker) {
  const { inspections } = await job.accept(await offerToInspect(job, worker));
  return site.requestOf(customer, inspections.at(-1).requestId);
}

const painters = async (count) => {
  const made = [];
  while (made.length < count) made.push(await site.painter());
  return made;
};

test('an inspection is a small job of its own, which leaves the project and its other offers open', async () => {
  const [[worker, rival], job] = [await painters(2), await site.project(customer)];
  await job.offer(rival, undefined, site.quoteOf());
  const inspection = await inspect(job, worker);

  expect(await job.view()).toMatchObject({
    status: 'pending',
    offerCount: 1,
    startsAt: site.timeIn(3, '10:00'),
    project: { inspectionsLeft: 2 },
    inspections: [{ workerId: worker.id, fee: 150, status: 'waitingForExecution', startsAt: site.timeIn(1, '12:00') }],
  });
  const { doorCode } = await inspection.view();
  expect(await inspection.view(worker)).toMatchObject({
    projectId: job.id,
    isProject: false,
    isInspection: true,
    price: 150,
    address: '9 شارع النصر',
  });
  expect(await job.view(rival)).toMatchObject({ inspections: [], address: null });
  expect((await rival.send(`GET ${inspection.path}`)).statusCode).toBe(404);

  await inspection.move(worker, 'arrived', { doorCode });
  expect(await inspection.move(customer, 'complete')).toMatchObject({ status: 'completed', bill: { agreed: 150 } });
  expect(await job.view(worker)).toMatchObject({ status: 'pending', inspections: [{ status: 'completed', fee: 150 }] });

  const { items, stages } = site.quoteOf([850]);
  const lines = [
    { ...items[0], unitPrice: 1000 },
    { title: 'خصم المعاينة', quantity: 1, unitPrice: -150 },
  ];
  const booked = await job.accept(await job.offer(worker, undefined, { items: lines, stages }));
  expect(booked).toMatchObject({ status: 'waitingForExecution', price: 850, isInspection: false });
});

test('a fourth is refused, and so is a second by one worker, until one falls through', async () => {
  const [workers, job] = [await painters(5), await site.project(customer)];
  const fourth = await offerToInspect(job, workers[3]);
  const first = await inspect(job, workers[0]);
  const again = { isInspection: true, price: 150 };
  expect((await workers[0].send(`POST ${job.path}/offers`, again)).code).toBe('project.alreadyInspects');
  for (const worker of workers.slice(1, 3)) await inspect(job, worker);

  const refused = await customer.send(`POST /api/offers/${fourth.id}/accept`, { price: 150, paymentMethod: 'cash' });
  expect(refused).toMatchObject({ statusCode: 409, code: 'project.tooManyInspections' });
  expect((await workers[4].send(`POST ${job.path}/offers`, again)).code).toBe('project.tooManyInspections');

  await first.move(workers[0], 'give-up', { reason: 'ظرف' });
  expect((await first.view()).status).toBe('cancelled');
  expect((await customer.notices(first.link))[0]).toBe('inspectionFellThrough');
  expect((await job.accept(fourth)).inspections.map(({ workerId }) => workerId)).toEqual(
    workers.slice(1, 4).map(({ id }) => id),
  );
});

test("accepting a quote calls off the others' inspections that have not begun", async () => {
  const [[winner, waiting, onTheWay], job] = [await painters(3), await site.project(customer)];
  const inspections = [await inspect(job, winner), await inspect(job, waiting), await inspect(job, onTheWay)];
  await inspections[2].move(onTheWay, 'on-the-way');
  const quote = await job.offer(winner, undefined, site.quoteOf());
  const statuses = () => Promise.all(inspections.map(async ({ view }) => (await view()).status));

  await customer.send(`POST /api/offers/${quote.id}/accept`, { price: 1, paymentMethod: 'cash' });
  expect(await statuses()).not.toContain('cancelled');
  await job.accept(quote);
  expect(await statuses()).toEqual(['waitingForExecution', 'cancelled', 'waitingForExecution']);
  expect((await waiting.notices(inspections[1].link))[0]).toBe('jobCancelled');
});

test('cancelling the project calls off its inspections', async () => {
  const [worker, job] = [await site.painter(), await site.project(customer)];
  const inspection = await inspect(job, worker);
  expect((await job.move(customer, 'cancel', { reason: 'أجّلنا' })).inspections).toEqual([]);
  expect((await inspection.view()).status).toBe('cancelled');
});

test('cancelling it once booked calls off its own worker’s too, but never one whose time has come', async () => {
  const [[winner, early], job] = [await painters(2), await site.project(customer)];
  const past = await inspect(job, early);
  await site.pass(2 * DAY);
  const own = await inspect(job, winner);
  await job.accept(await job.offer(winner, undefined, site.quoteOf()));
  await job.move(customer, 'cancel', { reason: 'أجّلنا' });
  expect([(await past.view()).status, (await own.view()).status]).toEqual(['waitingForExecution', 'cancelled']);
  expect((await job.offers(early))[0].status).toBe('waitingForExecution');
});

test("a worker who gives the project up does not come to inspect it, and the project's timeline says so", async () => {
  const [[worker], job] = [await painters(1), await site.project(customer)];
  const inspection = await inspect(job, worker);
  await job.accept(await job.offer(worker, undefined, site.quoteOf()));
  await job.move(worker, 'give-up', { reason: 'ظرف' });
  expect((await inspection.view()).status).toBe('cancelled');
  expect((await job.view()).timeline.map(({ kind }) => kind).slice(-2)).toEqual(['gaveUp', 'inspectionDropped']);
});

test('a project outlasts its inspection by a week, wherever that moves, and staff cannot pass it to another', async () => {
  const [[worker, other], job] = [await painters(2), await site.project(customer)];
  const inspection = await inspect(job, worker);
  await inspection.move(worker, 'propose-date', { serviceDate: site.dayIn(40), preferredTime: '12:00' });
  await inspection.move(customer, 'answer-date', { agree: true });
  const { project } = await customer.call(`PATCH ${job.path}`, { serviceDate: site.dayIn(5) });
  expect(Date.parse(project.openUntil)).toBeGreaterThan(Date.parse(site.timeIn(47, '12:00')));

  const desk = dispatching(await site.admin(), inspection);
  expect(await desk.refusal('reassign', { workerId: other.id })).toBe('project.needsQuote');
});

test("an inspector's suspension makes room for another", async () => {
  const [worker, job] = [await site.painter(), await site.project(customer)];
  const inspection = await inspect(job, worker);
  await site.suspend(worker);
  await site.settle();
  expect((await inspection.view()).status).toBe('cancelled');
  expect(await job.view()).toMatchObject({ status: 'pending', project: { inspectionsLeft: 3 } });
});
