import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { moveJobOrders } from '../orders/job-orders.ts';
import { bookingOf, lockAndMove, recordEvent, updateBooking, updateRequest } from './moves.ts';
import { readRequestRow } from './request-rows.ts';
import { checkIsAhead, dueOf, readSlot, type Slot } from './schedule.ts';
import { tellBoth, tellOther } from './tell.ts';

/** Replaces any earlier proposal, from either side. */
export async function proposeDate(tx: Tx, party: Actor, id: number, slot: Slot): Promise<void> {
  const request = await lockAndMove(tx, party, id, 'proposeDate');
  const proposedStartsAt = readSlot(slot);
  checkIsAhead(proposedStartsAt, tx.now);

  await updateBooking(tx, request, {
    proposedStartsAt,
    proposedBy: party.role === 'Worker' ? 'bookedWorker' : 'owner',
    dueAt: dueOf(bookingOf(request), request.startsAt, tx.now),
  });
  await tellOther(party)(tx, request, 'dateProposed', { when: proposedStartsAt.toISOString() });
}

export async function answerDate(
  tx: Tx,
  party: Actor,
  id: number,
  answer: { agree: boolean; startsAt?: string },
): Promise<void> {
  const request = await lockAndMove(tx, party, id, 'answerDate');
  const startsAt = new Date(bookingOf(request).proposedStartsAt ?? NaN);
  if (answer.startsAt !== undefined && Date.parse(answer.startsAt) !== startsAt.getTime())
    throw new Refusal('request.changed');

  await updateBooking(tx, request, { proposedStartsAt: null, proposedBy: null });
  if (!answer.agree) return tellOther(party)(tx, request, 'dateKept');

  checkIsAhead(startsAt, tx.now);
  await updateRequest(tx, request, { startsAt, termsVersion: request.termsVersion + 1 });
  // A visit on the old date is no progress towards the new one.
  await updateBooking(tx, request, {
    progress: 'booked',
    dueAt: dueOf({ priceConfirmed: true, progress: 'booked' }, startsAt, tx.now),
  });
  await moveJobOrders(tx, bookingOf(request).id, startsAt);
  await recordEvent(tx, request, 'dateMoved');

  const moved = await readRequestRow(tx, id);
  await tellBoth(tx, moved, 'dateMoved');
  if (moved.hasClash) await tellBoth(tx, moved, 'clash');
}
