import type { NewSettlement } from '../../../contract/api/commission/commission.ts';
import { formatPounds, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { paths } from '../../../contract/rules/paths.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { audit } from '../audit/audit.ts';
import { notify } from '../notifications/notify.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { readBalance } from './balances.ts';
import { reviewDebt } from './debts/review-debt.ts';

/** A worker's payment to the site. The lock on a worker's row covers that worker's settlements and payouts. */
export async function recordSettlement(tx: Tx, admin: Actor, workerId: string, paid: NewSettlement): Promise<void> {
  await lockWorker(tx, workerId);
  await addSettlement(tx, admin, workerId, paid);
  await reviewDebt(tx, workerId);
}

/** For a worker who is locked. Gives the settlement's id. */
export async function addSettlement(tx: Tx, admin: Actor, workerId: string, paid: NewSettlement): Promise<number> {
  const { owed } = await readBalance(tx, workerId);
  if (paid.amount > owed)
    throw new Refusal('settlement.tooMuch', { field: 'amount', values: { owed: formatPounds(owed) } });
  return addPayment(tx, admin, workerId, paid, false);
}

/** The site's payment of a balance in the worker's favour, which coupons can leave. It can leave no debt to review. */
export async function recordPayout(tx: Tx, admin: Actor, workerId: string, paid: NewSettlement): Promise<void> {
  await lockWorker(tx, workerId);
  const { payable } = await readBalance(tx, workerId);
  if (paid.amount > payable)
    throw new Refusal('payout.tooMuch', { field: 'amount', values: { payable: formatPounds(payable) } });
  await addPayment(tx, admin, workerId, paid, true);
}

async function addPayment(tx: Tx, admin: Actor, workerId: string, paid: NewSettlement, isPayout: boolean) {
  const amount = toPiastres(paid.amount);
  const { id } = await tx.db
    .insertInto('settlements')
    .values({ ...paid, amount, workerId, isPayout, createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await notify(tx, [workerId], isPayout ? 'payoutRecorded' : 'settlementRecorded', paths.statement, { price: amount });
  await audit(tx, admin.id, isPayout ? 'settlement.payOut' : 'settlement.record', workerId, paid);
  return id;
}

export async function voidSettlement(tx: Tx, admin: Actor, id: number, reason: string): Promise<void> {
  const { workerId, amount, isPayout } = await tx.db
    .selectFrom('settlements')
    .select(['workerId', 'amount', 'isPayout'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  await lockWorker(tx, workerId);
  // The account could be deleted only because its balance was nil, so its statement must stay as it is.
  await tx.db
    .selectFrom('users')
    .select('id')
    .where('id', '=', workerId)
    .where('deletedAt', 'is', null)
    .executeTakeFirstOrThrow(() => new Refusal('account.closed'));
  await tx.db
    .updateTable('settlements')
    .set({ voidReason: reason })
    .where('id', '=', id)
    .where('voidReason', 'is', null)
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('settlement.voided'));
  await notify(tx, [workerId], isPayout ? 'payoutVoided' : 'settlementVoided', paths.statement, {
    price: amount,
    reason,
  });
  await audit(tx, admin.id, isPayout ? 'settlement.voidPayout' : 'settlement.void', workerId, {
    amount: toPounds(amount),
    reason,
  });
  await reviewDebt(tx, workerId);
}
