import { beforeEach, describe, expect, test } from 'vitest';
import { DAY, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { siteForFile, START } from '../../../testing/site.ts';

const site = siteForFile();
const [TODAY, TOMORROW] = ['2027-01-05', '2027-01-06'];
const at = (serviceDate, preferredTime, more = {}) => ({ serviceDate, preferredTime, ...more });
const idsOf = (list) => list.map(({ request }) => request.id);
const skip = (milliseconds) => site.setClock(site.now().getTime() + milliseconds);

let customer, worker;
beforeEach(async () => {
  site.setClock(START);
  [customer, worker] = [await site.customer(), await site.worker()];
});

describe("a worker's day", () => {
  const day = (date = '') => worker.call(`GET /api/agenda/day?date=${date}`);

  test('has its confirmed visits in order, with those that are done, and adds up their prices', async () => {
    const late = await site.book(customer, worker, at(TODAY, '21:00', { price: 199.95 }));
    const finished = await site.book(customer, worker, at(TODAY, '13:00', { price: 100.1 }));
    const completed = await site.finish(customer, worker, at(TODAY, '15:00'));
    await finished.move(worker, 'finished');

    await (await site.book(customer, worker, at(TODAY, '17:00'))).move(worker, 'give-up', { reason: 'ظرف' });
    const unconfirmed = await site.post(customer, at(TODAY, '19:00'));
    await unconfirmed.accept(await unconfirmed.offer(worker), { price: 250 });
    await site.book(customer, await site.worker(), at(TODAY, '14:00'));

    const { date, visits, total } = await day();
    expect(visits.map(({ request, isDone }) => [request.id, isDone])).toEqual([
      [finished.id, true],
      [completed.id, true],
      [late.id, false],
    ]);
    expect([date, total, visits[2].request.address]).toEqual([TODAY, 600.05, '9 شارع النصر']);
  });

  test("turns at Cairo's midnight, and keeps an unfinished visit until it is finished", async () => {
    const unfinished = await site.book(customer, worker, at(TODAY, '23:30'));
    await site.finish(customer, worker, at(TODAY, '14:00'));
    const early = await site.book(customer, worker, at(TOMORROW, '00:30'));

    site.setClock('2027-01-05T21:59:59Z');
    expect(await day()).toMatchObject({ date: TODAY, overdue: [], daysAhead: [{ date: TOMORROW, count: 1 }] });
    skip(1000);
    const turned = await day();
    expect([turned.date, idsOf(turned.visits), idsOf(turned.overdue)]).toEqual([TOMORROW, [early.id], [unfinished.id]]);
    expect([turned.total, turned.daysAhead, (await day(TODAY)).visits.length]).toEqual([300, [], 2]);

    await unfinished.move(worker, 'finished');
    expect((await day()).overdue).toEqual([]);
  });

  test('lists the days ahead, without work that was done early', async () => {
    const first = await site.book(customer, worker, at(TOMORROW, '09:00'));
    const second = await site.book(customer, worker, at(TOMORROW, '14:00'));
    await site.book(customer, worker, at('2027-02-01', '09:00'));
    await site.finish(customer, worker, at(TOMORROW, '18:00'));

    expect((await day()).daysAhead).toEqual([
      { date: TOMORROW, count: 2 },
      { date: '2027-02-01', count: 1 },
    ]);
    expect(idsOf((await day('٢٠٢٧-٠١-٠٦')).visits)).toEqual([first.id, second.id]);
    skip(DAY);
    expect(idsOf((await day()).visits)).toEqual([first.id, second.id]);
    expect((await worker.send('GET /api/agenda/day?date=2027-02-30')).code).toBe('input.invalid');
  });
});

describe("a customer's agenda", () => {
  const agenda = () => customer.call('GET /api/agenda');
  const waiting = async () => (await agenda()).waiting.map(({ reason, request }) => [reason, request.id]);

  test('names the soonest visit and its worker, and asks about one whose time has passed', async () => {
    await site.book(await site.customer(), worker, at(TODAY, '18:00'));
    expect(await agenda()).toEqual({ nextVisit: null, laterVisitCount: 0, waiting: [], projects: [] });

    const later = await site.book(customer, worker, at(TOMORROW, '10:00'));
    const sooner = await site.book(customer, worker, at(TODAY, '13:00'));
    expect(await agenda()).toMatchObject({
      nextVisit: { request: { id: sooner.id }, worker: { id: worker.id } },
      laterVisitCount: 1,
    });

    skip(3 * HOUR);
    expect([(await agenda()).nextVisit.request.id, await waiting()]).toEqual([later.id, [['overdue', sooner.id]]]);
    await sooner.move(worker, 'on-the-way');
    expect([(await agenda()).nextVisit.request.id, await waiting()]).toEqual([sooner.id, []]);
  });

  test("lists what waits for the customer's answer, the most pressing first, and nothing that waits for the worker", async () => {
    const book = () => site.book(customer, worker);
    const newTime = at('2027-01-12', '10:00');
    const [paid, finished, moved, extra] = [await book(), await book(), await book(), await book()];
    await paid.move(worker, 'payments', { amount: 50 });
    await finished.move(worker, 'finished');
    await moved.move(worker, 'propose-date', newTime);
    await extra.move(worker, 'extras', { reason: 'محبس', amount: 40 });
    const offered = await site.post(customer);
    await offered.offer(worker);
    const declined = await site.post(customer, { workerId: worker.id, paymentMethod: 'cash' });
    await declined.move(worker, 'decline');

    await site.post(customer);
    const own = await book();
    await own.move(customer, 'propose-date', newTime);
    await own.move(customer, 'payments', { amount: 50 });

    expect(await waiting()).toEqual([
      ['extra', extra.id],
      ['newTime', moved.id],
      ['noWorker', declined.id],
      ['offers', offered.id],
      ['finished', finished.id],
      ['payment', paid.id],
    ]);
  });

  test('asks for a rating for three days, and about a payment until it is answered', async () => {
    const job = await site.finish(customer, worker);
    await site.finish(customer, worker, { rating: 5 });
    expect(await waiting()).toEqual([['rating', job.id]]);
    skip(3 * DAY);
    expect(await waiting()).toEqual([]);

    const { bill } = await job.move(worker, 'payments', { amount: 300 });
    expect(await waiting()).toEqual([['payment', job.id]]);
    await customer.call(`POST /api/job-payments/${bill.payments[0].id}/confirm`);
    expect(await waiting()).toEqual([]);
  });
});

describe('the dealings of two people', () => {
  const between = (viewer, other) => viewer.call(`GET /api/agenda/dealings?userId=${other.id}`);

  test("show each side what waits for it first, and never another worker's offer or job", async () => {
    const rival = await site.worker();
    const booked = await site.book(customer, worker, at(TOMORROW, '10:00'));
    const offered = await site.post(customer);
    await offered.offer(rival, 111);
    const offer = await offered.offer(worker, 222);
    const direct = await site.post(customer, at('2027-01-12', '10:00', { workerId: worker.id, paymentMethod: 'cash' }));
    await site.finish(customer, worker);
    await site.post(customer);

    const seen = await between(customer, worker);
    expect(seen.map((dealing) => [dealing.request.id, dealing.offer?.id])).toEqual([
      [offered.id, offer.id],
      [booked.id, undefined],
      [direct.id, undefined],
    ]);
    expect(idsOf(await between(worker, customer))).toEqual([direct.id, booked.id, offered.id]);
    expect((await between(rival, customer)).map((dealing) => dealing.offer.price)).toEqual([111]);
    for (const [viewer, other] of [
      [rival, worker],
      [await site.customer(), worker],
      [customer, customer],
    ])
      expect(await between(viewer, other)).toEqual([]);

    await direct.move(worker, 'decline');
    await offered.accept((await between(customer, rival))[0].offer);
    expect(idsOf(await between(customer, worker))).toEqual([booked.id]);
    expect(idsOf(await between(worker, customer))).toEqual([booked.id]);
  });

  test('put finished work first for the customer, and last for the worker', async () => {
    const [finished, next] = [await site.book(customer, worker, at(TODAY, '13:00')), await site.book(customer, worker)];
    await finished.move(worker, 'finished');
    expect(idsOf(await between(customer, worker))).toEqual([finished.id, next.id]);
    expect(idsOf(await between(worker, customer))).toEqual([next.id, finished.id]);
  });

  test('keep an offer that needs renewing for its worker alone', async () => {
    const job = await site.post(customer);
    await job.offer(worker);
    await customer.call(`PATCH ${job.path}`, { description: 'والسيفون كمان' });
    expect(await between(customer, worker)).toEqual([]);
    expect(await between(worker, customer)).toMatchObject([
      { offer: null, request: { ownOffer: { status: 'setAside' } } },
    ]);
  });
});
