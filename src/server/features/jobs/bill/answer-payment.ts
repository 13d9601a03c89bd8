import { mayAnswer, type PaymentAnswer } from '../../../../contract/rules/lifecycles/job.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { notFound, Refusal } from '../../../platform/refusal.ts';
import { lockOwnJob } from '../moves.ts';
import { tellOtherParty } from '../tell.ts';

const notices = { confirmed: 'moneyConfirmed', disputed: 'moneyDisputed', withdrawn: 'moneyWithdrawn' } as const;

/** A payment can be answered even after its job has ended. Gives the id of the job's request. */
export async function answerPayment(tx: Tx, party: Actor, id: number, status: PaymentAnswer): Promise<number> {
  const payment = await tx.db
    .selectFrom('jobPayments')
    .select(['jobId', 'recordedBy', 'amount'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const job = await lockOwnJob(tx, party, payment.jobId);
  if (!mayAnswer(status, payment, party.id === job.customerId)) throw new Refusal('jobPayment.otherSide');

  await tx.db
    .updateTable('jobPayments')
    .set({ status, answeredAt: tx.now })
    .where((eb) => eb.and({ id, status: 'recorded' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('jobPayment.answered'));

  await tellOtherParty(tx, job, notices[status], { price: payment.amount });
  return job.requestId;
}
