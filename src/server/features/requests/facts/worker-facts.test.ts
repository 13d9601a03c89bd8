import { describe, expect, test } from 'vitest';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { dispatching } from '../../../testing/hiring/dispatch.ts';
import { workersForEachTest } from '../../../testing/hiring/menu-jobs.ts';
import { bookedVisit } from '../../../testing/hiring/visits.ts';
import { openPage } from '../../../testing/served-pages.ts';
import { siteForFile } from '../../../testing/site.ts';
import { noFacts, readWorkerFacts } from './worker-facts.ts';

const site = siteForFile();
const bookableWorker = workersForEachTest(site);

const factsOf = async ({ id }) => (await site.guest.call(`GET /api/workers/${id}/facts`)).facts;
const share = (count, total) => ({ count, total });
const pair = async () => [await site.customer(), await site.worker()];

async function addExtra(job, customer, worker, answer = 'approve') {
  const { bill } = await job.move(worker, 'extras', { reason: 'شغل زيادة', amount: 50 });
  await customer.call(`POST /api/extras/${bill.extras.at(-1).id}/${answer}`, {});
}

async function inspection() {
  await site.asAdmin('PUT /api/admin/settings', { inspectionFees: [{ serviceId: 1, fee: 100 }] });
  return { isInspection: true, price: 100 };
}

describe('arrived on time', () => {
  const [onTime, late, unknown] = [share(1, 1), share(0, 1), null];

  /** Plays steps, each so many minutes after the appointment, and then completes the job if it is still open. */
  async function verdictOn(steps) {
    const { job, customer, worker, doorCode, startsAt } = await bookedVisit(site);
    const tomorrow = () => ({ serviceDate: site.dayIn(1), preferredTime: '10:00' });
    const actions = {
      code: () => job.move(worker, 'arrived', { doorCode }),
      tap: () => job.move(worker, 'arrived'),
      finish: () => job.move(worker, 'finished'),
      deny: () => job.move(customer, 'not-finished'),
      promise: () => job.move(worker, 'running-late', { arrivesAt: new Date(startsAt + 60 * MINUTE).toISOString() }),
      nobodyHome: () => job.move(worker, 'nobody-home'),
      late: () => job.move(customer, 'worker-late'),
      absent: () => job.move(customer, 'worker-absent'),
      cancel: () => job.move(customer, 'cancel', { reason: 'ما جاش' }),
      giveUp: () => job.move(worker, 'give-up', { reason: 'ظرف' }),
      async move() {
        await job.move(worker, 'propose-date', tomorrow());
        await job.move(customer, 'answer-date', { agree: true });
      },
      async unfounded() {
        const { items } = await site.asAdmin('GET /api/admin/visit-alerts?pageSize=100');
        const { id } = items.find(({ requestId }) => requestId === job.id);
        await site.asAdmin(`POST /api/admin/visit-alerts/${id}/close`, { outcome: 'unfounded' });
      },
    };
    for (const [name, minutes] of steps.split(', ').map((step) => step.split(' '))) {
      site.setClock(startsAt + Number(minutes) * MINUTE);
      await actions[name]();
    }
    if ((await job.view()).status === 'waitingForExecution') await job.move(customer, 'complete');
    return (await factsOf(worker)).arrivedOnTime;
  }

  test.each([
    ['the code, early', 'code -20', onTime],
    ['the code, at the last minute', 'code 15', onTime],
    ['the code, a minute later', 'code 16', late],
    ['no step at all', 'finish 60', unknown],
    ['no code, in time', 'tap 0', unknown],
    ['no code, late', 'tap 40, finish 90', late],
    ['no code, and tapped only at the end of the work', 'tap 80, finish 81', unknown],
    ['a promise of a later time, which is kept', 'promise -30, code 55', late],
    ['a report of lateness', 'late 20', late],
    ['a report of lateness, and the code just after', 'late 10, code 12', onTime],
    ['a report of lateness, and an arrival just after', 'late 10, tap 12', unknown],
    ['an unfounded report of lateness', 'late 20, unfounded 21', unknown],
    ['an absence, and a cancelled job', 'absent 40, cancel 41', late],
    ['an absence, and a job given up', 'absent 40, giveUp 41', late],
    ['an absence that denies an arrival', 'tap 0, absent 40', late],
    ['an absence, and then the code', 'tap 0, absent 40, code 45', late],
    ['an unfounded absence', 'absent 40, unfounded 41', unknown],
    ['an absence, and the next day on time', 'absent 40, move 41, code 1440', late],
    ['a job given up the day before', 'giveUp -1440', unknown],
    ['a time that both agreed to move', 'move -60, code 1440', onTime],
    ['on time, and late for the rest of the work', 'code 0, move 60, code 1500', onTime],
    ['on time, for work that was not finished', 'code 0, finish 30, deny 31', onTime],
    ['a customer who kept the worker waiting', 'nobodyHome 5, code 40', unknown],
    ['an unfounded "nobody home"', 'nobodyHome 5, unfounded 6, code 40', late],
    ['"nobody home" from a worker who was already late', 'nobodyHome 30, code 40', late],
  ])('%s', async (_story, steps, verdict) => {
    expect(await verdictOn(steps)).toEqual(verdict);
  });

  test('a job counts once it has ended, and for each worker of its request apart', async () => {
    const { job, customer, worker, startsAt } = await bookedVisit(site);
    site.setClock(startsAt - 60 * MINUTE);
    await job.move(worker, 'arrived', { doorCode: (await job.view()).doorCode });
    expect((await factsOf(worker)).arrivedOnTime).toBeNull();
    await job.move(worker, 'give-up', { reason: 'ظرف' });
    const next = await site.worker();
    await job.accept(await job.offer(next));
    site.setClock(startsAt + 30 * MINUTE);
    await job.move(next, 'arrived', { doorCode: (await job.view()).doorCode });
    await job.move(customer, 'complete');
    expect([(await factsOf(worker)).arrivedOnTime, (await factsOf(next)).arrivedOnTime]).toEqual([onTime, late]);
  });
});

