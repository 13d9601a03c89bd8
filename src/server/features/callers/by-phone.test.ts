import { beforeAll, describe, expect, test } from 'vitest';
import { dispatching } from '../../testing/hiring/dispatch.ts';
import { workersForEachTest } from '../../testing/hiring/menu-jobs.ts';
import { callOf, newCaller } from '../../testing/phones/callers.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });
const newWorker = workersForEachTest(site);
let clerk, clerkName;

beforeAll(async () => {
  clerk = await site.staff('support');
  clerkName = (await clerk.call('GET /api/Account/profile')).name;
});

const byClerk = ({ timeline }) => timeline.filter((event) => event.clerkName === clerkName).map(({ kind }) => kind);
const auditOf = async ({ id }) => (await site.asAdmin(`GET /api/admin/audit?userId=${id}`)).items.toReversed();
const accept = (caller, offer, more = {}) =>
  caller.send(`offers/${offer.id}/accept`, { price: offer.price, paymentMethod: 'cash', ...more });

async function bookedJob() {
  const [caller, worker] = [await newCaller(site, clerk), await site.worker()];
  const request = await caller.post({ price: 300 });
  await accept(caller, await request.offer(worker, 300));
  return { caller, worker, request };
}

describe('a caller, who may never open the site,', () => {
  const change = async (request, action, body) =>
    dispatching(clerk, request).act(action, { ...body, workerAgreed: true });

  test('is told that a worker has been asked', async () => {
    const caller = await newCaller(site, clerk);
    const request = await caller.post();
    await dispatching(clerk, request).assign(await site.worker());
    expect(await caller.messages()).toContainEqual(expect.stringContaining('طلبنا من صنايعي ياخد طلبك'));
  });

  test('is sent the new time of a visit that staff move', async () => {
    const { caller, request } = await bookedJob();
    await site.settle();
    await change(request, 'move', { startsAt: site.timeIn(5, '09:00') });
    expect(await caller.messages()).toContainEqual(expect.stringMatching(/الميعاد بقى .*9:00/));
  });

  test('is told that another worker means another door code', async () => {
    const { caller, request } = await bookedJob();
    await change(request, 'reassign', { workerId: (await site.worker()).id });
    expect(await caller.messages()).toContainEqual(expect.stringContaining('الصنايعي وكود الباب اتغيّروا'));
  });
});

describe('booking', () => {
  test('from the menu names the clerk, and sends the door code to the number alone', async () => {
    await newWorker();
    const caller = await newCaller(site, clerk);
    const form = await site.bookingForm(await site.menuItem(), { addressParts: { street: '9 شارع النصر' } });
    const booked = await caller.call('bookings', form);
    expect(booked).toMatchObject({ status: 'waitingForExecution', phone: caller.phone, doorCode: null });
    expect(byClerk(booked)).toEqual(['booked']);
    expect(await auditOf(caller)).toMatchObject([
      { action: 'caller.open', actor: { id: clerk.id } },
      { action: 'caller.book', actor: { id: clerk.id }, details: { id: booked.id } },
    ]);

    const customer = await site.logInByPhone(caller.phone);
    const { doorCode } = await site.requestOf(customer, booked.id).view();
    expect(await caller.messages()).toEqual([expect.stringContaining(`كود الباب: ${doorCode}.`)]);
    expect(await caller.view()).toMatchObject({
      lastMessage: { state: 'sent' },
      addresses: { saved: [{ street: '9 شارع النصر' }] },
      requests: [{ id: booked.id, relation: 'admin' }],
    });

    expect((await caller.call(`requests/${booked.id}/door-code`)).doorCode).toBeNull();
    expect((await caller.messages())[1]).toContain(doorCode);
  });

  test("keeps the customer's limits and totals, and a refusal tells nobody", async () => {
    await newWorker();
    const [caller, item] = [await newCaller(site, clerk), await site.menuItem({ nameAr: 'خلاط' })];
    const book = async (day, more = {}) =>
      (await caller.send('bookings', await site.bookingForm(item, { startsAt: site.timeIn(day, '10:00'), ...more })))
        .code;
    expect(await book(2, { expectedTotal: 1 })).toBe('booking.priceChanged');
    expect(await caller.messages()).toEqual([]);
    const codes = [];
    for (const day of [2, 3, 4, 5]) codes.push(await book(day));
    expect(codes).toContain('booking.tooMany');
  });

  test('a repeat under one key makes one request and one message, in the language of the account', async () => {
    const caller = await newCaller(site, clerk, { lang: 'en' });
    const form = site.requestForm({ description: 'http://evil.example' });
    const post = () => caller.send('requests', form, { 'idempotency-key': 'one' });
    expect((await post()).data.id).toBe((await post()).data.id);
    const [message, ...others] = await caller.messages();
    expect(others).toEqual([]);
    expect(message).toContain('We took your request by phone');
    expect(message).not.toContain('evil');
  });

  test('an urgent call rings the workers, and its message does not wait for the morning', async () => {
    const district = await site.district('Hurghada');
    const [worker, caller] = [await site.availableWorker(district), await newCaller(site, clerk)];
    const hour = Number(
      site.now().toLocaleString('en', { timeZone: 'Africa/Cairo', hour: 'numeric', hourCycle: 'h23' }),
    );
    await site.asAdmin('PUT /api/admin/messaging', { quietFrom: hour, quietUntil: (hour + 2) % 24 });
    const { id } = await caller.call('urgent-calls', site.callForm(district));
    const messages = await caller.messages();
    await site.asAdmin('PUT /api/admin/messaging', { quietFrom: 0, quietUntil: 0 });
    expect(messages).toEqual([expect.stringContaining('المستعجل')]);
    expect(await worker.call('GET /api/urgent-calls')).toMatchObject([{ request: { id } }]);
  });
});

