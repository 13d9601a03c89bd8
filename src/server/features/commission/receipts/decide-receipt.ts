import { toPounds } from '../../../../contract/rules/money.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { audit } from '../../audit/audit.ts';
import { notify } from '../../notifications/notify.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { reviewDebt } from '../debts/review-debt.ts';
import { addSettlement } from '../settlements.ts';

/** Records the settlement. `arrived`, in pounds, is for a transfer that differs from what the worker said. */
export async function confirmReceipt(tx: Tx, admin: Actor, id: number, arrived?: number): Promise<void> {
  const { workerId, amount } = await lockPendingReceipt(tx, id);
  const settlementId = await addSettlement(tx, admin, workerId, {
    amount: arrived ?? toPounds(amount),
    method: 'bankTransfer',
  });
  await tx.db
    .updateTable('commissionReceipts')
    .set({ status: 'confirmed', settlementId, decidedAt: tx.now })
    .where('id', '=', id)
    .execute();
  await reviewDebt(tx, workerId);
}

export async function refuseReceipt(tx: Tx, admin: Actor, id: number, reason: string): Promise<void> {
  const { workerId, amount } = await lockPendingReceipt(tx, id);
  await tx.db
    .updateTable('commissionReceipts')
    .set({ status: 'refused', reason, decidedAt: tx.now })
    .where('id', '=', id)
    .execute();
  await notify(tx, [workerId], 'commissionReceiptRefused', paths.statement, { price: amount, reason });
  await audit(tx, admin.id, 'settlement.refuseReceipt', workerId, { amount: toPounds(amount), reason });
  await reviewDebt(tx, workerId);
}

/** The worker's lock covers the worker's receipts. */
async function lockPendingReceipt(tx: Tx, id: number) {
  const read = () =>
    tx.db
      .selectFrom('commissionReceipts')
      .select(['workerId', 'amount', 'status'])
      .where('id', '=', id)
      .executeTakeFirstOrThrow(() => new Refusal('receipt.gone'));
  await lockWorker(tx, (await read()).workerId);
  const receipt = await read();
  if (receipt.status !== 'pending') throw new Refusal('receipt.decided');
  return receipt;
}
