import { expect, test } from 'vitest';
import { HOUR } from '../../../contract/rules/cairo-time.ts';
import { siteForFile } from '../../testing/site.ts';

const site = siteForFile();

const setRate = (commissionPercent) => site.asAdmin('PUT /api/admin/settings', { commissionPercent });

test('a statement sums completed jobs at their own rates, less what was settled', async () => {
  const [customer, worker, admin] = [await site.customer(), await site.worker(), await site.admin()];
  await site.finish(customer, worker);
  await setRate(7.5);
  const odd = await site.finish(customer, worker, { price: 333.4 });
  await site.book(customer, worker);
  await site.pass(HOUR);
  await setRate(10);
  await site.finish(customer, worker, { price: 500 });
  await site.pass(HOUR);

  const settle = (amount, key = 'a') =>
    admin.send(
      `POST /api/admin/statements/${worker.id}/settlements`,
      { amount, method: 'cash' },
      { 'idempotency-key': key },
    );
  expect((await settle(75.02)).errors.amount).toContain('75.01');
  for (const attempt of [1, 2]) expect([attempt, (await settle('٥٠')).data.owed]).toEqual([attempt, 25.01]);

  expect(await worker.call('GET /api/Account/statement')).toMatchObject({
    commission: 75.01,
    settled: 50,
    owed: 25.01,
  });
  const { items } = await worker.call('GET /api/Account/statement/lines');
  expect(items).toMatchObject([
    { amount: 50, settlement: { method: 'cash', voidReason: null } },
    { amount: 50, job: { labour: 500, percent: 10 } },
    { amount: (await odd.view(worker)).commission, job: { requestId: odd.id, labour: 333.4, percent: 7.5 } },
  ]);

  await settle(25.01, 'b');
  const listed = async (show) =>
    (await admin.call(`GET /api/admin/statements?show=${show}`)).items.map(({ owed }) => owed);
  expect([await listed('owing'), await listed('all')]).toEqual([[], [0]]);

  const undo = () => admin.send(`POST /api/admin/settlements/${items[0].settlement.id}/void`, { reason: 'سُجّلت خطأ' });
  expect([(await undo()).statusCode, (await undo()).code, await listed('owing')]).toEqual([
    200,
    'settlement.voided',
    [50],
  ]);
  expect(await worker.notices('/statement')).toEqual(['settlementVoided', 'settlementRecorded', 'settlementRecorded']);
});
