import { CalendarClock, EyeOff, Pencil, RefreshCw, Search, Undo2, X } from 'lucide-react';
import type { RequestSummary } from '../../../../../contract/api/requests/requests.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { api } from '../../../../platform/api.ts';
import { laterSheet } from '../../../../platform/sheets/later-sheet.tsx';
import { ConfirmSheet, Opens } from '../../../../platform/sheets/Sheets.tsx';
import { Fact } from '../../../../ui/Text.tsx';
import { useOfferTexts } from '../../offers/texts.ts';
import { useOfferTimeTexts } from '../../offers/time-texts.ts';
import { QuoteLink } from './QuoteLink.tsx';
import { canInspect, isOpen, type Project } from './offer-state.ts';
import { useAnswerTexts } from './texts.ts';

const InspectSheet = laterSheet(async () => (await import('./InspectSheet.tsx')).InspectSheet);

interface Props {
  request: RequestSummary;
  project: Project;
  onHide: () => Promise<void>;
}

const stacked = 'flex-auto px-1! whitespace-nowrap max-lg:flex-col max-lg:gap-0! max-lg:text-sm lg:gap-1! lg:text-sm';

/** A worker's buttons for an open project. */
export function ProjectAnswers({ request, project, onHide }: Props) {
  const t = useAnswerTexts();
  const offerTexts = useOfferTexts();
  const timeTexts = useOfferTimeTexts();
  const format = useFormat();
  const { ownOffer, isDirect } = request;
  const { ownInspection, inspectionsLeft } = project;
  const offer = ownOffer && isOpen(ownOffer) ? ownOffer : undefined;
  // An offer to inspect would replace it.
  const hasQuote = offer !== undefined && !offer.isInspection;
  const isAwaited = ownInspection?.status === 'waitingForExecution';

  function aboutInspecting(): string | undefined {
    if (isAwaited) return t('inspectionBooked', { when: format.appointment(ownInspection.startsAt) });
    if (ownInspection) return t('inspectionDone');
    if (hasQuote) return undefined;
    if (inspectionsLeft <= 0) return t('noneLeft');
    return offer && t('inspectionOffered', { when: format.appointment(offer.startsAt) });
  }

  function inspectLook() {
    if (!offer) return { label: t('offerToInspect'), icon: Search };
    if (offer.needsNewTime) return { label: timeTexts('anotherTime'), icon: CalendarClock };
    if (offer.status === 'setAside') return { label: offerTexts('renewOffer'), icon: RefreshCw };
    return { label: t('changeInspection'), icon: Pencil };
  }

  // A customer who asked for this worker alone is told, so that is a refusal.
  const hiding = isDirect
    ? { title: offerTexts('hideAsk'), confirm: offerTexts('rejectRequest'), done: offerTexts('hidden') }
    : { title: t('hideAsk'), confirm: t('hideProject'), done: t('hidden') };
  const about = aboutInspecting();

  return (
    <div className="flex flex-col gap-2">
      {about && <Fact icon={Search}>{about}</Fact>}
      <div className="flex gap-2">
        {canInspect(project) && !hasQuote && (
          <Opens {...inspectLook()} variant="tint" className={stacked}>
            {(close) => <InspectSheet request={request} onClose={close} />}
          </Opens>
        )}
        <QuoteLink request={request} className={stacked} />
        {offer && (
          <Opens label={offerTexts('withdraw')} variant="outline" icon={Undo2} className={stacked}>
            {(close) => (
              <ConfirmSheet
                title={offerTexts('withdrawAsk')}
                confirm={offerTexts('withdraw')}
                isDangerous
                done={offerTexts('withdrawn')}
                run={() => api('POST /api/offers/{id}/withdraw', { params: { id: offer.id } })}
                onClose={close}
              />
            )}
          </Opens>
        )}
        {!offer && !isAwaited && (
          <Opens
            label={isDirect ? offerTexts('reject') : t('hide')}
            variant="outline"
            icon={isDirect ? X : EyeOff}
            className={stacked}
          >
            {(close) => (
              <ConfirmSheet {...hiding} note={offerTexts('hideNote')} isDangerous run={onHide} onClose={close} />
            )}
          </Opens>
        )}
      </div>
    </div>
  );
}
