import { beforeEach, expect, test } from 'vitest';
import { cairoInstant, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { saveAddress } from '../../../testing/hiring/coming-back.ts';
import { PASSWORD } from '../../../testing/people.ts';
import { siteForFile } from '../../../testing/site.ts';
import { sendReminders } from './send-reminders.ts';

const site = siteForFile({}, { hasPhones: true });

beforeEach(async () => {
  site.setClock(cairoInstant('2027-10-15', '12:00'));
  await site.db.deleteFrom('reminders').execute();
});

const asAdmin = async (route, body?) => (await site.admin()).call(route, body);

/** A completed job with a reminder. Logins end as the months pass, so `sweepOn` logs both people in again. */
async function reminded(rhythm, more = {}) {
  const people = { customer: await site.customer(), worker: await site.worker() };
  const job = await site.finish(people.customer, people.worker, { description: 'غسيل الخزان', ...more });
  const scene = {
    ...people,
    job,
    reminder: await people.customer.call(`PUT ${job.path}/reminder`, rhythm),
    list: () => scene.customer.call('GET /api/reminders'),
    /** Gives the reminders' notices so far, the latest first. */
    async sweepOn(day, time = '10:00') {
      site.setClock(cairoInstant(day, time));
      await sendReminders.run(site.context(), {});
      await site.settle();
      for (const name of ['customer', 'worker']) scene[name] = await site.logIn(scene[name].email);
      const { items } = await scene.customer.call('GET /api/notifications?pageSize=100');
      return items.filter(({ link }) => link.endsWith('/again'));
    },
  };
  return scene;
}

test('"every April" is sent on the morning of 1 April, once, by notice and mail, and comes back a year later', async () => {
  const scene = await reminded({ month: 4 });
  expect(scene.reminder).toMatchObject({ month: 4, everyMonths: null, nextOn: '2028-04-01' });
  expect(await scene.sweepOn('2028-04-01', '09:59')).toEqual([]);
  expect(await scene.sweepOn('2028-04-01')).toMatchObject([
    { kind: 'timeToBookAgain', link: `${scene.job.link}/again` },
  ]);
  expect(await scene.sweepOn('2028-04-02')).toHaveLength(1);
  const mails = await site.mailsTo(scene.customer.email);
  expect(mails.filter(({ text }) => text.includes('غسيل الخزان') && text.includes('نفكّرك'))).toHaveLength(1);
  expect(await scene.list()).toMatchObject([{ nextOn: '2029-04-01' }]);
  expect(await scene.sweepOn('2029-04-01')).toHaveLength(2);
});

test('after months of downtime it is sent once, and not at night', async () => {
  const scene = await reminded({ everyMonths: 1 });
  expect(await scene.sweepOn('2028-02-20', '03:00')).toEqual([]);
  expect(await scene.sweepOn('2028-02-20', '08:30')).toHaveLength(1);
  expect(await scene.sweepOn('2028-02-21')).toHaveLength(1);
  expect(await scene.list()).toMatchObject([{ nextOn: '2028-03-15' }]);
});

test('it waits while the same work is booked, and is sent if that booking is cancelled', async () => {
  const scene = await reminded({ month: 4 });
  await scene.sweepOn('2028-03-30');
  const open = await site.book(scene.customer, scene.worker, { description: 'غسيل الخزان' });
  expect(await scene.sweepOn('2028-04-01')).toEqual([]);
  expect(await scene.list()).toMatchObject([{ openRequestId: open.id }]);
  await open.move(scene.customer, 'cancel', { reason: 'سافرت' });
  expect(await scene.sweepOn('2028-04-02')).toHaveLength(1);
});

test('work that was done just before counts for that year, and the next reminder opens that later job', async () => {
  const scene = await reminded({ month: 4 });
  await scene.sweepOn('2028-03-10');
  const later = await site.finish(scene.customer, await site.worker(), { description: 'غسيل الخزّان.' });
  expect(await scene.list()).toMatchObject([
    { nextOn: '2029-04-01', work: { requestId: later.id }, requestIds: [later.id, scene.job.id] },
  ]);
  expect(await scene.sweepOn('2028-04-01')).toEqual([]);
  expect(await scene.sweepOn('2029-04-01')).toMatchObject([{ link: `${later.link}/again` }]);
});

test('"every 3 months" counts from the last time, and other work or another home does not put it off', async () => {
  const scene = await reminded({ everyMonths: 3 });
  await scene.sweepOn('2027-12-05');
  await site.finish(scene.customer, scene.worker, { description: 'غسيل الخزان' });
  expect(await scene.sweepOn('2028-01-15')).toEqual([]);
  await site.finish(scene.customer, scene.worker, { description: 'الحنفية بتنقّط' });
  await site.finish(scene.customer, scene.worker, { description: 'غسيل الخزان', address: '2 شارع الحرية' });
  await site.post(scene.customer, { description: 'الحوض مسدود' });
  expect(await scene.sweepOn('2028-03-05')).toHaveLength(1);
});

test('a larger booking from the menu covers a reminder of one of its items', async () => {
  const [customer, worker] = [await site.customer(), await site.bookableWorker()];
  const details = { serviceId: 1, price: 100, minutes: 30 };
  const clean = await asAdmin('POST /api/admin/menu', { ...details, nameAr: 'غسيل خزان' });
  const valve = await asAdmin('POST /api/admin/menu', { ...details, nameAr: 'تغيير عوامة' });
  const job = await site.bookFromMenu(customer, clean, { workerId: worker.id });
  await job.move(customer, 'complete');
  await customer.call(`PUT ${job.path}/reminder`, { everyMonths: 6 });

  const items = [clean, valve].map(({ id }) => ({ menuItemId: id, quantity: 2 }));
  await site.bookFromMenu(customer, valve, { startsAt: site.timeIn(4, '10:00') });
  expect(await customer.call('GET /api/reminders')).toMatchObject([{ openRequestId: null }]);
  const both = await site.bookFromMenu(customer, clean, { items, startsAt: site.timeIn(5, '10:00') });
  expect(await customer.call('GET /api/reminders')).toMatchObject([{ openRequestId: both.id }]);
});

test('it outlives its address and its worker, and says so when its trade has gone', async () => {
  const scene = await reminded({ everyMonths: 1 });
  const { id } = await saveAddress(scene.customer, '9 شارع النصر');
  await scene.customer.call(`DELETE /api/Account/addresses/${id}`);
  await scene.worker.call('POST /api/Account/deletion', { password: PASSWORD });
  scene.worker = await site.worker();
  expect(await scene.sweepOn('2027-11-15')).toMatchObject([{ kind: 'timeToBookAgain' }]);
  expect(await scene.list()).toMatchObject([{ address: { street: '9 شارع النصر' } }]);

  await asAdmin('PUT /api/admin/services/1', { isListed: false });
  const [latest] = await scene.sweepOn('2027-12-15');
  const { isTradeListed } = await scene.customer.call(`GET ${scene.job.path}/again`);
  await asAdmin('PUT /api/admin/services/1', { isListed: true });
  expect([latest.kind, isTradeListed]).toEqual(['timeForHiddenTrade', false]);
});

test('one work has one reminder, which any of its jobs changes or stops, from any device', async () => {
  const scene = await reminded({ month: 4 });
  const later = await site.finish(scene.customer, scene.worker, { description: 'غسيل الخزان' });
  const otherDevice = await site.logIn(scene.customer.email);
  await otherDevice.call(`PUT ${later.path}/reminder`, { everyMonths: 6 });
  expect(await scene.list()).toMatchObject([{ month: null, everyMonths: 6, nextOn: '2028-04-15' }]);

  for (const body of [{}, { month: 13 }, { everyMonths: 0 }, { everyMonths: 25 }, { month: 4, everyMonths: 3 }])
    expect((await otherDevice.send(`PUT ${later.path}/reminder`, body)).code).toBe('input.invalid');
  const open = await site.post(scene.customer, { description: 'حاجة تانية' });
  expect((await otherDevice.send(`PUT ${open.path}/reminder`, { month: 4 })).code).toBe('again.notCompleted');
  expect(await scene.list()).toHaveLength(1);

  for (const device of [scene.customer, otherDevice]) await device.call(`DELETE ${scene.job.path}/reminder`);
  expect(await scene.list()).toEqual([]);
  expect(await scene.sweepOn('2028-04-15')).toEqual([]);
});

test('a suspended customer is reminded only once restored', async () => {
  const scene = await reminded({ everyMonths: 1 });
  await site.suspend(scene.customer);
  site.setClock(cairoInstant('2027-11-15', '10:00'));
  await sendReminders.run(site.context(), {});
  await asAdmin(`POST /api/admin/people/${scene.customer.id}/restore`);
  expect(await scene.sweepOn('2027-11-15', '11:00')).toEqual([]);
  expect(await scene.sweepOn('2027-11-16')).toHaveLength(1);
});

test('a customer who has only a number gets it by phone message, from the timed tasks', async () => {
  const customer = await site.phoneCustomer();
  const job = await site.finish(customer, await site.worker());
  await customer.call(`PUT ${job.path}/reminder`, { everyMonths: 1 });
  site.setClock(cairoInstant('2027-11-15', '10:00'));
  await site.pass(MINUTE);
  expect((await site.phoneMessagesTo(customer.phone)).at(-1).text).toContain('نفكّرك');
});

test('deleting the account erases its reminders and spellings', async () => {
  const { customer } = await reminded({ month: 4 });
  const { id } = await saveAddress(customer, '9 شارع النسر');
  await customer.call(`PUT /api/Account/addresses/${id}`, { street: '9 شارع النصر' });
  const counts = () =>
    Promise.all(
      ['reminders', 'addressSpellings'].map(
        async (table) => (await site.db.selectFrom(table).selectAll().execute()).length,
      ),
    );
  expect(await counts()).toEqual([1, 1]);
  await customer.call('POST /api/Account/deletion', { password: PASSWORD });
  expect(await counts()).toEqual([0, 0]);
});
