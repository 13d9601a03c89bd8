// Each gives the id of the extra's request.
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, notFound, Refusal } from '../../platform/refusal.ts';
import { bookingOf, lockRequestOfBooking, move, updateBooking } from './moves.ts';
import { type Choice, orderMaterials } from './order-materials.ts';
import { tellCustomer, tellWorker } from './tell.ts';

async function close(tx: Tx, party: Actor, id: number, status: 'approved' | 'declined' | 'withdrawn') {
  const { bookingId } = await tx.db
    .selectFrom('extras')
    .select('bookingId')
    .where('id', '=', id)
    .executeTakeFirstOrThrow(notFound);
  const request = await lockRequestOfBooking(tx, party, bookingId);
  // One whose booking has ended has lapsed, so it is refused here too.
  const extra = await tx.db
    .updateTable('extras')
    .set({ status, closedAt: tx.now })
    .where((eb) => eb.and({ id, status: 'asked' }))
    .returningAll()
    .executeTakeFirstOrThrow(() => new Refusal('extra.closed'));
  await move(tx, request, status === 'withdrawn' ? 'withdrawExtra' : 'answerExtra');
  return { request, extra };
}

/** The only way in which a confirmed price changes. */
export async function approveExtra(tx: Tx, customer: Actor, id: number, choice: Choice): Promise<number> {
  const { request, extra } = await close(tx, customer, id, 'approved');
  const booking = bookingOf(request);
  const price = booking.price + extra.amount;
  await updateBooking(tx, request, { price, extrasTotal: booking.extrasTotal + extra.amount });
  const orderId = await orderMaterials(tx, customer, request, extra.materials, choice);
  if (orderId === null && extra.amount === 0) throw badField('materialProductIds', 'required');
  await tx.db.updateTable('extras').set({ orderId }).where('id', '=', id).execute();
  await tellWorker(tx, request, 'extraApproved', { price });
  return request.id;
}

export async function declineExtra(tx: Tx, customer: Actor, id: number): Promise<number> {
  const { request } = await close(tx, customer, id, 'declined');
  await tellWorker(tx, request, 'extraDeclined');
  return request.id;
}

export async function withdrawExtra(tx: Tx, worker: Actor, id: number): Promise<number> {
  const { request } = await close(tx, worker, id, 'withdrawn');
  await tellCustomer(tx, request, 'extraWithdrawn');
  return request.id;
}
