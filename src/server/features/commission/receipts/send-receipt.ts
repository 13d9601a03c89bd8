import { limits } from '../../../../contract/rules/limits.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { listStaffIds } from '../../accounts/queries.ts';
import { notify } from '../../notifications/notify.ts';
import { receipts } from '../../orders/payments/receipts.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { readBalance } from '../balances.ts';
import { reviewDebt } from '../debts/review-debt.ts';
import { listOpenReceipts } from './queries.ts';

interface NewReceipt {
  pictureKey: string;
  uploadHash: string;
  /** In pounds. Without it, all that no other receipt covers. */
  amount?: number;
}

/** A worker's "I have paid". The debt stays as it is until finance confirms the receipt. */
export async function sendCommissionReceipt(tx: Tx, workerId: string, receipt: NewReceipt): Promise<void> {
  const { name } = await lockWorker(tx, workerId);
  const earlier = await findSameReceipt(tx, workerId, receipt.uploadHash);
  if (earlier?.status === 'confirmed') throw new Refusal('receipt.counted', { field: 'file' });
  if (earlier) {
    const isResend = receipt.amount === undefined || toPiastres(receipt.amount) === earlier.amount;
    if (!isResend) throw new Refusal('receipt.sent', { field: 'file' });
    return receipts.discard(tx, [receipt.pictureKey]);
  }

  const amount = await checkAmount(tx, workerId, receipt.amount);
  await tx.db
    .insertInto('commissionReceipts')
    .values({ ...receipt, workerId, amount, createdAt: tx.now })
    .execute();
  const link = paths.admin.statements(workerId);
  await notify(tx, await listStaffIds(tx, 'commission'), 'commissionReceiptWaiting', link, { name, price: amount });
  await reviewDebt(tx, workerId);
}

/** One that was refused, or whose settlement was voided, may be sent again. */
function findSameReceipt({ db }: Tx, workerId: string, uploadHash: string) {
  return db
    .selectFrom('commissionReceipts as receipt')
    .leftJoin('settlements', 'settlements.id', 'receipt.settlementId')
    .select(['receipt.status', 'receipt.amount'])
    .where('receipt.workerId', '=', workerId)
    .where('uploadHash', '=', uploadHash)
    .where('status', '<>', 'refused')
    .where('voidReason', 'is', null)
    .executeTakeFirst();
}

/** Gives it in piastres. */
async function checkAmount(tx: Tx, workerId: string, paid: number | undefined): Promise<number> {
  const { owed, awaited } = await readBalance(tx, workerId);
  const left = toPiastres(owed) - toPiastres(awaited);
  if (left <= 0) throw new Refusal(owed > 0 ? 'receipt.allSent' : 'receipt.nothingOwed');
  const waiting = (await listOpenReceipts(tx, workerId)).filter(({ status }) => status === 'pending');
  if (waiting.length >= limits.waitingReceipts) throw new Refusal('receipt.tooMany');

  const amount = paid === undefined ? left : toPiastres(paid);
  if (amount > left)
    throw new Refusal('receipt.tooMuch', { field: 'amount', values: { left: formatPounds(toPounds(left)) } });
  return amount;
}

/** For a wrong picture or amount. */
export async function withdrawReceipt(tx: Tx, workerId: string, id: number): Promise<void> {
  await lockWorker(tx, workerId);
  const { status, pictureKey } = await tx.db
    .selectFrom('commissionReceipts')
    .select(['status', 'pictureKey'])
    .where((eb) => eb.and({ id, workerId }))
    .executeTakeFirstOrThrow(notFound);
  if (status !== 'pending') throw new Refusal('receipt.decided');
  await tx.db.deleteFrom('commissionReceipts').where('id', '=', id).execute();
  await receipts.discard(tx, [pictureKey]);
  await reviewDebt(tx, workerId);
}
