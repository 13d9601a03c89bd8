// A record of money that went straight to the worker. It counts only once both have said so.
import { sql } from 'kysely';
import type { NewPayment } from '../../../contract/api/requests/bill-moves.ts';
import { formatPounds, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { bookingOf, lockAndMove } from './moves.ts';
import { tellOther } from './tell.ts';

export async function recordPayment(tx: Tx, party: Actor, requestId: number, form: NewPayment): Promise<void> {
  const request = await lockAndMove(tx, party, requestId, 'recordPayment');
  const { id: bookingId, price, paymentMethod, progress, status } = bookingOf(request);
  const amount = toPiastres(form.amount);

  // Unanswered records count too, so that both sides recording the same money cannot pass the price.
  const { claimed } = await tx.db
    .selectFrom('jobPayments')
    .select(sql<number>`coalesce(sum(amount), 0)`.as('claimed'))
    .where('bookingId', '=', bookingId)
    .where('status', 'in', ['recorded', 'confirmed'])
    .executeTakeFirstOrThrow();
  if (amount > price - claimed) {
    throw new Refusal('jobPayment.tooMuch', {
      field: 'amount',
      values: { left: formatPounds(toPounds(price - claimed)) },
    });
  }

  const isDeposit = status === 'open' && (progress === 'booked' || progress === 'onTheWay');
  await tx.db
    .insertInto('jobPayments')
    .values({
      bookingId,
      amount,
      isDeposit,
      method: form.method ?? paymentMethod,
      status: 'recorded',
      recordedBy: party.role === 'Worker' ? 'bookedWorker' : 'owner',
      createdAt: tx.now,
    })
    .execute();
  await tellOther(party)(tx, request, 'moneyRecorded', { price: amount });
}
