import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { move } from '../moves.ts';
import { tell } from '../tell.ts';
import { lockOffer } from './lock-offer.ts';
import { setOfferStatus } from './offer-statuses.ts';

export async function rejectOffer(tx: Tx, customer: Actor, offerId: number): Promise<void> {
  const { request, offer } = await lockOffer(tx, customer, offerId);
  await move(tx, request, 'rejectOffer');
  if (offer.status !== 'pending') throw new Refusal('offer.notOpen');

  await setOfferStatus(tx, offerId, 'rejected');
  await tell(tx, [offer.workerId], request, 'offerRejected');
}
