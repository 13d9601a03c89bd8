import { afterEach, beforeAll, describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { dispatching } from '../../testing/hiring/dispatch.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

let clerk;
beforeAll(async () => {
  clerk = await site.staff('support');
});

/** A request in Cairo, and a worker in Aswan whom it does not reach. */
async function stuck(more = {}) {
  const [customer, worker] = [await site.customer(), await site.worker({ city: 'Aswan', area: 'كوم أمبو' })];
  const request = await site.post(customer, more);
  return { customer, worker, request, desk: dispatching(clerk, request) };
}

const feedOf = async (worker, query = '?tab=offers') => (await worker.call(`GET /api/requests${query}`)).items;

describe('an assignment', () => {
  test("waits for the worker's yes, which books it at the request's price, in cash", async () => {
    const { customer, worker, request, desk } = await stuck();
    expect(await desk.assign(worker)).toMatchObject({ status: 'pending', warnings: ['outOfReach'] });
    expect(await request.view()).toMatchObject({ workerId: null, assignment: { workerId: worker.id, price: 300 } });
    expect(await worker.notices(request.link)).toEqual(['assignedToYou']);
    expect(await customer.notices(request.link)).toEqual(['workerAsked']);
    for (const query of ['?tab=offers', ''])
      expect(await feedOf(worker, query)).toMatchObject([{ id: request.id, phone: null, address: null }]);
    const assignedOnHome = async () => (await worker.call('GET /api/agenda/day')).assigned;
    expect(await assignedOnHome()).toMatchObject([{ id: request.id, phone: null, address: null }]);

    expect(await request.move(worker, 'confirm')).toMatchObject({
      status: 'waitingForExecution',
      price: 300,
      paymentMethod: 'cash',
      address: '9 شارع النصر',
      assignment: null,
    });
    expect(await customer.notices(request.link)).toEqual(['bookingConfirmed', 'workerAsked']);
    expect(await desk.stateOf(worker)).toBe('booked');
    expect(await assignedOnHome()).toEqual([]);
  });

  test('books at once when the worker agreed by phone, and the timeline and the audit log name the clerk', async () => {
    const { worker, request, desk } = await stuck({ paymentMethod: 'bankTransfer' });
    const booked = await desk.assign(worker, { workerAgreed: true });
    expect(booked).toMatchObject({ status: 'waitingForExecution', workerId: worker.id, paymentMethod: 'bankTransfer' });
    expect(await worker.notices(request.link)).toEqual(['assignmentBooked']);

    expect(booked.timeline.slice(1)).toMatchObject([
      { kind: 'agreedByPhone', clerkName: 'سارة' },
      { kind: 'booked', clerkName: 'سارة' },
    ]);
    const logged = site.db.selectFrom('auditLog').select('actorId').where('action', '=', 'request.assign');
    expect(await logged.where('subject', '=', String(request.id)).execute()).toEqual([{ actorId: clerk.id }]);
  });

  test("comes once in a matching worker's feed, and no other worker learns of it", async () => {
    const { request, desk } = await stuck();
    const [chosen, other] = [await site.worker(), await site.worker()];
    await desk.assign(chosen);
    expect((await feedOf(chosen)).filter(({ id }) => id === request.id)).toHaveLength(1);
    expect((await feedOf(chosen))[0].id).toBe(request.id);
    expect(await request.view(other)).toMatchObject({ assignment: null, timeline: [{ kind: 'posted' }] });
    expect(await request.refusal(other, 'confirm')).toBe('request.wrongState');
  });

  test('never overlaps a visit: when it is made, when it is accepted, or afterwards', async () => {
    const worker = await site.worker();
    const customer = await site.customer();
    const [first, second, third] = [await site.post(customer), await site.post(customer), await site.post(customer)];
    const offer = await third.offer(worker);
    await dispatching(clerk, first).assign(worker);
    await dispatching(clerk, second).assign(worker);
    await first.move(worker, 'confirm');

    expect(await second.refusal(worker, 'confirm')).toBe('assignment.workerBusy');
    expect(await second.view()).toMatchObject({ status: 'pending', assignment: { workerId: worker.id } });
    const accepting = await customer.send(`POST /api/offers/${offer.id}/accept`, { price: 300, paymentMethod: 'cash' });
    expect(accepting.code).toBe('offer.timeGone');

    const desk = dispatching(clerk, third);
    const refused = await clerk.send(`POST ${desk.path}/assign`, { workerId: worker.id });
    expect(refused).toMatchObject({ code: 'dispatch.workerBusy', data: { freeAt: site.timeIn(3, '12:00') } });
    const booked = await desk.assign(worker, { startsAt: refused.data.freeAt, workerAgreed: true });
    expect(booked.visits).toMatchObject([{ startsAt: site.timeIn(3, '12:00') }]);
  });

  test("warns outside the worker's hours", async () => {
    const worker = await site.bookableWorker();
    const assignAt = async (preferredTime) =>
      (await dispatching(clerk, await site.post(await site.customer(), { preferredTime })).assign(worker)).warnings;
    expect(await assignAt('16:00')).toEqual([]);
    expect(await assignAt('16:30')).toEqual(['outsideHours']);
  });

  test('is refused for a worker who cannot have it, and changes nothing', async () => {
    const { customer, request, desk } = await stuck();
    const [suspended, blocked] = [await site.worker(), await site.worker()];
    await site.suspend(suspended);
    const { chatId } = await customer.call('POST /api/Chat/start', { receiverId: blocked.id });
    await customer.call(`PUT /api/Chat/conversations/${chatId}/block`);

    for (const { id } of [
      suspended,
      await site.applicant(),
      await site.worker({ serviceName: 'Electrician' }),
      customer,
    ])
      expect(await desk.refusal('assign', { workerId: id })).toBe('input.invalid');
    expect(await desk.refusal('assign', { workerId: blocked.id })).toBe('dispatch.blocked');
    expect(await request.view()).toMatchObject({ assignment: null, timeline: [{ kind: 'posted' }] });
  });

  test('of a request with no street takes one from the clerk, or asks the customer to give it', async () => {
    const given = await stuck({ address: undefined });
    await given.desk.assign(given.worker, { address: '5 شارع 9' });
    expect((await given.request.move(given.worker, 'confirm')).address).toBe('5 شارع 9');

    const { customer, worker, request, desk } = await stuck({ address: undefined });
    await desk.assign(worker);
    expect(await request.move(worker, 'confirm')).toMatchObject({ address: null, phone: '+201012345678' });
    expect((await customer.notices(request.link))[0]).toBe('bookedWithoutAddress');
  });

  test("sets the other offers aside, and books a worker who asked for more at the request's price", async () => {
    const { request, desk } = await stuck();
    const [chosen, other] = [await site.worker(), await site.worker()];
    await request.offer(chosen, 400);
    await request.offer(other, 350);
    await desk.assign(chosen);
    expect((await request.move(chosen, 'confirm')).price).toBe(300);
    expect(await chosen.notices(request.link)).not.toContain('offerSetAside');
    expect(await other.notices(request.link)).toContain('offerSetAside');
  });

  test('of a request whose day has passed needs a new time', async () => {
    const [customer, gone, worker] = [await site.customer(), await site.worker(), await site.worker()];
    const request = await site.book(customer, gone);
    await site.pass(4 * DAY);
    await request.move(gone, 'give-up', { reason: 'ظرف' });

    const desk = dispatching(clerk, request);
    expect(await desk.refusal('assign', { workerId: worker.id })).toBe('request.datePassed');
    await desk.assign(worker, { startsAt: site.timeIn(1, '11:00') });
    expect(await request.view(worker)).toMatchObject({ needsNewDate: false, startsAt: site.timeIn(1, '11:00') });
    expect((await request.move(worker, 'confirm')).startsAt).toBe(site.timeIn(1, '11:00'));
  });
});

describe('an assignment that is not accepted', () => {
  test('comes back to the staff when it is declined, and can go to the same worker again', async () => {
    const { customer, worker, request, desk } = await stuck();
    await desk.assign(worker);
    await request.move(worker, 'decline');
    expect(await clerk.notices(desk.link)).toEqual(['assignmentDeclined']);
    expect((await customer.notices(request.link))[0]).toBe('assignmentFailed');
    expect(await desk.stateOf(worker)).toBe('declined');
    expect(await feedOf(worker)).toEqual([]);

    await desk.assign(worker);
    expect((await request.move(worker, 'confirm')).status).toBe('waitingForExecution');
  });

  test('comes back once after a silence, and ends when its time does', async () => {
    const { worker, request, desk } = await stuck();
    await desk.assign(worker);
    await site.pass(29 * MINUTE);
    expect(await clerk.notices(desk.link)).toEqual([]);
    await site.pass(2 * MINUTE);
    await site.pass(HOUR);
    expect(await clerk.notices(desk.link)).toEqual(['assignmentOverdue']);
    expect((await request.view(worker)).assignment.isOverdue).toBe(true);

    await site.pass(Date.parse((await request.view()).startsAt) - site.now());
    expect((await clerk.notices(desk.link))[0]).toBe('assignmentLapsed');
    expect(await request.view(worker)).toMatchObject({ relation: 'formerWorker', assignment: null });
  });

  test.each([
    ['staff withdraw it', ({ desk }) => desk.act('withdraw-assignment')],
    ['the price is edited', ({ customer, request }) => customer.call(`PATCH ${request.path}`, { price: 200 })],
    ['the request is cancelled', ({ customer, request }) => request.move(customer, 'cancel', { reason: 'اتحلّت' })],
    ['an offer is accepted', async ({ request }) => request.accept(await request.offer(await site.worker()))],
  ])('is over when %s, and the worker is told', async (_, end) => {
    const scene = await stuck();
    const { worker, request, desk } = scene;
    const { assignment } = await desk.assign(worker);
    await end(scene);
    expect((await worker.notices(request.link))[0]).toBe('assignmentOver');
    expect(await request.refusal(worker, 'confirm', { assignmentId: assignment.id })).toBe('assignment.over');
    expect((await worker.send(`POST ${request.path}/confirm`)).success).toBe(false);
  });

  test('ends when its worker is suspended', async () => {
    const { worker, request, desk } = await stuck();
    await desk.assign(worker);
    await site.suspend(worker);
    expect(await clerk.notices(desk.link)).toEqual(['assignmentLapsed']);
    expect((await request.view()).assignment).toBeNull();
  });
});

describe('a worker who is stopped for debt', () => {
  afterEach(() => site.asAdmin('PUT /api/admin/commission-terms', { debtLimit: null }));

  /** Owes 100, and is warned that the limit is 50. */
  async function debtorIn(name) {
    const district = await site.district(name);
    const worker = await site.worker();
    await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
    await site.finish(await site.customer(), worker, { price: 1000 });
    await worker.call('PUT /api/Account/reach', { districtId: district.id, radiusKm: 1 });
    await site.asAdmin('PUT /api/admin/commission-terms', { debtLimit: 50 });
    await site.settle();
    return { worker, place: { city: district.city, area: district.name, serviceDate: site.dayIn(6) } };
  }

  test('is excluded for that alone, and can be neither assigned nor widened to until paying', async () => {
    const { worker, place } = await debtorIn('Safaga');
    await site.pass(3 * DAY + MINUTE);
    const request = await site.post(await site.customer(), place);
    const desk = dispatching(clerk, request);

    const { reason, suggested } = await desk.read();
    expect(reason).toMatchObject({ kind: 'nobodyMatched', nearest: { exclusion: 'stoppedForDebt' } });
    expect(suggested?.workerId).not.toBe(worker.id);
    expect((await desk.matching())[0]).toMatchObject({
      workerId: worker.id,
      state: 'excluded',
      conditions: ['stoppedForDebt'],
    });
    for (const workerAgreed of [false, true])
      expect(await desk.refusal('assign', { workerId: worker.id, workerAgreed })).toBe('worker.takesNoJobs');
    expect(await desk.refusal('widen', { workerIds: [worker.id] })).toBe('dispatch.nobodyElse');
    expect(await request.view()).toMatchObject({ assignment: null, timeline: [{ kind: 'posted' }] });

    await site.asAdmin(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 100, method: 'cash' });
    expect((await desk.assign(worker)).warnings).toEqual([]);
  });

  test('loses a waiting assignment and takes over no job, but a booked visit can still be moved', async () => {
    const { worker, place } = await debtorIn('Qena');
    const [customer, serviceDate] = [await site.customer(), place.serviceDate];
    const own = dispatching(clerk, await site.post(customer, place));
    await own.assign(worker, { workerAgreed: true });
    const waiting = dispatching(clerk, await site.post(customer, { ...place, preferredTime: '14:00' }));
    await waiting.assign(worker);
    const others = await site.book(customer, await site.worker(), { serviceDate, preferredTime: '17:00' });
    await site.pass(3 * DAY + MINUTE);

    expect((await clerk.notices(waiting.link))[0]).toBe('assignmentLapsed');
    expect(await dispatching(clerk, others).refusal('reassign', { workerId: worker.id })).toBe('worker.takesNoJobs');
    const startsAt = site.timeIn(4, '10:00');
    expect(await own.act('move', { startsAt, workerAgreed: true })).toMatchObject({ startsAt });
  });

  test('hears why a yes is refused in the moment before the assignment ends', async () => {
    const { worker, request, desk } = await stuck();
    await desk.assign(worker);
    await site.db.updateTable('workers').set({ isStoppedForDebt: true }).where('userId', '=', worker.id).execute();
    expect(await request.refusal(worker, 'confirm')).toBe('worker.stoppedForDebt');
  });
});

