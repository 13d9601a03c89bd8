import { Banknote, BellRing, CalendarClock, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Dealing } from '../../../../contract/api/requests/agenda.ts';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { useNow } from '../../../i18n/clock.ts';
import { later } from '../../../platform/later.tsx';
import { Opens } from '../../../platform/sheets/Sheets.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { OpenExtras } from '../../jobs/bill/OpenExtras.tsx';
import { can } from '../../jobs/moves.ts';
import { OpenPayments } from '../../jobs/payments/OpenPayment.tsx';
import { nextStepOf, StepButton } from '../../jobs/StepButtons.tsx';
import { DateProposal } from '../../jobs/visits/DateProposal.tsx';
import { useRequest } from '../api.ts';
import { AcceptButton, useOfferTicks } from '../offers/AcceptButton.tsx';
import { canBook } from '../offers/offer-kinds.ts';
import { WorkerAnswers } from '../offers/WorkerAnswers.tsx';
import { useAgendaTexts } from './texts.ts';

const ProjectNews = later(async () => (await import('../../jobs/stages/Stages.tsx')).ProjectNews);

/** The viewer's main action on an offer or a job, with the same buttons and sheets as the request's own page. */
export function DealingAction({ request: { id }, offer }: Dealing) {
  const t = useAgendaTexts();
  const now = useNow();
  const { data: request } = useRequest(id);
  if (!request) return null;
  const { bill, relation, awaitsAnswer } = request;

  if (relation !== 'owner' && !request.priceConfirmed) return <WorkerAnswers request={request} />;
  if (offer && canBook(request, offer)) return <Accept request={request} offer={offer} />;
  if (awaitsAnswer === 'stage' || awaitsAnswer === 'stop') {
    return (
      <Question key={awaitsAnswer} label={t(awaitsAnswer === 'stop' ? 'answerStop' : 'stage')} icon={BellRing}>
        <ProjectNews request={request} />
      </Question>
    );
  }
  if (bill && awaitsAnswer === 'extra') {
    return (
      <Question key="extra" label={t('extra')} icon={BellRing}>
        <OpenExtras request={request} bill={bill} />
      </Question>
    );
  }
  if (can('answerDate', request)) {
    return (
      <Question key="newTime" label={t('newTime')} icon={CalendarClock}>
        <DateProposal request={request} />
      </Question>
    );
  }
  if (bill && awaitsAnswer === 'payment') {
    return (
      <Question key="payment" label={t('payment')} icon={Banknote}>
        <OpenPayments records={bill.payments} relation={relation} />
      </Question>
    );
  }
  const step = nextStepOf(request, now);
  return step && <StepButton step={step} request={request} />;
}

function Accept({ request, offer }: { request: ServiceRequest; offer: Offer }) {
  return <AcceptButton request={request} offer={offer} ticksOf={useOfferTicks(request)} />;
}

/** Each kind has its own key, so that its sheet closes once it is answered. */
function Question({ label, icon, children }: { label: string; icon: LucideIcon; children: ReactNode }) {
  return (
    <Opens label={label} icon={icon}>
      {(close) => (
        <Dialog title={label} onClose={close}>
          {children}
        </Dialog>
      )}
    </Opens>
  );
}
