// A record of money that went straight to the worker. It counts only once both have said so.
import { sql } from 'kysely';
import type { NewPayment } from '../../../contract/job-money.ts';
import { formatPounds, toPiastres, toPounds } from '../../../contract/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { notFound, Refusal } from '../../platform/refusal.ts';
import { bookingOf, lockAndMove, lockRequestOfBooking, move } from './moves.ts';
import { tellOther } from './tell.ts';

const sideOf = (party: Actor) => (party.role === 'Worker' ? 'bookedWorker' : 'owner');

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
      recordedBy: sideOf(party),
      createdAt: tx.now,
    })
    .execute();
  await tellOther(party)(tx, request, 'moneyRecorded', { price: amount });
}

const notices = { confirmed: 'moneyConfirmed', disputed: 'moneyDisputed', withdrawn: 'moneyWithdrawn' } as const;

/** Its maker can only withdraw it, and only the other can confirm or dispute it. Gives the id of its request. */
export async function answerPayment(tx: Tx, party: Actor, id: number, status: keyof typeof notices): Promise<number> {
  const { bookingId, recordedBy, amount } = await tx.db
    .selectFrom('jobPayments')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const request = await lockRequestOfBooking(tx, party, bookingId);
  if (request.booking?.id !== bookingId) throw new Refusal('request.wrongState');
  await move(tx, request, 'answerPayment');
  if ((recordedBy === sideOf(party)) !== (status === 'withdrawn')) throw new Refusal('jobPayment.otherSide');

  await tx.db
    .updateTable('jobPayments')
    .set({ status })
    .where((eb) => eb.and({ id, status: 'recorded' }))
    .returning('id')
    .executeTakeFirstOrThrow(() => new Refusal('jobPayment.answered'));
  await tellOther(party)(tx, request, notices[status], { price: amount });
  return request.id;
}
