import { mayAnswer, type PaymentAnswer } from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { lockRequestOfBooking } from './moves.ts';
import { tell } from './tell.ts';

const notices = { confirmed: 'moneyConfirmed', disputed: 'moneyDisputed', withdrawn: 'moneyWithdrawn' } as const;

/** The request may have another worker by now, so everything is read from the payment's own booking. Gives the request's id. */
export async function answerPayment(tx: Tx, party: Actor, id: number, status: PaymentAnswer): Promise<number> {
  const payment = await tx.db
    .selectFrom('jobPayments')
    .innerJoin('bookings', 'bookings.id', 'bookingId')
    .innerJoin('users', 'users.id', 'bookings.workerId')
    .select(['bookingId', 'recordedBy', 'amount', 'workerId', 'users.name'])
    .where('jobPayments.id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const request = await lockRequestOfBooking(tx, party, payment.bookingId);
  const isCustomer = party.id === request.customerId;
  if (!mayAnswer(status, payment, isCustomer)) throw new Refusal('jobPayment.otherSide');

  await tx.db
    .updateTable('jobPayments')
    .set({ status, answeredAt: tx.now })
    .where((eb) => eb.and({ id, status: 'recorded' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('jobPayment.answered'));

  const { amount: price, workerId, name } = payment;
  if (isCustomer) await tell(tx, [workerId], request, notices[status], { price });
  else await tell(tx, [request.customerId], request, notices[status], { price, name });
  return request.id;
}