test('kept to the price: only an approved extra counts against, and an inspection is left out', async () => {
  const [customer, worker] = await pair();
  for (const [more, answer] of [
    [{}],
    [{}, 'decline'],
    [{}, 'approve'],
    [await inspection()],
    [await inspection(), 'approve'],
  ]) {
    const job = await site.book(customer, worker, more);
    if (answer) await addExtra(job, customer, worker, answer);
    await job.move(customer, 'complete');
  }
  await site.book(customer, worker);
  expect((await factsOf(worker)).keptToPrice).toEqual(share(2, 3));
});

test('an urgent call counts by its promised time, has no price to keep, and is no choice of a worker', async () => {
  const district = await site.district('Hurghada');
  const [customer, worker] = [await site.customer(), await site.availableWorker(district)];
  for (let count = 0; count < 2; count++) {
    const call = await site.callUrgently(customer, district);
    await call.move(worker, 'confirm', { etaMinutes: 40 });
    site.setClock(after(site.now(), 25 * MINUTE));
    await call.move(worker, 'arrived', { doorCode: (await call.view()).doorCode });
    await addExtra(call, customer, worker);
    // Finishing before the promised time moves the visit back to when the call was taken.
    await call.move(worker, 'finished');
    await call.move(customer, 'complete');
  }
  expect(await factsOf(worker)).toEqual({ ...noFacts, arrivedOnTime: share(2, 2) });
});

describe('hired again', () => {
  const hiredAgain = async (worker) => (await factsOf(worker)).hiredAgain;

  test('counts each customer once, from the booking, and not one that is cancelled', async () => {
    const [loyal, worker] = await pair();
    const other = await site.customer();
    for (const customer of [loyal, other]) await site.finish(customer, worker);
    expect(await hiredAgain(worker)).toBeNull();

    for (let count = 0; count < 2; count++) await site.finish(loyal, worker);
    const booked = await site.book(other, worker);
    expect(await hiredAgain(worker)).toEqual(share(2, 2));
    await booked.move(other, 'cancel', { reason: 'اتحلّت' });
    expect(await hiredAgain(worker)).toEqual(share(1, 2));
  });

  test('two jobs that were booked together are one hiring', async () => {
    const [customer, worker] = await pair();
    const jobs = [await site.book(customer, worker), await site.book(customer, worker)];
    site.setClock(after(site.now(), MINUTE));
    for (const job of jobs) await job.move(customer, 'complete');
    expect(await hiredAgain(worker)).toBeNull();
  });

  test('the work that follows an inspection is the first hiring', async () => {
    const [customer, worker] = await pair();
    await site.finish(customer, worker, await inspection());
    await site.finish(customer, worker);
    expect(await hiredAgain(worker)).toBeNull();
  });

  test("a request that was open before the inspection, as a project's is, is no return even after a repair", async () => {
    const [customer, worker] = await pair();
    const main = await site.post(customer);
    const looked = await site.book(customer, worker, await inspection());
    await addExtra(looked, customer, worker);
    await looked.move(customer, 'complete');
    await main.accept(await main.offer(worker));
    expect(await hiredAgain(worker)).toBeNull();
  });

  test('a worker whom the site or its staff picked was not chosen again', async () => {
    const [customer, worker, item] = [await site.customer(), await bookableWorker(), await site.menuItem()];
    await site.finish(customer, worker);
    expect((await site.bookFromMenu(customer, item)).booked.workerId).toBe(worker.id);
    const assigned = await site.post(customer, { serviceDate: site.dayIn(5) });
    await dispatching(await site.admin(), assigned).assign(worker);
    await assigned.move(worker, 'confirm');
    expect(await hiredAgain(worker)).toBeNull();

    await site.bookFromMenu(customer, item, { workerId: worker.id, startsAt: site.timeIn(4, '10:00') });
    expect(await hiredAgain(worker)).toEqual(share(1, 1));
  });
});

test('many workers are read at once, tags change no fact, and the served profile has the counts', async () => {
  const [customer, worker] = await pair();
  const fresh = await site.worker();
  await (await site.finish(customer, worker)).move(customer, 'rating', { rating: 5, tags: ['onTime'] });

  expect(Object.fromEntries(await readWorkerFacts(site.context(), [worker.id, fresh.id]))).toEqual({
    [worker.id]: { ...noFacts, keptToPrice: share(1, 1) },
    [fresh.id]: noFacts,
  });
  const { text } = await openPage(site, `/workers/${worker.id}`);
  expect(text).toMatch(/خلّص بنفس السعر\s+1 من 1/);
  expect(text).not.toContain('وصل في الميعاد');
});
