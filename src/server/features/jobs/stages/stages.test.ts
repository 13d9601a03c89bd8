import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { form, jpeg } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
let admin;

beforeAll(async () => {
  admin = await site.admin();
  await admin.call('PUT /api/admin/settings', { commissionPercent: 10 });
});

async function booked(more?) {
  const [customer, worker] = [await site.customer(), await site.painter()];
  return { customer, worker, job: await site.bookProject(customer, worker, more) };
}

const openCaseOf = async ({ id }) =>
  (await admin.call(`GET /api/admin/cases?q=${id}`)).items.find((one) => one.requestId === id);
const rule = async (job, ruling) =>
  admin.send(`POST /api/admin/cases/${(await openCaseOf(job)).id}/resolve`, { note: 'قرار', ...ruling });

describe('a stage', () => {
  test('is delivered early with photos, sent back, delivered again, and is due once accepted', async () => {
    const { customer, worker, job } = await booked();
    const upload = (by) => by.call('POST /api/requests/photos', form({ file: jpeg }));
    const [first, second, strangers] = [await upload(worker), await upload(worker), await upload(customer)];
    expect((await customer.send(job.route(0, 'accept'))).code).toBe('stage.notDelivered');
    expect((await worker.send(job.route(0, 'deliver'), { photoIds: [strangers.id] })).errors).toHaveProperty(
      'photoIds',
    );

    await job.deliver(0, { photoIds: [first.id] });
    expect((await worker.send(job.route(0, 'deliver'))).code).toBe('stage.delivered');
    expect(await job.view()).toMatchObject({ awaitsAnswer: 'stage', bill: { due: 0 } });
    expect((await customer.call('GET /api/agenda')).waiting).toMatchObject([{ reason: 'stage' }]);

    expect((await customer.send(job.route(0, 'missing'))).errors).toHaveProperty('reason');
    const sentBack = await customer.call(job.route(0, 'missing'), { reason: 'السقف' });
    expect(sentBack.stages[0]).toMatchObject({ status: 'pending', dueAt: null, missing: { reason: 'السقف' } });

    await job.deliver(0, { photoIds: [second.id] });
    const { stages, bill } = await job.acceptStage(0);
    expect(stages[0]).toMatchObject({
      status: 'accepted',
      missing: null,
      photos: [{ id: first.id }, { id: second.id }],
    });
    expect(bill).toMatchObject({ agreed: 12_000, due: 3500, remaining: 12_000 });
    expect((await customer.send(job.route(0, 'accept'))).code).toBe('stage.answered');
    await job.pay(3000);
    expect((await job.view()).bill).toMatchObject({ due: 500, remaining: 9000 });
    expect((await worker.notices(job.link)).filter((kind) => kind.startsWith('stage'))).toEqual([
      'stageAccepted',
      'stageMissing',
    ]);

    await site.pass(8 * DAY);
    const [photo] = (await job.view()).stages[0].photos;
    expect((await site.guest.send(`GET ${photo.url}`)).statusCode).toBe(200);
  });

  test('is accepted by 7 days of silence, which a case pauses, and the last one completes the job', async () => {
    const { customer, job } = await booked({ amounts: [600, 400] });
    await job.deliver(0);
    await site.pass(7 * DAY - HOUR);
    await job.deliver(1);
    expect(await job.statuses()).toEqual(['delivered', 'delivered']);
    await site.pass(HOUR);
    expect(await job.statuses()).toEqual(['accepted', 'delivered']);
    expect((await customer.notices(job.link))[0]).toBe('stageAcceptedBySilence');

    await job.move(customer, 'report', { reason: 'اللون غلط' });
    await site.pass(10 * DAY);
    await rule(job, { outcome: 'dismiss' });
    await site.pass(6 * DAY);
    expect(await job.statuses()).toEqual(['accepted', 'delivered']);
    await site.pass(DAY);
    expect(await job.view()).toMatchObject({ status: 'completed', bill: { due: 1000 }, staging: { isStopped: false } });
  });

  test('is accepted with all the others by `complete`, and delivered with them by `finished`', async () => {
    const { customer, worker, job } = await booked();
    await job.finishStage(0);
    await job.move(worker, 'finished');
    expect(await job.statuses()).toEqual(['accepted', 'delivered', 'delivered', 'delivered']);
    await customer.call(job.route(1, 'missing'), { reason: 'لسه' });
    expect(await job.move(customer, 'complete')).toMatchObject({ status: 'completed', price: 12_000 });
    expect(await job.statuses()).toEqual(Array(4).fill('accepted'));
    await job.move(customer, 'complete');
    expect((await site.guest.call(`GET /api/workers/${worker.id}`)).completedJobs).toBe(1);
  });
});

