import { CalendarClock, Check, Pencil, RefreshCw, Tag, Undo2, X } from 'lucide-react';
import { useState } from 'react';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { useFormat } from '../../../i18n/format.ts';
import { api } from '../../../platform/api.ts';
import { later } from '../../../platform/later.tsx';
import { laterSheet } from '../../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { Skeleton } from '../../../ui/States.tsx';
import { can, sendMove } from '../../jobs/moves.ts';
import { useJobTexts } from '../../jobs/texts.ts';
import { WarrantyChoices } from '../../jobs/warranty/WarrantyChoices.tsx';
import { InspectionNote } from './InspectionNote.tsx';
import { useOfferTexts } from './texts.ts';
import { useOfferTimeTexts } from './time-texts.ts';

const OfferSheet = laterSheet(async () => (await import('./OfferSheet.tsx')).OfferSheet);

const AssignmentAnswers = later(async () => (await import('../assignments/AssignmentAnswers.tsx')).AssignmentAnswers);
const CallAnswers = later(async () => (await import('../urgent/CallAnswers.tsx')).CallAnswers);
const ProjectAnswers = later(async () => (await import('../quotes/answers/ProjectAnswers.tsx')).ProjectAnswers, {
  meanwhile: <Skeleton count={1} shape="h-14 rounded-control" />,
});

interface Props {
  request: RequestSummary;
  /** After the worker has hidden the request. */
  onHidden?: () => void;
}

const tight = 'flex-auto gap-1! px-1! whitespace-nowrap max-sm:text-sm';

/** A worker's buttons for a request that waits for an answer. */
export function WorkerAnswers({ request, onHidden }: Props) {
  const t = useOfferTexts();
  const timeTexts = useOfferTimeTexts();
  const { id, ownOffer, isTimeTaken } = request;
  const isLowerPrice = can('declinePrice', request);
  const openOffer =
    canMoveRequest('withdrawOffer', request) && (ownOffer?.status === 'pending' || ownOffer?.status === 'setAside')
      ? ownOffer
      : undefined;
  const canConfirm = can('confirmPrice', request) || canMoveRequest('acceptDirect', request);

  async function decline(): Promise<void> {
    await api('POST /api/requests/{id}/decline', {
      params: { id },
      body: { lowerPrice: isLowerPrice ? request.price : undefined },
    });
    if (!isLowerPrice) onHidden?.();
  }

  if (request.assignment)
    return <AssignmentAnswers request={request} assignment={request.assignment} onDeclined={onHidden} />;
  if (canMoveRequest('takeCall', request)) return <CallAnswers request={request} onPassed={onHidden} />;
  if (request.project && canMoveRequest('makeOffer', request))
    return <ProjectAnswers request={request} project={request.project} onHide={decline} />;

  if (openOffer) {
    const change = openOffer.needsNewTime
      ? { label: timeTexts('anotherTime'), icon: CalendarClock }
      : openOffer.status === 'setAside'
        ? { label: t('renewOffer'), icon: RefreshCw }
        : { label: t('changeOffer'), icon: Pencil, variant: 'tint' as const };
    return (
      <div className="flex gap-2">
        {canMoveRequest('makeOffer', request) && (
          <Opens {...change} className={tight}>
            {(close) => <OfferSheet request={request} onClose={close} />}
          </Opens>
        )}
        <Opens label={t('withdraw')} variant="outline" icon={Undo2} className={tight}>
          {(close) => (
            <ConfirmSheet
              title={t('withdrawAsk')}
              confirm={t('withdraw')}
              isDangerous
              done={t('withdrawn')}
              run={() => api('POST /api/offers/{id}/withdraw', { params: { id: openOffer.id } })}
              onClose={close}
            />
          )}
        </Opens>
      </div>
    );
  }

  const otherTerms = isTimeTaken
    ? { label: timeTexts('offerAnotherTime'), icon: CalendarClock }
    : { label: t('anotherPrice'), icon: Tag, variant: 'tint' as const };
  return (
    <div className="flex gap-2 empty:hidden">
      {!isTimeTaken && (canConfirm || canMoveRequest('makeOffer', request)) && (
        // A new key closes the sheet when what it asks about has gone.
        <Opens key={`confirm ${canConfirm}`} label={t('accept')} icon={Check} className={tight}>
          {(close) =>
            canConfirm ? (
              <ConfirmJobSheet request={request} onClose={close} />
            ) : (
              <OfferSheet request={request} isAtCustomerPrice onClose={close} />
            )
          }
        </Opens>
      )}
      {canMoveRequest('makeOffer', request) && (
        <Opens {...otherTerms} className={tight}>
          {(close) => <OfferSheet request={request} onClose={close} />}
        </Opens>
      )}
      {(isLowerPrice || canMoveRequest('dismiss', request)) && (
        <Opens key={String(isLowerPrice)} label={t('reject')} variant="outline" icon={X} className={tight}>
          {(close) => (
            <ConfirmSheet
              title={t(isLowerPrice ? 'declinePriceAsk' : 'hideAsk')}
              note={t(isLowerPrice ? 'declinePriceNote' : 'hideNote')}
              confirm={t(isLowerPrice ? 'declinePrice' : 'rejectRequest')}
              done={t(isLowerPrice ? 'priceDeclinedToast' : 'hidden')}
              isDangerous
              run={decline}
              onClose={close}
            />
          )}
        </Opens>
      )}
    </div>
  );
}

function ConfirmJobSheet({ request, onClose }: { request: RequestSummary; onClose: () => void }) {
  const t = useOfferTexts();
  const format = useFormat();
  const jobTexts = useJobTexts();
  // The worker agrees to the terms that the sheet opened with. If they change meanwhile, the server refuses it.
  const [{ id, price, startsAt, termsVersion, relation }] = useState(request);
  const [warrantyDays, setWarrantyDays] = useState('0');
  return (
    <ConfirmSheet
      title={t('acceptTitle', { price: format.pounds(price) })}
      note={t('confirmNote', { when: format.appointment(startsAt) })}
      confirm={t('confirmJob')}
      icon={Check}
      done={t('bookedToast')}
      run={() => sendMove(id, 'confirm', { price, termsVersion, warrantyDays })}
      onClose={onClose}
    >
      {request.workerPrice && (
        <p className="font-bold">{jobTexts('yourOwnPrice', { price: format.pounds(request.workerPrice) })}</p>
      )}
      <InspectionNote request={request} />
      {relation === 'namedWorker' && (
        <WarrantyChoices
          name="warranty"
          chosen={warrantyDays}
          onChange={({ target }) => setWarrantyDays(target.value)}
        />
      )}
    </ConfirmSheet>
  );
}