describe('a rise in price', () => {
  test('an offer within the budget needs no call back, and claims none', async () => {
    const { request } = await bookedJob();
    expect(byClerk(await request.view())).toEqual(['posted', 'booked']);
  });

  test("an offer above the budget, or with materials, needs a call back to the account's own number", async () => {
    const [caller, product] = [await newCaller(site, clerk), await site.product()];
    const request = await caller.post({ price: 300, phone: '01099988877' });
    const dear = await request.offer(await site.worker(), 350);
    const cheap = await request.offer(await site.worker(), 250, {
      materials: [{ productId: product.id, quantity: 1 }],
    });

    for (const [offer, more] of [
      [dear, {}],
      [dear, { calledBackOn: '01099988877' }],
      [cheap, { price: 301 }],
      [cheap, { materialProductIds: [product.id] }],
    ])
      expect((await accept(caller, offer, more)).code).toBe('caller.callBackNeeded');
    expect((await request.view()).status).toBe('pending');
    expect(await product.stock()).toEqual([10, 10]);

    const { data } = await accept(caller, dear, { calledBackOn: caller.phone });
    expect(byClerk(data)).toEqual(['posted', 'booked', 'calledBack']);
    expect((await auditOf(caller)).at(-1).details).toEqual({ id: request.id, calledBackOn: caller.phone });
  });

  test('a call back for a booking that fell through does not cover the next', async () => {
    const [caller, first] = [await newCaller(site, clerk), await site.worker()];
    const request = await caller.post({ price: 300 });
    await accept(caller, await request.offer(first, 400), { calledBackOn: caller.phone });
    await request.move(first, 'give-up', { reason: 'ظرف' });

    const next = await request.offer(await site.worker(), 350);
    expect((await accept(caller, next)).code).toBe('caller.callBackNeeded');
    expect((await accept(caller, next, { calledBackOn: caller.phone })).data.price).toBe(350);
  });

  test('an extra always needs one, and a no never does', async () => {
    const { caller, worker, request } = await bookedJob();
    const product = await site.product();
    const ask = async (more) =>
      (await request.move(worker, 'extras', { reason: 'محبس', ...more })).bill.extras.at(-1).id;
    await caller.call(`extras/${await ask({ amount: 500 })}/decline`);

    const approve = `extras/${await ask({ amount: 80, materials: [{ productId: product.id, quantity: 1 }] })}/approve`;
    expect((await caller.send(approve, { calledBackOn: newNumber() })).code).toBe('caller.callBackNeeded');
    const approved = await caller.call(approve, { calledBackOn: caller.phone, materialProductIds: [product.id] });
    expect(approved.price).toBe(380);
    expect(byClerk(approved).slice(2)).toEqual(['extraDeclined', 'extraApproved', 'calledBack']);
    expect((await caller.messages()).slice(-2)).toEqual([
      expect.stringContaining('380 جنيه'),
      expect.stringContaining(`رقم ${approved.orderId} من المتجر`),
    ]);
  });
});

