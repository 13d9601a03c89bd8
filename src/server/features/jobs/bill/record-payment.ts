import { sql } from 'kysely';
import type { NewPayment } from '../../../../contract/api/requests/bill-moves.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { checkMove, type LockedJob, partyOf } from '../moves.ts';
import { tellOtherParty } from '../tell.ts';

/** Records money that went straight to the worker. It counts only once the other party confirms it. */
export async function recordPayment(tx: Tx, job: LockedJob, form: NewPayment): Promise<void> {
  checkMove(tx, job, 'recordPayment');
  const amount = toPiastres(form.amount);
  const left = job.price - (await readClaimed(tx, job.id));
  if (amount > left)
    throw new Refusal('jobPayment.tooMuch', { field: 'amount', values: { left: formatPounds(toPounds(left)) } });

  const { progress } = job.visit;
  await tx.db
    .insertInto('jobPayments')
    .values({
      jobId: job.id,
      amount,
      isDeposit: job.status === 'open' && (progress === 'booked' || progress === 'onTheWay'),
      method: form.method ?? job.paymentMethod,
      status: 'recorded',
      recordedBy: partyOf(job),
      createdAt: tx.now,
    })
    .execute();
  await tellOtherParty(tx, job, 'moneyRecorded', { price: amount });
}

/** Unanswered records count too, so that both sides recording the same money cannot pass the price. */
async function readClaimed({ db }: Tx, jobId: number): Promise<number> {
  const { claimed } = await db
    .selectFrom('jobPayments')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('claimed'))
    .where('jobId', '=', jobId)
    .where('status', 'in', ['recorded', 'confirmed'])
    .executeTakeFirstOrThrow();
  return claimed;
}
