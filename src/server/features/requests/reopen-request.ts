import { after } from '../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../platform/context.ts';
import { bookingOf, endBooking, type LockedRequest, recordEvent, updateRequest } from './moves.ts';
import { setOfferStatus } from './offer-statuses.ts';
import { expiryOf, OFFER_FRESHNESS } from './schedule.ts';
import type { Reopening } from './tables.ts';
import { tell } from './tell.ts';

/** Closes the booking, and brings back the offers that were set aside for it. */
export async function reopenRequest(tx: Tx, request: LockedRequest, why: Reopening, note?: string): Promise<void> {
  const { offerId, workerId } = bookingOf(request);
  await endBooking(tx, request, why);
  await updateRequest(tx, request, { expiresAt: expiryOf(request.startsAt, tx.now) });
  await recordEvent(tx, request, why, note);

  // A lower price that falls through leaves his own price on the table, like any other offer.
  const isGone = why === 'gaveUp' || why === 'workerRemoved';
  if (offerId) await setOfferStatus(tx, offerId, isGone ? 'withdrawn' : 'setAside');

  const setAside = await tx.db
    .selectFrom('offers')
    .selectAll()
    .where('requestId', '=', request.id)
    .where('status', '=', 'setAside')
    .execute();
  const unbooked = { ...request, booking: null };
  for (const offer of setAside) {
    const isFresh = offer.termsVersion === request.termsVersion && offer.updatedAt >= after(tx.now, -OFFER_FRESHNESS);
    if (isFresh) await setOfferStatus(tx, offer.id, 'pending');
    // The booked worker hears of it from the move itself.
    if (!isFresh || offer.workerId !== workerId)
      await tell(tx, [offer.workerId], unbooked, isFresh ? 'offerRevived' : 'offerNeedsRenewal');
  }
}
