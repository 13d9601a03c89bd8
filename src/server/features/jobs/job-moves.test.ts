import { beforeEach, describe, expect, test } from 'vitest';
import { addDays, cairoDay, DAY, HOUR } from '../../../contract/rules/cairo-time.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();
let customer, worker, job;

beforeEach(async () => {
  [customer, worker] = [await site.customer(), await site.worker()];
  job = await site.book(customer, worker);
});

const kindsOf = ({ timeline }) => timeline.map(({ kind }) => kind);
const latest = async (person) => (await person.notices(job.link))[0];
const status = async () => (await job.view()).status;

async function openCase() {
  const { items } = await (await site.admin()).call('GET /api/admin/cases?pageSize=100');
  return items.find(({ requestId }) => requestId === job.id);
}
const rule = async (problem, outcome) =>
  (await site.admin()).send(`POST /api/admin/cases/${problem.id}/resolve`, { outcome, note: 'قرار الإدارة' });

test("the worker's steps show on the timeline, and the customer completes and rates once", async () => {
  expect(await job.refusal(customer, 'rating', { rating: 5 })).toBe('request.wrongState');
  for (const step of ['on-the-way', 'arrived', 'finished']) await job.move(worker, step);
  expect(await job.refusal(worker, 'arrived')).toBe('request.wrongState');
  expect((await customer.notices(job.link)).slice(0, 3)).toEqual(['finished', 'arrived', 'onTheWay']);

  expect(kindsOf(await job.move(customer, 'complete'))).toEqual([
    'posted',
    'booked',
    'onTheWay',
    'arrived',
    'finished',
    'completed',
  ]);
  expect((await customer.send(`POST ${job.path}/rating`, {}, { 'accept-language': 'en' })).errors).toEqual({
    rating: 'Please select a rating',
  });
  expect(await job.refusal(customer, 'rating', { rating: 6 })).toBe('input.invalid');
  expect((await job.move(customer, 'rating', { rating: '٤', comment: 'تمام' })).rating).toMatchObject({
    rating: 4,
    comment: 'تمام',
  });
  expect([await job.refusal(customer, 'rating', { rating: 1 }), await latest(worker)]).toEqual([
    'request.alreadyRated',
    'rated',
  ]);
  expect(await site.guest.call(`GET /api/workers/${worker.id}`)).toMatchObject({
    rating: 4,
    ratingCount: 1,
    completedJobs: 1,
  });
});

test('finished work completes itself after 7 days, unless the customer answers "not finished"', async () => {
  await job.move(worker, 'finished');
  await site.pass(6 * DAY);
  await job.move(customer, 'not-finished', { reason: 'لسه بينقّط' });
  expect(await latest(worker)).toBe('notFinished');
  await site.pass(2 * DAY);

  await job.move(worker, 'finished');
  await site.pass(7 * DAY - 1);
  expect(await status()).toBe('waitingForExecution');
  await site.pass(1);
  expect([await status(), await latest(customer), await latest(worker)]).toEqual([
    'completed',
    'completed',
    'completed',
  ]);
});

test('the date moves only when the other side agrees', async () => {
  const before = (await job.view()).startsAt;
  const slot = { serviceDate: addDays(cairoDay(site.now()), 9), preferredTime: '19:00' };
  expect(await job.refusal(worker, 'propose-date', { ...slot, serviceDate: '2020-01-01' })).toBe('input.invalid');

  await job.move(worker, 'propose-date', slot);
  expect([await job.refusal(worker, 'answer-date', { agree: true }), await latest(customer)]).toEqual([
    'request.wrongState',
    'dateProposed',
  ]);
  expect(await job.move(customer, 'answer-date', { agree: false })).toMatchObject({
    startsAt: before,
    dateProposal: null,
  });
  expect(await latest(worker)).toBe('dateKept');

  await job.move(customer, 'propose-date', slot);
  expect(await job.refusal(worker, 'answer-date', { agree: true, startsAt: before })).toBe('request.changed');
  expect(await job.move(worker, 'answer-date', { agree: true })).toMatchObject(slot);
  expect([await latest(customer), await latest(worker)]).toEqual(['dateMoved', 'dateMoved']);
});

test('cancelling needs a reason, ends the booking and tells everyone involved', async () => {
  const rival = await site.worker();
  job = await site.post(customer);
  await job.offer(rival);
  await job.accept(await job.offer(worker));
  await site.settle();

  expect(await job.refusal(customer, 'cancel', {})).toBe('input.invalid');
  expect((await job.move(customer, 'cancel', { reason: 'اتحلّت' })).status).toBe('cancelled');
  expect([await latest(worker), await latest(rival), (await job.view(worker)).phone]).toEqual([
    'requestCancelled',
    'requestClosed',
    null,
  ]);
  expect(await job.refusal(customer, 'complete')).toBe('request.wrongState');
  expect((await customer.call('GET /api/requests?status=ended')).items).toMatchObject([{ id: job.id }]);
});

test('a worker whose offer was rejected is not shown why the request was cancelled', async () => {
  job = await site.post(customer);
  await customer.call(`POST /api/offers/${(await job.offer(worker)).id}/reject`);
  await job.move(customer, 'cancel', { reason: 'سبب خاص' });
  expect([(await job.view()).timeline.at(-1).note, (await job.view(worker)).timeline.at(-1).note]).toEqual([
    'سبب خاص',
    null,
  ]);
});

