import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { usePhoneTexts } from './texts.ts';

export function useOfferTitle({ isProject }: RequestSummary) {
  const t = usePhoneTexts();
  return ({ isInspection, worker: { name } }: Offer) =>
    t(isProject ? (isInspection ? 'inspectionFrom' : 'quoteFrom') : 'offerFrom', { name });
}