describe('other answers', () => {
  test('a proposed date is kept or agreed to, with one message each', async () => {
    const { caller, worker, request } = await bookedJob();
    const propose = () => request.move(worker, 'propose-date', { serviceDate: site.dayIn(6), preferredTime: '10:00' });
    const answer = (agree) => caller.call(`requests/${request.id}/answer-date`, { agree });
    await propose();
    await answer(false);
    await propose();
    const moved = await answer(true);
    expect(moved.startsAt).toBe(site.timeIn(6, '10:00'));
    expect(byClerk(moved).slice(2)).toEqual(['dateKept', 'dateMoved']);
    const after = (await caller.messages()).filter((text) => !text.includes('يقترح')).slice(-1);
    expect(after).toEqual([expect.stringMatching(/الميعاد الجديد.*كود الباب/)]);
  });

  test('a cancellation tells the worker, and after "finished" says that it opened a case', async () => {
    const [early, late] = [await bookedJob(), await bookedJob()];
    await late.request.move(late.worker, 'finished');
    const cancel = ({ caller, request }) => caller.call(`requests/${request.id}/cancel`, { reason: 'مش محتاجه' });

    expect(byClerk(await cancel(early)).at(-1)).toBe('cancelled');
    expect(await early.worker.notices(early.request.link)).toContain('requestCancelled');
    expect((await early.caller.messages()).at(-1)).toContain('لغينا طلبك');
    expect((await early.caller.send(`requests/${early.request.id}/door-code`)).code).toBe('request.wrongState');

    expect(await cancel(late)).toMatchObject({ status: 'waitingForExecution', hasOpenCase: true });
    expect((await late.caller.messages()).join()).not.toContain('لغينا');
  });

  test('finished work is confirmed', async () => {
    const { caller, request } = await bookedJob();
    expect(byClerk(await caller.call(`requests/${request.id}/complete`)).at(-1)).toBe('completed');
  });

  test("a project's stage is sent back and accepted, and a stop refused and then agreed to", async () => {
    const [caller, worker] = [await newCaller(site, clerk), await site.painter()];
    const request = await caller.post({ serviceName: 'Painter', isProject: true, price: 12_000 });
    await accept(caller, await request.offer(worker, undefined, site.quoteOf()));
    const [{ id, amount }] = (await request.view()).stages;
    const deliver = () => worker.call(`POST /api/stages/${id}/deliver`);

    await deliver();
    expect((await caller.call(`stages/${id}/missing`, { reason: 'السقف' })).stages[0].missing.reason).toBe('السقف');
    await deliver();
    expect((await caller.call(`stages/${id}/accept`)).staging.earned).toBe(amount);
    await request.move(worker, 'stop');
    expect((await caller.call(`requests/${request.id}/go-on`)).staging.stopAskedBy).toBeNull();
    await request.move(worker, 'stop');
    const stopped = await caller.call(`requests/${request.id}/stop`, { expectedTotal: amount });
    expect(stopped).toMatchObject({ status: 'completed', price: amount });
    expect((await auditOf(caller)).map(({ action }) => action).slice(-4)).toEqual([
      'caller.sayMissing',
      'caller.acceptStage',
      'caller.goOn',
      'caller.stopProject',
    ]);
    expect(await caller.messages()).toContainEqual(expect.stringContaining('موافقتك بالتليفون على وقف المشروع'));
  });

  test("one caller's word moves nothing of another's", async () => {
    const [{ request }, other] = [await bookedJob(), await newCaller(site, clerk)];
    for (const move of ['cancel', 'complete', 'door-code'])
      expect((await other.send(`requests/${request.id}/${move}`, { reason: 'لا' })).code).toBe('notFound');
  });
});

describe('an order', () => {
  test("leaves the customer's cart alone, and names the clerk from placing to cancelling", async () => {
    const customer = await site.phoneCustomer();
    const [caller, inCart, wanted] = [callOf(site, clerk, customer), await site.product(), await site.product()];
    await site.fillCart(customer, [[inCart, 3]]);

    const order = await caller.call('orders', { ...delivery, items: [{ productId: wanted.id, quantity: 2 }] });
    expect(order).toMatchObject({ subtotal: 200, products: [{ productId: wanted.id, quantity: 2 }] });
    expect(await customer.call('GET /api/cart')).toMatchObject([{ productId: inCart.id, quantity: 3 }]);
    expect((await caller.view()).orders).toMatchObject([{ id: order.id }]);

    await caller.call(`orders/${order.id}/cancel`);
    expect(byClerk(await customer.call(`GET /api/orders/${order.id}`))).toEqual(['placed', 'cancelled']);
    expect(await wanted.stock()).toEqual([10, 10]);
    expect(await caller.messages()).toEqual([expect.stringContaining('سجّلنا'), expect.stringContaining('لغينا')]);
  });

  test('cannot pass the stock by naming a product twice, nor take a hidden one', async () => {
    const [caller, product] = [await newCaller(site, clerk), await site.product()];
    const line = { productId: product.id, quantity: 6 };
    const order = (items) => caller.send('orders', { ...delivery, items });
    expect((await order([line, line])).errors).toHaveProperty('items');
    expect((await order([])).errors).toHaveProperty('items');
    await product.change({ isListed: false });
    expect((await order([line])).success).toBe(false);
    expect(await product.stock()).toEqual([10, 10]);
  });
});
