import { after, HOUR } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import { isPastItsDay } from '../expiry.ts';
import type { LockedRequest } from '../moves.ts';
import { tell } from '../tell.ts';
import { askForOtherTimes } from './ask-for-times.ts';
import { setOfferStatus } from './offer-statuses.ts';

const OFFER_FRESHNESS = 48 * HOUR;

/** Brings back the offers that were set aside for a job which has fallen through. A stale one has to be renewed. */
export async function reviveOffers(tx: Tx, request: LockedRequest, formerWorkerId: string): Promise<void> {
  // No offer can be taken or renewed before the customer picks a new date, and that edit tells the workers.
  if (isPastItsDay(request, tx.now)) return;
  const setAside = await tx.db
    .selectFrom('offers')
    .selectAll()
    .where((eb) => eb.and({ requestId: request.id, status: 'setAside' }))
    .execute();

  for (const { id, workerId, termsVersion, startsAt, updatedAt } of setAside) {
    const hasPassed = startsAt !== null && startsAt <= tx.now;
    if (hasPassed || termsVersion !== request.termsVersion || updatedAt < after(tx.now, -OFFER_FRESHNESS)) {
      await tell(tx, [workerId], request, 'offerNeedsRenewal');
      continue;
    }
    await setOfferStatus(tx, id, 'pending');
    await tx.enqueue(askForOtherTimes, { workerId });
    // The job's own worker knows already.
    if (workerId !== formerWorkerId) await tell(tx, [workerId], request, 'offerRevived');
  }
}
