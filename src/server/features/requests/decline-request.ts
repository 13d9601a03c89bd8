import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { hideRequest } from './hide-request.ts';
import { lockRequest, move } from './moves.ts';
import { standing } from './offer-statuses.ts';
import { reopenRequest } from './reopen-request.ts';
import { tellCustomer } from './tell.ts';
import { withdrawOffer } from './withdraw-offer.ts';

/** The worker's no: to a lower price, to a direct request, or to an open request, which only hides it. */
export async function declineRequest(
  tx: Tx,
  worker: Actor,
  id: number,
  { lowerPrice }: { lowerPrice?: number },
): Promise<void> {
  const request = await lockRequest(tx, worker, id);
  // A no to a price that comes late, or twice, must not be taken as a no to the whole request.
  if (lowerPrice !== undefined && request.booking?.price !== toPiastres(lowerPrice))
    throw new Refusal('request.changed');

  if (request.state.relation === 'bookedWorker') {
    await move(tx, request, 'declinePrice');
    await reopenRequest(tx, request, 'priceDeclined');
    await tellCustomer(tx, request, 'priceDeclined');
    return;
  }

  await move(tx, request, 'dismiss');
  if (request.ownOffer && standing.includes(request.ownOffer.status))
    await withdrawOffer(tx, worker, request.ownOffer.id);
  await hideRequest(tx, worker, id);
  if (request.state.relation === 'namedWorker') await tellCustomer(tx, request, 'directDeclined');
}
