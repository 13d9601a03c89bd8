import { afterEach, beforeAll, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { newReceipt } from '../../../testing/hiring/commission.ts';
import { form } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();

const setTerms = async (terms) => {
  await site.asAdmin('PUT /api/admin/commission-terms', terms);
  await site.settle();
};
const passTo = (days, time) => site.pass(new Date(site.timeIn(days, time)) - site.now());

beforeAll(() => site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 }));
afterEach(() => setTerms({ daysToPay: 7, debtLimit: null }));

/** A worker who owes 100. */
async function debtor(more = {}) {
  const [worker, customer] = [await site.bookableWorker(more), await site.customer()];
  await site.finish(customer, worker, { price: 1000 });
  return {
    worker,
    customer,
    statement: () => worker.call('GET /api/Account/statement'),
    notices: () => worker.notices('/statement'),
    pay: (amount) => site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount, method: 'cash' }),
    sendReceipt: async (amount?) => {
      const sent = await worker.call(
        'POST /api/Account/statement/receipts',
        form({ file: await newReceipt(), amount }),
      );
      return sent.receipts.at(-1).id;
    },
  };
}

test('the oldest unpaid job sets the last day', async () => {
  const { worker, customer, statement, pay } = await debtor();
  const first = site.dayIn(7);
  await site.pass(2 * DAY);
  await site.finish(customer, worker, { price: 500 });
  const dueAfterPaying = async (amount) => (await pay(amount)).dueOn;
  expect([(await statement()).dueOn, await dueAfterPaying(99.99), await dueAfterPaying(0.01)]).toEqual([
    first,
    first,
    site.dayIn(7),
  ]);

  await setTerms({ daysToPay: 1 });
  const overdue = async () => (await site.asAdmin('GET /api/admin/statements?show=overdue')).items.length;
  await passTo(1, '23:59');
  expect(await overdue()).toBe(0);
  await site.pass(MINUTE);
  expect([await overdue(), await dueAfterPaying(50)]).toEqual([1, null]);
});

test('a worker is reminded the day before, the day after and weekly, five times at most', async () => {
  const { notices } = await debtor();
  await passTo(6, '09:00');
  expect(await notices()).toEqual([]);
  await site.pass(2 * HOUR);
  await site.pass(DAY);
  expect(await notices()).toEqual(['commissionDue']);
  await site.pass(DAY);
  expect(await notices()).toEqual(['commissionOverdue', 'commissionDue']);
  for (let week = 0; week < 5; week += 1) await site.pass(7 * DAY);
  expect(await notices()).toEqual([...Array(4).fill('commissionOverdue'), 'commissionDue']);
});

test('a worker who has paid, or whose receipt waits, is not reminded', async () => {
  const [paid, waiting] = [await debtor(), await debtor()];
  await paid.pay(100);
  await waiting.sendReceipt();
  await site.pass(10 * DAY);
  expect([await paid.notices(), await waiting.notices()]).toEqual([['settlementRecorded'], []]);
});

test('with no limit nobody is stopped, and a debt at the limit is within it', async () => {
  const { statement } = await debtor();
  await site.pass(4 * DAY);
  expect(await statement()).toMatchObject({ debtLimit: null, stopsAt: null, isStopped: false });
  await setTerms({ debtLimit: 100 });
  expect(await statement()).toMatchObject({ debtLimit: 100, stopsAt: null });
});

