// Money goes straight between the two sides. A record of it counts only once the other side confirms it.
import type { NewPayment } from '../../../../contract/api/requests/bill-moves.ts';
import { isLive } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readAccountState } from '../../accounts/queries.ts';
import { amountToPay } from '../amount-to-pay.ts';
import { checkMove, type LockedJob, partyOf } from '../moves.ts';
import { tellOtherParty } from '../tell.ts';
import { tellIfOverpaid } from './overpaid.ts';
import {
  listMoneyRecords,
  lockMoneyRecord,
  type MoneyRow,
  outOf,
  paidOf,
  returnedOf,
  totalOf,
  updateMoneyRecord,
} from './payment-rows.ts';

export async function recordPayment(tx: Tx, job: LockedJob, form: NewPayment): Promise<void> {
  checkMove(tx, job, 'recordPayment');
  const records = await listMoneyRecords(tx.db, job.id);
  const amount = amountWithin(amountToPay(job) + returnedOf(records), outOf(records, null), form);
  const { progress } = job.visit;
  const isDeposit = job.status === 'open' && (progress === 'booked' || progress === 'onTheWay');

  await addRecord(tx, job, { amount, isDeposit, method: form.method ?? job.paymentMethod, returnsId: null });
  await tellOtherParty(tx, job, 'moneyRecorded', { price: amount });
}

/** Gives the id of the job's request. */
export async function recordReturn(tx: Tx, party: Actor, paymentId: number, form: NewPayment): Promise<number> {
  const { job, record: payment, records } = await lockMoneyRecord(tx, party, paymentId);
  checkMove(tx, job, job.status === 'completed' ? 'returnExcess' : 'recordReturn');
  if (payment.status !== 'confirmed' || payment.returnsId !== null) throw new Refusal('request.wrongState');
  const amount = amountWithin(payment.amount, outOf(records, paymentId), form);
  // A stopped project's worker keeps its price.
  if (job.status === 'completed') {
    const returns = records.filter(({ returnsId }) => returnsId !== null);
    amountWithin(paidOf(outOf(records, null)) - amountToPay(job), returns, form);
  }

  // A worker whose account is closed cannot confirm it, and the customer gains nothing by saying so.
  const isFinal = !(await readAccountState(tx, job.workerId)).isActive;
  const money = { amount, isDeposit: false, method: form.method ?? payment.method, returnsId: paymentId };
  await addRecord(tx, job, { ...money, ...(isFinal && confirmedNow(tx)) });
  // Returning a payment settles that it was made.
  await updateMoneyRecord(tx, payment, { reversalAskedBy: null });
  const notice = job.mover === 'owner' ? 'moneyGotBack' : 'moneyReturned';
  if (!isFinal) await tellOtherParty(tx, job, notice, { price: amount });
  return job.requestId;
}

/** Records the amount that an admin has found to be true, in the place of a disputed record. */
export async function recordFinding(tx: Tx, job: LockedJob, disputedId: number, found: number): Promise<void> {
  const records = await listMoneyRecords(tx.db, job.id);
  const { isDeposit, method, returnsId, recordedBy } = records.find(({ id }) => id === disputedId) as MoneyRow;
  const payment = records.find(({ id }) => id === returnsId);
  // The money may have been paid before a project stopped below its price.
  const booked = amountToPay(job) + (job.status === 'completed' ? (job.stageTotals?.dropped ?? 0) : 0);
  const limit = payment ? totalOf([payment].filter(isLive)) : booked;
  const amount = amountWithin(limit, outOf(records, returnsId), { amount: found });
  await addRecord(tx, job, { amount, isDeposit, method, returnsId, recordedBy, ...confirmedNow(tx) });
  if (returnsId === null) await tellIfOverpaid(tx, job);
}

const confirmedNow = ({ now }: Tx) => ({ status: 'confirmed' as const, answeredAt: now });

/** Unanswered records count too, so that both sides recording the same money cannot pass the limit. */
function amountWithin(limit: number, earlier: MoneyRow[], form: NewPayment): number {
  const left = Math.max(limit - totalOf(earlier.filter(isLive)), 0);
  const amount = toPiastres(form.amount);
  if (amount > left)
    throw new Refusal('jobPayment.tooMuch', { field: 'amount', values: { left: formatPounds(toPounds(left)) } });
  return amount;
}

async function addRecord(
  tx: Tx,
  job: LockedJob,
  money: Pick<MoneyRow, 'amount' | 'isDeposit' | 'method' | 'returnsId'> &
    Partial<Pick<MoneyRow, 'status' | 'answeredAt' | 'recordedBy'>>,
): Promise<void> {
  await tx.db
    .insertInto('jobPayments')
    .values({ status: 'recorded', recordedBy: partyOf(job), ...money, jobId: job.id, createdAt: tx.now })
    .execute();
}
