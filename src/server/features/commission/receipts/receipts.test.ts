import { beforeAll, expect, test } from 'vitest';
import { MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { newReceipt } from '../../../testing/hiring/commission.ts';
import { form } from '../../../testing/pictures.ts';
import { siteForFile } from '../../../testing/site.ts';

const site = siteForFile();
const RECEIPTS = '/api/Account/statement/receipts';

let finance;
beforeAll(async () => {
  finance = await site.staff('finance');
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
});

/** A worker who owes 100. */
async function debtor() {
  const worker = await site.worker();
  await site.finish(await site.customer(), worker, { price: 1000 });
  const send = async (fields = {}) => worker.send(`POST ${RECEIPTS}`, form({ file: await newReceipt(), ...fields }));
  const sent = async (fields) => (await send(fields)).data.receipts.at(-1).id;
  return { worker, send, sent, statement: () => worker.call('GET /api/Account/statement') };
}

const decide = (id, move, body = {}) => finance.send(`POST /api/admin/commission-receipts/${id}/${move}`, body);

test('a receipt changes the debt only when finance confirms it, and only finance and owners hear of it', async () => {
  const { worker, send, statement } = await debtor();
  const support = await site.staff('support');
  const { data } = await send();
  expect(data).toMatchObject({ owed: 100, awaited: 100, receipts: [{ amount: 100, status: 'pending' }] });

  const link = `/admin/statements/${worker.id}`;
  expect([await finance.notices(link), await support.notices(link)]).toEqual([['commissionReceiptWaiting'], []]);
  expect((await finance.call('GET /api/admin/attention')).commissionReceipts).toBe(1);
  expect((await finance.call('GET /api/admin/statements?show=receipts')).items).toMatchObject([{ userId: worker.id }]);

  const [{ id }] = data.receipts;
  expect((await decide(id, 'confirm')).statusCode).toBe(200);
  expect(await statement()).toMatchObject({ owed: 0, settled: 100, awaited: 0, receipts: [], dueOn: null });
  const [line] = (await worker.call('GET /api/Account/statement/lines')).items.filter(({ settlement }) => settlement);
  expect((await site.guest.send(`GET ${line.receiptUrl}`)).headers['content-type']).toBe('image/webp');

  const late = [await decide(id, 'confirm'), await decide(id, 'refuse', { reason: 'لا' })];
  late.push(await worker.send(`DELETE ${RECEIPTS}/${id}`));
  expect(late.map(({ code }) => code)).toEqual(Array(3).fill('receipt.decided'));
  expect((await send()).code).toBe('receipt.nothingOwed');
});

test('finance records what really arrived, and never more than is owed', async () => {
  const { worker, sent, statement } = await debtor();
  await decide(await sent({ amount: '٦٠' }), 'confirm', { amount: 59.5 });
  const id = await sent();
  expect(await statement()).toMatchObject({ owed: 40.5, awaited: 40.5 });

  await finance.call(`POST /api/admin/statements/${worker.id}/settlements`, { amount: 40.5, method: 'cash' });
  expect((await decide(id, 'confirm')).code).toBe('settlement.tooMuch');
  expect(await statement()).toMatchObject({ settled: 100, receipts: [{ id, status: 'pending' }] });
});

test('a refused receipt shows its reason until the next one, and may be sent again', async () => {
  const { worker, sent, statement } = await debtor();
  const file = await newReceipt();
  await decide(await sent({ file }), 'refuse', { reason: 'المبلغ ما وصلش' });
  expect(await statement()).toMatchObject({ owed: 100, receipts: [{ status: 'refused', reason: 'المبلغ ما وصلش' }] });
  expect(await worker.notices('/statement')).toEqual(['commissionReceiptRefused']);

  await site.pass(MINUTE);
  await sent({ file });
  expect((await statement()).receipts).toMatchObject([{ status: 'pending' }]);
});

test('one file counts once, however often it is sent', async () => {
  const { worker, send, sent, statement } = await debtor();
  const file = await newReceipt();
  const id = await sent({ file, amount: 30 });
  expect(await sent({ file, amount: 30 })).toBe(id);
  expect((await send({ file, amount: 40 })).code).toBe('receipt.sent');
  await decide(id, 'confirm');
  expect((await send({ file, amount: 30 })).code).toBe('receipt.counted');
  expect(await statement()).toMatchObject({ owed: 70, awaited: 0 });

  const { items } = await worker.call('GET /api/Account/statement/lines');
  const { settlement } = items.find((line) => line.settlement);
  await finance.call(`POST /api/admin/settlements/${settlement.id}/void`, { reason: 'خطأ' });
  expect((await send({ file, amount: 30 })).data).toMatchObject({ owed: 100, awaited: 30 });
});

test('receipts cover no more than the debt, and one can be taken back with its picture', async () => {
  const { worker, send, sent, statement } = await debtor();
  expect((await send({ amount: 100.01 })).errors.amount).toContain('100');
  expect((await send({ file: Buffer.from('not a picture') })).errors).toHaveProperty('file');
  for (let count = 0; count < 4; count += 1) await sent({ amount: 1 });
  const id = await sent();
  expect((await send()).code).toBe('receipt.allSent');

  const { url } = (await statement()).receipts.at(-1);
  await worker.call(`DELETE ${RECEIPTS}/${id}`);
  await site.settle();
  expect((await site.guest.send(`GET ${url}`)).statusCode).toBe(404);
  expect((await decide(id, 'confirm')).code).toBe('receipt.gone');

  await sent({ amount: 1 });
  expect((await send()).code).toBe('receipt.tooMany');
});
