import { form, picture } from '../pictures.ts';

let serial = 0;

/** A different file each time, since the same receipt is never counted twice. */
export const newReceipt = () =>
  picture(200 + (serial += 1), 300)
    .jpeg()
    .toBuffer();

/** Gives the id of the worker's only waiting receipt. */
export async function sentReceipt(site, customer, worker) {
  await clearReceipts(site, customer, worker);
  const sent = await worker.call('POST /api/Account/statement/receipts', form({ file: await newReceipt(), amount: 5 }));
  return sent.receipts.at(-1).id;
}

/** Leaves the worker in debt, with no receipt waiting. */
export async function clearReceipts(site, customer, worker) {
  const { owed, receipts } = await worker.call('GET /api/Account/statement');
  for (const { id } of receipts) await worker.send(`DELETE /api/Account/statement/receipts/${id}`);
  if (owed >= 10) return;
  await site.asAdmin('PUT /api/admin/settings', { commissionPercent: 10 });
  await site.finish(customer, worker);
}
