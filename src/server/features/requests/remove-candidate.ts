import type { Tx } from '../../platform/context.ts';
import { hideRequest } from './hide-request.ts';
import type { LockedRequest } from './moves.ts';
import { findOpenOffer, setOfferStatus } from './offers/offer-statuses.ts';
import { namedWorkerOf, tellCustomer } from './tell.ts';

/** For a worker who has an offer on the request, or is named by it. */
export async function removeCandidate(
  tx: Tx,
  request: LockedRequest,
  worker: { id: string; name: string },
): Promise<void> {
  const offer = await findOpenOffer(tx, request.id, worker.id);
  if (offer) await setOfferStatus(tx, offer.id, 'withdrawn');

  if (request.status === 'pending' && namedWorkerOf(request).includes(worker.id)) {
    await hideRequest(tx, worker.id, request.id);
    await tellCustomer(tx, request, 'directDeclined');
  } else if (offer?.status === 'pending') await tellCustomer(tx, request, 'offerWithdrawn', { name: worker.name });
}
