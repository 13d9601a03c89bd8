import { CalendarX, RefreshCw, Search } from 'lucide-react';
import type { RequestSummary } from '../../../../../contract/api/requests/requests.ts';
import { canMoveRequest } from '../../../../../contract/rules/lifecycles/request.ts';
import { paths } from '../../../../../contract/rules/paths.ts';
import { useFormat } from '../../../../i18n/format.ts';
import { ButtonLink } from '../../../../ui/Button.tsx';
import { Notice } from '../../../../ui/Notice.tsx';
import { canInspect, isOpen, type OwnOffer, type Project, offerStateOf } from './offer-state.ts';
import { useAnswerTexts } from './texts.ts';

const looks = {
  Waits: { tone: 'waiting' },
  NoTime: { tone: 'danger', icon: CalendarX },
  Stale: { tone: 'waiting', icon: RefreshCw },
  Rejected: { tone: 'plain' },
} as const;

/** Where a worker's own offer and inspection stand on an open project, and what comes next. */
export function ProjectNotices({ request }: { request: RequestSummary }) {
  const t = useAnswerTexts();
  const format = useFormat();
  const { project, ownOffer } = request;
  if (!project) return null;
  const { ownInspection: inspection } = project;
  const canAnswer = canMoveRequest('makeOffer', request);
  const hasQuote = ownOffer !== null && !ownOffer.isInspection && isOpen(ownOffer);

  return (
    <>
      {canAnswer && ownOffer && <OfferNotice offer={ownOffer} project={project} />}
      {inspection && (
        <Notice
          tone={inspection.status === 'completed' ? 'success' : 'info'}
          icon={Search}
          title={
            inspection.status === 'completed'
              ? t('inspectionDone')
              : t('inspectionBooked', { when: format.appointment(inspection.startsAt) })
          }
          actions={
            <ButtonLink variant="outline" to={paths.request(inspection.requestId)}>
              {t('openInspection')}
            </ButtonLink>
          }
        >
          {canAnswer && inspection.status === 'completed' && !hasQuote && t('quoteNext')}
        </Notice>
      )}
    </>
  );
}

function OfferNotice({ offer, project }: { offer: OwnOffer; project: Project }) {
  const t = useAnswerTexts();
  const format = useFormat();
  const { isInspection, price, startsAt } = offer;
  // An offer to inspect can no longer be taken once the inspections have gone to others.
  const state = isInspection && isOpen(offer) && !canInspect(project) ? 'Rejected' : offerStateOf(offer);
  if (!state) return null;
  const title = t(`${isInspection ? 'inspection' : 'quote'}${state}`);

  return (
    <Notice {...looks[state]} title={`${title}: ${format.pounds(price)}`}>
      {state === 'Waits' && (
        <p className="font-bold">
          {isInspection ? format.appointment(startsAt) : t('startsOn', { when: format.weekdayAndDate(startsAt) })}
        </p>
      )}
      {t(`next${state}`)}
    </Notice>
  );
}