test('an extra has lines, whose sum is its amount, and days only on a job with stages', async () => {
  const { customer, worker, job } = await booked();
  const items = [{ title: 'دهان باب', quantity: 3, unit: 'باب', unitPrice: 250.5 }];
  const wrong = await worker.send(`POST ${job.path}/extras`, { reason: 'أبواب', items, amount: 700 });
  expect(wrong.errors.amount).toContain('751.50');
  const [extra] = (await job.move(worker, 'extras', { reason: 'أبواب', items, days: 1 })).bill.extras;
  expect(extra).toMatchObject({ amount: 751.5, days: 1, items: [{ total: 751.5 }] });
  expect((await job.view()).price).toBe(12_000);
  expect((await customer.call(`POST /api/extras/${extra.id}/approve`)).price).toBe(12_751.5);

  const plumber = await site.worker();
  const plain = await site.book(customer, plumber);
  expect((await plumber.send(`POST ${plain.path}/extras`, { reason: 'يوم', days: 1 })).errors).toHaveProperty('days');
});

test("the last stage does not complete a project whose extra's days are still ahead", async () => {
  const { customer, worker, job } = await booked({ amounts: [600] });
  const [extra] = (await job.move(worker, 'extras', { reason: 'بلكونة', amount: 200, days: 2 })).bill.extras;
  const { visits } = await customer.call(`POST /api/extras/${extra.id}/approve`);
  expect(await job.finishStage(0)).toMatchObject({ status: 'waitingForExecution', visits });
  expect((await job.move(worker, 'finished')).progress).toBe('finished');
  await site.pass(7 * DAY);
  expect(await job.view()).toMatchObject({ status: 'completed', price: 800 });
});

test("the customer's home has what is due, and the worker's what was sent back", async () => {
  const { customer, worker, job } = await booked({ startsIn: 1 });
  await job.move(worker, 'arrived');
  await job.finishStage(0);
  await job.deliver(1);
  expect((await customer.call(job.route(1, 'missing'), { reason: 'السقف' })).staging.sentBackCount).toBe(1);
  expect((await customer.call('GET /api/agenda')).projects).toMatchObject([{ id: job.id, due: 3500 }]);
  expect((await job.deliver(1)).staging.sentBackCount).toBe(0);
});

test('a delivery shows that the worker has come only from the first day on', async () => {
  const { customer, job } = await booked({ startsIn: 1 });
  expect((await job.deliver(0)).progress).toBe('booked');
  const later = { serviceDate: site.dayIn(9), preferredTime: '11:00' };
  expect(await job.refusal(customer, 'propose-date', later)).toBe('project.begun');
  await site.pass(Date.parse((await job.view()).startsAt) - site.now().getTime());
  expect((await job.deliver(1)).progress).toBe('arrived');
});

test('a silent project opens a case 14 days after its last working day, and not before', async () => {
  const { job } = await booked({ amounts: Array(10).fill(100) });
  const { endsAt } = (await job.view()).staging;
  await site.pass(Date.parse(endsAt) + 14 * DAY - HOUR - site.now().getTime());
  expect((await job.view()).hasOpenCase).toBe(false);
  await site.pass(HOUR);
  expect((await job.view()).hasOpenCase).toBe(true);
});

