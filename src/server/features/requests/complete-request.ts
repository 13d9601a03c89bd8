import type { Actor, Tx } from '../../platform/context.ts';
import { endBooking, lockAndMove, type LockedRequest, recordEvent } from './moves.ts';
import { shiftOffers } from './offer-statuses.ts';
import { tellWorker } from './tell.ts';

export async function completeRequest(tx: Tx, customer: Actor, id: number): Promise<void> {
  const request = await lockAndMove(tx, customer, id, 'complete');
  await completeBooking(tx, request);
  await tellWorker(tx, request, 'completed');

  // Her yes settles any case but the worker's, which may be about his pay.
  const settled = await tx.db
    .updateTable('cases')
    .set({ outcome: 'complete', closedAt: tx.now, closedBy: customer.id })
    .where('requestId', '=', id)
    .where('closedAt', 'is', null)
    .where('origin', '<>', 'worker')
    .returning('id')
    .executeTakeFirst();
  if (settled) await recordEvent(tx, request, 'caseClosed');
}

export async function completeBooking(tx: Tx, request: LockedRequest): Promise<void> {
  await endBooking(tx, request, 'completed');
  await shiftOffers(tx, request.id, ['waitingForExecution'], 'completed');
  await recordEvent(tx, request, 'completed');
}
