import { beforeAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../../contract/rules/cairo-time.ts';
import { workersForEachTest } from '../../testing/hiring/menu-jobs.ts';
import { CALLERS, callOf, makeIdle, newCaller } from '../../testing/phones/callers.ts';
import { enrol } from '../../testing/phones/enrolments.ts';
import { newNumber } from '../../testing/phones/stand-ins.ts';
import { delivery } from '../../testing/shop.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile({}, { hasPhones: true });
const newWorker = workersForEachTest(site);
let clerk;

beforeAll(async () => {
  clerk = await site.staff('support');
});

const find = (phone) => clerk.send(`GET ${CALLERS}?${new URLSearchParams({ phone })}`);
const consentsOf = ({ id }) => site.db.selectFrom('consents').selectAll().where('userId', '=', id).execute();
const refusalToPost = async (caller) => (await caller.send('requests', site.requestForm())).code;

describe('finding a caller', () => {
  test('a login number is found however it is typed', async () => {
    const { id } = await site.logInByPhone('01055501234', { displayName: 'منى' });
    for (const typed of ['010 5550 1234', '+20 10 5550-1234', '00201055501234', '٠١٠٥٥٥٠١٢٣٤', '1055501234'])
      expect((await find(typed)).data).toEqual({ phone: '+201055501234', userId: id, isEnrolled: false });
    expect(await find('0105550')).toMatchObject({ statusCode: 400, errors: { phone: expect.any(String) } });
  });

  test('a contact number finds nobody, and its account cannot be acted for', async () => {
    const [customer, phone] = [await site.customer(), newNumber()];
    await site.db.updateTable('users').set({ phone }).where('id', '=', customer.id).execute();
    expect((await find(phone)).data.userId).toBeNull();
    expect(await refusalToPost(callOf(site, clerk, customer))).toBe('caller.noNumber');
    expect((await newCaller(site, clerk, { phone })).id).not.toBe(customer.id);
  });

  test('the clerk is told of an enrolment that an account for its number would block', async () => {
    const worker = await enrol(site);
    expect((await find(worker.phone)).data).toMatchObject({ userId: null, isEnrolled: true });
    await worker.claim();
    expect((await find(worker.phone)).data).toMatchObject({ userId: worker.id, isEnrolled: false });
  });

  test("nothing is done for a worker's number, a suspended account or staff", async () => {
    const [worker, suspended] = [await site.phoneWorker(), await site.phoneCustomer()];
    await site.suspend(suspended);
    for (const [person, state] of [
      [worker, 'worker'],
      [suspended, 'suspended'],
    ]) {
      const caller = callOf(site, clerk, person);
      expect((await caller.view()).state).toBe(state);
      expect(await refusalToPost(caller)).toBe(`caller.${state}`);
      const again = { phone: person.phone, name: 'كريم', isNewNumber: true, calledBackOn: person.phone };
      expect(await clerk.send(`POST ${CALLERS}`, again)).toMatchObject({
        code: 'caller.exists',
        data: { userId: person.id },
      });
    }
    expect(await refusalToPost(callOf(site, clerk, clerk))).toBe('notFound');
  });
});

describe('an account that a clerk opened', () => {
  test('holds everything at its first login, which alone records consent', async () => {
    const caller = await newCaller(site, clerk);
    const request = await caller.post();
    expect(await consentsOf(caller)).toEqual([]);

    const customer = await site.logInByPhone(caller.phone);
    expect(customer.id).toBe(caller.id);
    expect((await customer.call('GET /api/requests')).items).toMatchObject([{ id: request.id }]);
    const consents = await consentsOf(caller);
    expect(consents).toHaveLength(3);

    await site.logInByPhone(caller.phone);
    expect(await consentsOf(caller)).toEqual(consents);
  });

  test('stays trusted for as long as its owner keeps calling', async () => {
    const caller = await newCaller(site, clerk);
    const longAgo = new Date(site.now().getTime() - 80 * DAY);
    await site.db.updateTable('users').set({ lastUsedAt: longAgo }).where('id', '=', caller.id).execute();
    await caller.post();
    const { lastUsedAt } = await site.db.selectFrom('users').selectAll().where('id', '=', caller.id).executeTakeFirst();
    expect(lastUsedAt.getTime()).toBeGreaterThan(longAgo.getTime() + 79 * DAY);
  });
});

describe('a mistyped number', () => {
  const correct = (caller, phone, more = {}) => clerk.send(`PUT ${caller.path}/phone`, { phone, ...more });

  test('once corrected, gives its holder nothing, and the caller everything with a new door code', async () => {
    const [worker, mistyped] = [await newWorker(), await newCaller(site, clerk)];
    const { id } = await mistyped.call('bookings', await site.bookingForm(await site.menuItem()));
    const items = [{ productId: (await site.product()).id, quantity: 1 }];
    const order = await mistyped.call('orders', { ...delivery, phone: mistyped.phone, items });
    const [, leaked] = /كود الباب: (\d{4})/.exec((await mistyped.messages())[0]);

    const { data } = await correct(mistyped, newNumber());
    const customer = await site.logInByPhone(data.phone);
    const request = site.requestOf(customer, id);
    const { doorCode } = await request.view();
    expect(doorCode).not.toBe(leaked);
    expect(await callOf(site, clerk, data).messages()).toEqual([
      expect.stringContaining(`كود الباب: ${doorCode}`),
      expect.stringContaining(`رقم ${order.id}`),
    ]);
    expect((await request.view(worker)).phone).toBe(data.phone);
    expect((await customer.call(`GET /api/orders/${order.id}`)).phone).toBe(data.phone);

    expect((await mistyped.messages()).at(-1)).toContain('بالغلط');
    expect((await (await site.askForCode(mistyped.phone)).verify()).code).toBe('account.detailsNeeded');
  });

  test('is corrected after the first call only once the clerk has rung it, and may be sent twice', async () => {
    const [caller, phone] = [await newCaller(site, clerk), newNumber()];
    await site.pass(10 * MINUTE);
    expect((await caller.view()).correctionNeedsCallBack).toBe(true);
    for (const calledBackOn of [undefined, phone])
      expect((await correct(caller, phone, { calledBackOn })).code).toBe('caller.callBackNeeded');

    const afterRinging = async () => (await correct(caller, phone, { calledBackOn: caller.phone })).data.phone;
    expect(await afterRinging()).toBe(phone);
    const { items } = await site.asAdmin(`GET /api/admin/audit?userId=${caller.id}`);
    expect(items).toMatchObject([
      { action: 'caller.correctNumber', details: { calledBackOn: caller.phone } },
      { action: 'caller.open' },
    ]);
    expect(await afterRinging()).toBe(phone);
  });

  test('is not corrected to a number that has an account, after a login, or after a day', async () => {
    const [fresh, used, old] = [
      await newCaller(site, clerk),
      await newCaller(site, clerk),
      await newCaller(site, clerk),
    ];
    await site.logInByPhone(used.phone);
    expect((await correct(fresh, used.phone)).code).toBe('caller.numberTaken');
    expect((await correct(used, newNumber())).code).toBe('caller.numberSettled');
    await site.pass(DAY);
    expect((await correct(old, newNumber())).code).toBe('caller.numberSettled');
  });
});

describe('an idle number', () => {
  async function idleCaller() {
    const caller = callOf(site, clerk, await site.phoneCustomer());
    await makeIdle(site, caller);
    return caller;
  }

  test('is acted for only once a call back has confirmed its owner', async () => {
    const caller = await idleCaller();
    expect(await refusalToPost(caller)).toBe('caller.idle');
    expect((await caller.send('confirm')).code).toBe('caller.callBackNeeded');
    expect((await caller.call('confirm', { calledBackOn: caller.phone })).state).toBe('customer');
    expect((await caller.send('confirm', { calledBackOn: caller.phone })).code).toBe('caller.notIdle');
    expect(await refusalToPost(caller)).toBeUndefined();
  });

  test('goes to its new holder only on a call back, and never while its account is in use', async () => {
    const [idle, inUse] = [await idleCaller(), await site.phoneCustomer()];
    const open = (phone, more) => clerk.send(`POST ${CALLERS}`, { phone, name: 'كريم', isNewNumber: true, ...more });
    expect((await open(inUse.phone, { calledBackOn: inUse.phone })).code).toBe('caller.exists');
    expect((await open(idle.phone, {})).code).toBe('caller.callBackNeeded');

    const { data } = await open(idle.phone, { calledBackOn: idle.phone });
    expect(data).toMatchObject({ name: 'كريم', addresses: { saved: [] } });
    expect((await site.logInByPhone(idle.phone)).id).toBe(data.id);
    expect((await idle.view()).phone).toBeNull();
  });
});
