import type { Actor, Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readProfile } from '../../accounts/queries.ts';
import { move } from '../moves.ts';
import { tellCustomer } from '../tell.ts';
import { lockOffer } from './lock-offer.ts';
import { setOfferStatus, openStatuses } from './offer-statuses.ts';

export async function withdrawOffer(tx: Tx, worker: Actor, offerId: number): Promise<void> {
  const { request, offer } = await lockOffer(tx, worker, offerId);
  await move(tx, request, 'withdrawOffer');
  if (!openStatuses.includes(offer.status)) throw new Refusal('offer.notOpen');

  await setOfferStatus(tx, offerId, 'withdrawn');
  // The customer could not see one that was set aside.
  if (offer.status === 'pending')
    await tellCustomer(tx, request, 'offerWithdrawn', { name: (await readProfile(tx, worker.id)).name });
}