describe('a case', () => {
  test('is what cancelling opens once the worker has said "finished"', async () => {
    await job.move(worker, 'finished');
    expect(await job.move(customer, 'cancel', { reason: 'مش عاجبني' })).toMatchObject({
      status: 'waitingForExecution',
      hasOpenCase: true,
    });
    const problem = await openCase();
    expect(problem).toMatchObject({ origin: 'cancelAfterFinish', reason: 'مش عاجبني' });
    expect(await (await site.admin()).notices(`/admin/cases/${problem.id}`)).toEqual(['caseWaiting']);
  });

  test('pauses the deadline, which goes on from there when it is dismissed', async () => {
    await job.move(worker, 'finished');
    await site.pass(5 * DAY);
    await job.move(customer, 'report', { reason: 'فيه عيب' });
    expect([
      await job.refusal(worker, 'report', { reason: 'وأنا كمان' }),
      await job.refusal(customer, 'cancel', { reason: 'x' }),
    ]).toEqual(['request.caseOpen', 'request.caseOpen']);
    await site.pass(30 * DAY);
    await rule(await openCase(), 'dismiss');

    await site.pass(2 * DAY - 1);
    expect(await status()).toBe('waitingForExecution');
    await site.pass(1);
    expect(await status()).toBe('completed');
  });

  test.each([
    ['complete', 'completed', 300],
    ['cancel', 'cancelled', 0],
  ])('lets the admin %s the job, once', async (outcome, ended, revenue) => {
    await job.move(worker, 'report', { reason: 'مش بترد' });
    const problem = await openCase();
    expect((await rule(problem, outcome)).data).toMatchObject({ outcome, note: 'قرار الإدارة' });
    expect([await status(), (await worker.call('GET /api/Account/statistics')).totalRevenue]).toEqual([ended, revenue]);
    expect(await customer.notices(job.link)).toContain('caseClosed');
    expect([(await rule(problem, outcome)).code, await openCase()]).toEqual(['case.closed', undefined]);
  });

  test('opens by itself on a booking silent for 14 days past its date', async () => {
    await site.pass(Date.parse((await job.view()).startsAt) - site.now() + 14 * DAY - 1);
    expect(await openCase()).toBeUndefined();
    await site.pass(1);
    const problem = await openCase();
    expect(problem.origin).toBe('silence');

    await rule(problem, 'dismiss');
    await site.pass(DAY);
    expect(await openCase()).toBeUndefined();
  });

  test("closes when the customer completes, unless it is the worker's", async () => {
    await job.move(customer, 'report', { reason: 'اتأخر' });
    expect((await job.move(customer, 'complete')).hasOpenCase).toBe(false);

    job = await site.book(customer, worker);
    await job.move(worker, 'report', { reason: 'ما دفعتش' });
    expect((await job.move(customer, 'complete')).hasOpenCase).toBe(true);
    const problem = await openCase();
    expect([(await rule(problem, 'cancel')).code, (await rule(problem, 'dismiss')).statusCode]).toEqual([
      'request.wrongState',
      200,
    ]);
  });
});

describe('when the worker gives up', () => {
  test('fresh offers come back, an old one needs its renewed yes, and nothing passes to the next worker', async () => {
    const [early, late] = [await site.worker(), await site.worker()];
    job = await site.post(customer, { serviceDate: addDays(cairoDay(site.now()), 6) });
    const old = await job.offer(early, 310);
    await site.pass(HOUR);
    const fresh = await job.offer(late, 320);
    await job.accept(await job.offer(worker, 500), { paymentMethod: 'creditCard' });
    await job.move(worker, 'on-the-way');
    await site.pass(48 * HOUR);
    await job.move(worker, 'give-up', { reason: 'ظرف طارئ' });

    expect((await job.offers()).map((offer) => offer.status)).toEqual(['setAside', 'pending', 'withdrawn']);
    expect([await latest(customer), await latest(early), await latest(late)]).toEqual([
      'gaveUp',
      'offerNeedsRenewal',
      'offerRevived',
    ]);
    expect((await customer.send(`POST /api/offers/${old.id}/accept`, { price: 310, paymentMethod: 'cash' })).code).toBe(
      'offer.notOpen',
    );
    expect(await job.refusal(worker, 'offers', { message: 'رجعت' })).toBe('notFound');

    await job.accept(fresh);
    const next = await job.view(late);
    expect([next, kindsOf(next)]).toMatchObject([
      { price: 320, paymentMethod: 'cash', progress: 'booked' },
      ['posted', 'booked'],
    ]);
  });

  test('after the date, the customer has 48 hours to choose another', async () => {
    const dropped = await site.book(customer, worker);
    await site.pass(5 * DAY);
    for (const each of [job, dropped]) await each.move(worker, 'give-up', { reason: 'ظرف' });
    expect((await job.view()).needsNewDate).toBe(true);

    await site.pass(48 * HOUR - 1);
    expect((await customer.call(`PUT ${job.path}`, site.requestForm())).needsNewDate).toBe(false);
    await site.pass(1);
    expect([await status(), (await dropped.view()).status]).toEqual(['pending', 'expired']);
  });
});
