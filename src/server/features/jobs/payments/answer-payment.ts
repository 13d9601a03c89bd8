// A record can be answered even after its job has ended. Each of these gives the id of the job's request.
import { lookalikesOf, mayAnswer, type PaymentAnswer } from '../../../../contract/rules/lifecycles/job-payment.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { openPaymentCase } from '../cases/open-case.ts';
import { partyOf } from '../moves.ts';
import { tellOtherParty } from '../tell.ts';
import { tellIfOverpaid } from './overpaid.ts';
import { lockMoneyRecord, type MoneyRow, outOf, updateMoneyRecord } from './payment-rows.ts';

/** With `sameAs`, the party's own record is of the same money. Whichever of the two is confirmed first is the one that counts. */
export async function confirmPayment(
  tx: Tx,
  party: Actor,
  id: number,
  { sameAs }: { sameAs?: number },
): Promise<number> {
  const { job, record, records } = await lockToAnswer(tx, party, id, 'confirmed');
  const own = lookalikesOf(record, outOf(records, record.returnsId)).find((other) => other.id === sameAs);
  if (sameAs !== undefined && !own) throw new Refusal('jobPayment.answered');

  const isCountedAlready = own?.status === 'confirmed';
  await answer(tx, record, isCountedAlready ? 'withdrawn' : 'confirmed');
  if (own && !isCountedAlready) await answer(tx, own, 'withdrawn');
  await tellOtherParty(tx, job, own ? 'moneyCountedOnce' : 'moneyConfirmed', { price: record.amount });
  if (record.returnsId === null && !isCountedAlready) await tellIfOverpaid(tx, job);
  return job.requestId;
}

export async function disputePayment(tx: Tx, party: Actor, id: number): Promise<number> {
  const { job, record } = await lockToAnswer(tx, party, id, 'disputed');
  await answer(tx, record, 'disputed');
  await openPaymentCase(tx, job, id);
  await tellOtherParty(tx, job, 'moneyDisputed', { price: record.amount });
  return job.requestId;
}

export async function withdrawPayment(tx: Tx, party: Actor, id: number): Promise<number> {
  const { job, record } = await lockToAnswer(tx, party, id, 'withdrawn');
  await answer(tx, record, 'withdrawn');
  await tellOtherParty(tx, job, 'moneyWithdrawn', { price: record.amount });
  return job.requestId;
}

async function lockToAnswer(tx: Tx, party: Actor, id: number, status: PaymentAnswer) {
  const locked = await lockMoneyRecord(tx, party, id);
  if (!mayAnswer(status, locked.record, partyOf(locked.job))) throw new Refusal('jobPayment.otherSide');
  if (locked.record.status !== 'recorded') throw new Refusal('jobPayment.answered');
  return locked;
}

function answer(tx: Tx, record: MoneyRow, status: PaymentAnswer): Promise<void> {
  return updateMoneyRecord(tx, record, { status, answeredAt: tx.now });
}
