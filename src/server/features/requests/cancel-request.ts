import type { Actor, Tx } from '../../platform/context.ts';
import { endBooking, type LockedRequest, lockRequest, move, recordEvent } from './moves.ts';
import { shiftOffers, standing } from './offer-statuses.ts';
import { openCase } from './open-case.ts';
import { namedWorkerOf, tell } from './tell.ts';

export async function cancelRequest(
  tx: Tx,
  customer: Actor,
  id: number,
  { reason }: { reason: string },
): Promise<void> {
  const request = await lockRequest(tx, customer, id);

  // Work that he says is done cannot be cancelled on her word alone.
  if (request.state.progress === 'finished') {
    await move(tx, request, 'cancelFinished');
    return openCase(tx, request, 'cancelAfterFinish', reason);
  }
  await move(tx, request, 'cancel');
  await closeCancelled(tx, request, reason);
}

/** Ends the booking and the offers of a request that has just been cancelled, and tells their workers. */
export async function closeCancelled(tx: Tx, request: LockedRequest, reason?: string): Promise<void> {
  if (request.booking) await endBooking(tx, request, 'cancelled');
  const offering = await shiftOffers(tx, request.id, [...standing, 'waitingForExecution'], 'rejected');
  await recordEvent(tx, request, 'cancelled', reason);

  const concerned = request.booking
    ? [request.booking.workerId]
    : [...new Set([...offering, ...namedWorkerOf(request)])];
  await tell(tx, concerned, request, reason ? 'requestCancelled' : 'requestClosed', { reason });
  // The reason for ending a booking is between its two parties.
  await tell(
    tx,
    offering.filter((workerId) => !concerned.includes(workerId)),
    { ...request, booking: null },
    'requestClosed',
  );
}