test('past the limit a worker is warned, and then gets no new job in any way, while booked ones go on', async () => {
  const district = await site.district('Hurghada');
  const place = { city: district.city, area: district.name, serviceDate: site.dayIn(6) };
  await setTerms({ debtLimit: 150 });
  const { worker, customer, statement, notices, pay } = await debtor();
  await site.finish(customer, worker, { price: 1000 });
  await worker.call('PUT /api/Account/reach', { districtId: district.id, radiusKm: 10 });
  await site.pass(MINUTE);
  expect(await notices()).toEqual(['debtOverLimit']);

  const item = await site.menuItem();
  const fromMenu = { districtId: district.id, workerId: worker.id, startsAt: site.timeIn(5, '10:00') };
  const booked = await site.bookFromMenu(customer, item, fromMenu);
  const offered = await site.post(customer, place);
  const offer = await offered.offer(worker);
  const directForm = { ...place, workerId: worker.id, paymentMethod: 'cash' };
  const direct = await site.post(customer, directForm);
  const open = await site.post(customer, place);
  await worker.call('POST /api/promotions', form(site.promotionForm()));
  await site.pass(3 * DAY - MINUTE);
  expect((await statement()).isStopped).toBe(false);
  await site.pass(MINUTE);
  expect((await notices())[0]).toBe('debtStopped');
  await worker.call('PUT /api/Account/available', { isAvailableNow: true });

  const isListed = async (query) =>
    (await site.guest.call(`GET /api/workers?pageSize=100&${query}`)).items.some(({ id }) => id === worker.id);
  const ways = async () => ({
    seesRequest: (await worker.send(`GET ${open.path}`)).statusCode === 200,
    isListed: await isListed(''),
    isListedNearby: await isListed(`districtId=${district.id}`),
    takesJobs: (await site.guest.call(`GET /api/workers/${worker.id}`)).takesJobs,
    hasSlots: (await site.slots(item, district)).length > 0,
    isPromoted: (await site.guest.call(`GET /api/promotions?workerId=${worker.id}`)).items.length > 0,
    isCalled: (await (await site.customer()).send('POST /api/requests/urgent', site.callForm(district))).success,
    canBeAsked: (await customer.send('POST /api/requests', site.requestForm(directForm))).statusCode === 200,
  });
  expect(Object.entries(await ways()).filter(([, holds]) => holds)).toEqual([]);
  await expect(offered.accept(offer)).rejects.toThrow('offer.notOpen');
  expect((await customer.notices(offered.link))[0]).toBe('offerWithdrawn');
  expect((await customer.notices(direct.link))[0]).toBe('directDeclined');

  await booked.move(customer, 'move', { startsAt: site.timeIn(3, '14:00') });
  expect(await booked.view(worker)).toMatchObject({ status: 'waitingForExecution' });

  await pay(50);
  expect([(await statement()).stopsAt, (await notices()).slice(0, 2).toSorted()]).toEqual([
    null,
    ['debtStopLifted', 'settlementRecorded'],
  ]);
  expect(Object.entries(await ways()).filter(([, holds]) => !holds)).toEqual([]);
});

test('an offer that has not yet been withdrawn books nothing, and the customer is not told why', async () => {
  const { worker, customer } = await debtor();
  const request = await site.post(customer);
  const offer = await request.offer(worker);
  await site.db.updateTable('workers').set({ isStoppedForDebt: true }).where('userId', '=', worker.id).execute();
  await expect(request.accept(offer)).rejects.toThrow('worker.takesNoJobs');
  await expect(request.offer(worker, 250)).rejects.toThrow('worker.stoppedForDebt');
});

test('a waiting receipt puts the stop off, but not once one has been refused, and never lifts it', async () => {
  const { statement, sendReceipt } = await debtor();
  await setTerms({ debtLimit: 50 });
  const id = await sendReceipt(50);
  await site.pass(4 * DAY);
  expect((await statement()).isStopped).toBe(false);

  await sendReceipt(50);
  await site.asAdmin(`POST /api/admin/commission-receipts/${id}/refuse`, { reason: 'ما وصلش' });
  expect((await statement()).isStopped).toBe(true);
  await sendReceipt();
  expect((await statement()).isStopped).toBe(true);

  await setTerms({ debtLimit: '' });
  expect(await statement()).toMatchObject({ debtLimit: null, stopsAt: null, isStopped: false });
});

test('the statement says whether waiting receipts will put the stop off', async () => {
  const { statement, sendReceipt } = await debtor();
  await setTerms({ debtLimit: 50 });
  await sendReceipt(49.99);
  expect((await statement()).isStopPutOff).toBe(false);
  const id = await sendReceipt(0.01);
  expect((await statement()).isStopPutOff).toBe(true);

  await site.asAdmin(`POST /api/admin/commission-receipts/${id}/refuse`, { reason: 'مش واضح' });
  await sendReceipt();
  expect(await statement()).toMatchObject({ awaited: 100, isStopPutOff: false, isStopped: false });
  await site.pass(3 * DAY);
  expect((await statement()).isStopped).toBe(true);
});

test('a payment that is voided brings a fresh warning', async () => {
  const { worker, statement, pay } = await debtor();
  await setTerms({ debtLimit: 50 });
  await site.pass(3 * DAY);
  await pay(100);
  const [{ settlement }] = (await worker.call('GET /api/Account/statement/lines')).items;
  await site.asAdmin(`POST /api/admin/settlements/${settlement.id}/void`, { reason: 'خطأ' });
  const stopsAt = new Date(site.now().getTime() + 3 * DAY).toISOString();
  expect(await statement()).toMatchObject({ stopsAt, isStopped: false });
});