describe('a second clerk', () => {
  test('is told who has it, and can replace an assignment only after seeing it', async () => {
    const { worker, request, desk } = await stuck();
    const [second, other] = [await site.staff('support'), await site.worker()];
    const assigning = (more) => second.send(`POST ${desk.path}/assign`, { workerId: other.id, ...more });
    const { version } = await desk.read();
    await desk.assign(worker);

    expect((await assigning()).code).toBe('dispatch.assigned');
    const stale = await assigning({ version });
    expect(stale.code).toBe('dispatch.otherClerk');
    expect(stale.message).toContain('سارة');

    expect((await assigning({ version: (await desk.read()).version })).success).toBe(true);
    expect((await worker.notices(request.link))[0]).toBe('assignmentOver');
    await request.move(other, 'confirm');
    expect((await assigning()).code).toBe('dispatch.booked');
  });

  test('cannot assign at a price that the customer has changed since', async () => {
    const { customer, worker, request, desk } = await stuck();
    const { version } = await desk.read();
    await customer.call(`PATCH ${request.path}`, { price: 200 });
    expect(await desk.refusal('assign', { workerId: worker.id, workerAgreed: true, version })).toBe('dispatch.changed');
  });
});

describe('an urgent call', () => {
  async function untaken(name) {
    const district = await site.district(name);
    const [customer, called, worker] = [
      await site.customer(),
      await site.availableWorker(district),
      await site.worker(),
    ];
    const request = await site.callUrgently(customer, district);
    return { customer, called, worker, request, desk: dispatching(clerk, request) };
  }

  test('is booked from the yes on, with the worker on the way', async () => {
    const { customer, called, worker, request, desk } = await untaken('Hurghada');
    await site.pass(28 * MINUTE);
    expect(await clerk.notices(desk.link)).toEqual(['urgentNeedsOperator']);
    await desk.assign(worker);
    // The call would have ended by now.
    await site.pass(4 * MINUTE);

    const booked = await request.move(worker, 'confirm', { etaMinutes: 25 });
    expect(Date.parse(booked.startsAt) - site.now()).toBeCloseTo(25 * MINUTE, -4);
    expect(booked.progress).toBe('onTheWay');
    expect((await customer.notices(request.link))[0]).toBe('urgentAccepted');
    expect((await called.notices(request.link))[0]).toBe('urgentTaken');
  });

  test("that has ended is revived only with its customer's word, and only for some hours", async () => {
    const { worker, request, desk } = await untaken('Luxor');
    const late = await untaken('Minya');
    await site.pass(31 * MINUTE);
    expect(await desk.refusal('assign', { workerId: worker.id })).toBe('dispatch.callEnded');
    await desk.assign(worker, { customerAgreed: true });
    expect((await request.move(worker, 'confirm')).status).toBe('waitingForExecution');

    await site.pass(6 * HOUR);
    expect(await late.desk.refusal('assign', { workerId: late.worker.id, customerAgreed: true })).toBe(
      'request.wrongState',
    );
  });
});
