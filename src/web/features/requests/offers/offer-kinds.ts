// What an offer is, which decides how it is shown and accepted.
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { canAccept } from '../../../../contract/rules/lifecycles/request.ts';

/** Accepting it books an inspection, and leaves its project open. */
export function isOfferToInspect(request: RequestSummary, offer: Offer): boolean {
  return request.isProject && offer.isInspection === true;
}

/** Its price cannot be bargained over. */
export function isAcceptedWhole(request: RequestSummary, offer: Offer): boolean {
  return request.isProject || offer.items.length > 0;
}

export function canBook(request: RequestSummary, offer: Offer): boolean {
  const isOneTooMany = isOfferToInspect(request, offer) && request.project?.inspectionsLeft === 0;
  return canAccept(request, offer) && !isOneTooMany;
}
