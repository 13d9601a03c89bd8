import { X } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { api } from '../../../platform/api.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { useOfferTexts } from './texts.ts';

export function RejectButton({ request, offer }: { request: ServiceRequest; offer: Offer }) {
  const t = useOfferTexts();
  if (!canMoveRequest('rejectOffer', request)) return null;
  return (
    <Opens label={t('reject')} variant="outline" icon={X} className="gap-1! px-2!">
      {(close) => (
        <ConfirmSheet
          title={t('rejectOfferAsk', { name: firstName(offer.worker.name) })}
          confirm={t('rejectOffer')}
          isDangerous
          done={t('offerRejected')}
          run={() => api('POST /api/offers/{id}/reject', { params: { id: offer.id } })}
          onClose={close}
        />
      )}
    </Opens>
  );
}