describe('stopping', () => {
  test('takes both sides, keeps the accepted stages and extras, and shows the excess as due back', async () => {
    const { customer, worker, job } = await booked();
    await job.finishStage(0);
    await job.deliver(1);
    const [extra] = (await job.move(worker, 'extras', { reason: 'باب', amount: 500 })).bill.extras;
    await customer.call(`POST /api/extras/${extra.id}/approve`);
    const paymentId = await job.pay(6000);

    await job.move(customer, 'stop', { reason: 'هنسافر' });
    expect(await job.move(customer, 'stop')).toMatchObject({ status: 'waitingForExecution', awaitsAnswer: 'stage' });
    expect((await job.move(worker, 'go-on')).staging.stopAskedBy).toBeNull();
    expect((await customer.notices(job.link))[0]).toBe('stopRefused');
    await job.move(customer, 'stop');
    expect((await job.view(worker)).awaitsAnswer).toBe('stop');
    expect(await job.refusal(worker, 'stop', { expectedTotal: 7000 })).toBe('request.changed');

    expect(await job.move(worker, 'stop', { expectedTotal: 4000 })).toMatchObject({
      status: 'completed',
      price: 4000,
      commission: 400,
      staging: { isStopped: true },
      bill: { labour: 3500, dropped: 8500, agreed: 4000, paid: 6000, remaining: 0, due: 0, dueBack: 2000 },
    });
    expect(await job.statuses()).toEqual(['accepted', 'dropped', 'dropped', 'dropped']);
    expect(await job.refusal(customer, 'complete')).toBe('request.wrongState');
    expect(await job.refusal(customer, 'payments', { amount: 1 })).toBe('jobPayment.tooMuch');
    const unreturned = () => worker.call('GET /api/job-payments/unreturned');
    expect(await unreturned()).toMatchObject([{ requestId: job.id, amount: 2000 }]);

    const giveBack = (amount) => worker.send(`POST /api/job-payments/${paymentId}/return`, { amount });
    expect((await giveBack(2000.01)).code).toBe('jobPayment.tooMuch');
    const [{ id }] = (await giveBack(2000)).data.bill.payments[0].returns;
    expect((await giveBack(1)).code).toBe('jobPayment.tooMuch');
    const { bill } = await customer.call(`POST /api/job-payments/${id}/confirm`);
    expect([bill.paid, bill.dueBack, await unreturned()]).toEqual([4000, 0, []]);
  });

  test('must be asked again once the work has moved on, so that later stages cannot be had for nothing', async () => {
    const { customer, worker, job } = await booked();
    await job.finishStage(0);
    await job.move(worker, 'stop');
    expect((await job.deliver(1)).staging.stopAskedBy).toBeNull();
    expect(await job.move(customer, 'stop', { expectedTotal: 3500 })).toMatchObject({ status: 'waitingForExecution' });
    await site.pass(7 * DAY);
    expect((await job.view()).staging).toMatchObject({ earned: 6500, stopAskedBy: null });
    expect(await customer.notices(job.link)).toContain('stopLapsed');
  });

  test("by the worker's yes leaves the customer's case open, and money confirmed later becomes due back", async () => {
    const { customer, worker, job } = await booked();
    await job.finishStage(0);
    const [{ id }] = (await job.move(customer, 'payments', { amount: 5000 })).bill.payments;
    await job.move(customer, 'report', { reason: 'كسر الشباك' });
    expect(await job.stop()).toMatchObject({ status: 'completed', hasOpenCase: true, bill: { dueBack: 0 } });
    expect(await customer.call('GET /api/job-payments/unreturned')).toEqual([]);
    await worker.call(`POST /api/job-payments/${id}/confirm`);
    expect(await customer.call('GET /api/job-payments/unreturned')).toMatchObject([{ amount: 1500 }]);
    expect((await customer.notices(job.link))[0]).toBe('moneyDueBack');
  });

  test('cannot be done alone by sending a stage back first', async () => {
    const { customer, worker, job } = await booked();
    await job.deliver(0);
    await customer.call(job.route(0, 'missing'), { reason: 'ناقص' });
    expect(await job.refusal(worker, 'give-up', { reason: 'ظرف' })).toBe('project.underWay');
    const cancelled = await job.move(customer, 'cancel', { reason: 'خلاص' });
    expect(cancelled).toMatchObject({ status: 'waitingForExecution', hasOpenCase: true });
  });

  test('before anything is accepted cancels the project, and leaves its deposit to be returned', async () => {
    const { job } = await booked();
    await job.pay(1000);
    await job.deliver(0);
    await job.stop();
    expect(await job.view()).toMatchObject({ status: 'cancelled', leftovers: { payments: [{ amount: 1000 }] } });
  });

  test('cannot be done alone once work is delivered: cancelling opens a case, whose ruling names the stages', async () => {
    const { customer, worker, job } = await booked();
    await job.finishStage(0);
    const { stages } = await job.deliver(1);
    expect(await job.refusal(worker, 'give-up', { reason: 'ظرف' })).toBe('project.underWay');
    expect(await job.move(customer, 'cancel', { reason: 'مش عاجبني' })).toMatchObject({ hasOpenCase: true });

    const foreign = await rule(job, { outcome: 'cancel', acceptedStageIds: [stages[3].id + 1000] });
    expect(foreign.errors).toHaveProperty('acceptedStageIds');
    await rule(job, { outcome: 'cancel', acceptedStageIds: [stages[1].id] });
    expect(await job.view(worker)).toMatchObject({ status: 'completed', price: 6500, commission: 650 });
    expect(await customer.notices(job.link)).not.toContain('requestClosed');
  });

  test('is what a suspension does, once a delivered stage has had its answer', async () => {
    const { worker, job } = await booked();
    await job.deliver(0);
    await site.suspend(worker);
    await site.settle();
    expect((await job.view()).status).toBe('waitingForExecution');
    await job.acceptStage(0);
    await site.settle();
    expect(await job.view()).toMatchObject({ status: 'completed', price: 3500, staging: { isStopped: true } });
  });

  test('is what an admin’s cancelling does', async () => {
    const { customer, job } = await booked();
    await job.finishStage(3);
    await admin.call(`POST /api/admin/requests/${job.id}/cancel`, { reason: 'بطلب العميل' });
    expect(await job.view()).toMatchObject({ status: 'completed', price: 2000 });
    expect((await customer.notices(job.link))[0]).toBe('projectStopped');
  });
});

test('a project whose worker gives up before any work is open again, and books another with stages of its own', async () => {
  const { customer, worker, job } = await booked();
  await job.move(worker, 'give-up', { reason: 'ظرف' });
  expect(await job.view()).toMatchObject({ status: 'pending', stages: [], staging: null, price: 0 });
  const next = await site.painter();
  const { stages } = await job.accept(await job.offer(next, undefined, site.quoteOf([900])));
  expect(stages).toMatchObject([{ amount: 900, status: 'pending' }]);
  expect((await next.send(job.route(0, 'deliver'))).code).toBe('request.wrongState');
  expect((await worker.send(`POST /api/stages/${stages[0].id}/deliver`)).statusCode).toBe(404);
  expect((await customer.send(job.route(0, 'accept'))).code).toBe('request.wrongState');
});
