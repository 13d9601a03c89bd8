import { beforeAll, describe, expect, test } from 'vitest';
import { dispatching } from '../../testing/hiring/dispatch.ts';
import { makeCoupon } from '../../testing/merchant/coupons.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

let clerk;
beforeAll(async () => {
  clerk = await site.staff('support');
});

/** A job that was booked at 380, on a request whose budget was 300. */
async function booked({ offered = {}, accepted = {} } = {}) {
  const [customer, first, next] = [await site.customer(), await site.worker(), await site.worker()];
  const request = await site.post(customer);
  await request.accept(await request.offer(first, 380, { warrantyDays: 30, ...offered }), accepted);
  return { customer, first, next, request, desk: dispatching(clerk, request) };
}

describe('reassigning', () => {
  test('leaves the job with its worker until the other agrees, and keeps its agreed terms', async () => {
    const { customer, first, next, request, desk } = await booked({ accepted: { paymentMethod: 'bankTransfer' } });
    await desk.act('reassign', { workerId: next.id });
    expect(await request.view(first)).toMatchObject({ relation: 'bookedWorker', assignment: null });
    expect(await request.view(next)).toMatchObject({ status: 'pending', price: 380, phone: null, bill: null });
    expect((await next.call('GET /api/requests?tab=offers')).items[0].id).toBe(request.id);

    await request.move(next, 'confirm', { price: 380 });
    expect(await request.view()).toMatchObject({
      status: 'waitingForExecution',
      workerId: next.id,
      price: 380,
      paymentMethod: 'bankTransfer',
      bill: { warrantyDays: 30 },
    });
    expect((await customer.notices(request.link)).slice(0, 2)).toEqual(['workerTookOver', 'takeOverAsked']);
    expect((await first.notices(request.link))[0]).toBe('jobReassigned');
    expect(await request.view(first)).toMatchObject({ relation: 'formerWorker', phone: null });
    expect(await desk.stateOf(first)).toBe('replaced');
  });

  test('changes nothing when the other declines, or the booked worker arrives first', async () => {
    const { customer, first, next, request, desk } = await booked();
    await desk.act('reassign', { workerId: next.id });
    await request.move(next, 'decline');
    expect((await customer.notices(request.link))[0]).toBe('takeOverFailed');

    await desk.act('reassign', { workerId: next.id });
    await request.move(first, 'arrived');
    expect((await next.notices(request.link))[0]).toBe('assignmentOver');
    expect(await desk.refusal('reassign', { workerId: next.id })).toBe('request.wrongState');
    expect((await request.view()).workerId).toBe(first.id);
  });

  test('still stands when the booked worker gives up meanwhile', async () => {
    const { first, next, request, desk } = await booked();
    await desk.act('reassign', { workerId: next.id });
    await request.move(first, 'give-up', { reason: 'ظرف' });
    expect(await request.move(next, 'confirm')).toMatchObject({ relation: 'bookedWorker', price: 380 });
  });

  test('books the time and the price that were asked, when the yes comes by phone', async () => {
    const { first, next, request, desk } = await booked();
    const startsAt = site.timeIn(4, '12:00');
    await desk.act('reassign', { workerId: next.id, startsAt });
    await request.move(first, 'give-up', { reason: 'ظرف' });
    expect(await desk.assign(next, { workerAgreed: true })).toMatchObject({ workerId: next.id, price: 380, startsAt });
  });

  test('passes the materials on unheld, and leaves the deposit and the extras with the earlier worker', async () => {
    const product = await site.product();
    const { customer, first, next, request, desk } = await booked({
      offered: { materials: [{ productId: product.id, quantity: 2 }] },
      accepted: { materialProductIds: [product.id] },
    });
    await request.move(customer, 'payments', { amount: 100 });
    const { bill } = await request.move(first, 'extras', { reason: 'محبس', amount: 50 });
    await customer.call(`POST /api/extras/${bill.extras[0].id}/approve`);
    expect(await desk.read()).toMatchObject({ hasMoneyOnJob: true, terms: { price: 380 } });

    await desk.act('reassign', { workerId: next.id, workerAgreed: true });
    const taken = await request.view();
    expect(taken).toMatchObject({ price: 380, bill: { payments: [], orders: [{ isCarriedOver: true }] } });
    expect(taken.leftovers.payments).toHaveLength(1);
    expect((await customer.call(`GET /api/orders/${taken.orderId}`)).hold).toBeNull();
    expect(await first.notices(request.link)).toContain('moneyLeft');
  });

  test('a menu job that lost its worker keeps its length and its coupon', async () => {
    const [customer, first, next] = [await site.customer(), await site.bookableWorker(), await site.worker()];
    const { code } = await makeCoupon(site, { purpose: 'menuJobs', percent: 20 });
    const request = await site.bookFromMenu(customer, await site.menuItem(), { couponCode: code });
    await request.move(first, 'give-up', { reason: 'ظرف' });

    const desk = dispatching(clerk, request);
    expect(await clerk.notices(desk.link)).toEqual(['menuJobStranded']);
    expect(await desk.refusal('widen')).toBe('request.wrongState');
    expect((await desk.assign(next)).warnings).toEqual(['noMenuJobs']);
    expect(await request.move(next, 'confirm', { price: 200 })).toMatchObject({
      price: 200,
      couponDiscount: 50,
      visits: [{ startsAt: site.timeIn(3, '10:00'), endsAt: site.timeIn(3, '11:00') }],
    });
  });
});

describe('moving a visit', () => {
  test('asks the worker, unless the worker agreed by phone', async () => {
    const { customer, first, request, desk } = await booked();
    const asked = await desk.act('move', { startsAt: site.timeIn(4, '12:00') });
    expect(asked).toMatchObject({ startsAt: site.timeIn(3, '10:00'), dateProposal: { by: 'owner' } });
    expect((await request.move(first, 'answer-date', { agree: true })).startsAt).toBe(site.timeIn(4, '12:00'));

    const moved = await desk.act('move', { startsAt: site.timeIn(5, '09:00'), workerAgreed: true });
    expect(moved.visits).toMatchObject([{ startsAt: site.timeIn(5, '09:00') }]);
    expect(moved.timeline.at(-1)).toMatchObject({ kind: 'dateMoved', clerkName: expect.any(String) });
    for (const party of [customer, first]) expect((await party.notices(request.link))[0]).toBe('dateMoved');
  });

  test("overlaps no other visit, and warns outside the worker's hours", async () => {
    const { customer, first, desk } = await booked();
    await first.call('PUT /api/Account/hours', {
      week: [0, 1, 2, 3, 4, 5, 6].map((day) => ({ day, from: '09:00', to: '18:00' })),
    });
    await site.book(customer, first, { preferredTime: '14:00' });

    const moving = (time) => ({ startsAt: site.timeIn(3, time), workerAgreed: true });
    expect(await desk.refusal('move', moving('13:00'))).toBe('dispatch.workerBusy');
    expect(await desk.refusal('move', { startsAt: site.timeIn(-1, '10:00') })).toBe('input.invalid');
    expect((await desk.act('move', moving('11:00'))).warnings).toEqual([]);
    expect((await desk.act('move', moving('20:00'))).warnings).toEqual(['outsideHours']);
  });
});
