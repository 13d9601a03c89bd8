import {
  BellRing,
  CalendarClock,
  ClipboardList,
  RefreshCw,
  Search,
  Siren,
  Tag,
  TriangleAlert,
  UserCheck,
} from 'lucide-react';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { useFormat } from '../../i18n/format.ts';
import { Badge } from '../../ui/Badge.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { useRequestTexts } from './texts.ts';

export function Labels({ request, hasStatus = true }: { request: RequestSummary; hasStatus?: boolean }) {
  const t = useRequestTexts();
  const format = useFormat();
  const { kind, relation, status, ownOffer, offerCount } = request;
  const isCandidate = relation === 'matchingWorker' || relation === 'namedWorker';

  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {kind === 'urgent' && (
        <Badge tone="danger" icon={Siren}>
          {t('urgent')}
        </Badge>
      )}
      {!isCandidate && hasStatus && <StatusBadge request={request} />}
      {request.isProject && (
        <Badge tone="info" icon={ClipboardList}>
          {t('project')}
        </Badge>
      )}
      {kind === 'menu' && hasStatus && (
        <Badge tone="plain" icon={Tag}>
          {t('fixedPrice')}
        </Badge>
      )}
      {kind === 'offers' && status === 'pending' && offerCount !== null && !request.isDeclined && (
        <Badge tone={offerCount > 0 ? 'success' : 'plain'} icon={Tag}>
          {t('offers', { count: offerCount })}
        </Badge>
      )}
      {relation === 'namedWorker' && (
        <Badge tone="success" icon={UserCheck}>
          {t(request.assignment ? 'chosenByStaff' : 'forYou')}
        </Badge>
      )}
      {isCandidate && ownOffer?.status === 'pending' && (
        <Badge tone="waiting" icon={Tag}>
          {t('yourOffer', { price: format.pounds(ownOffer.price) })}
        </Badge>
      )}
      {isCandidate && ownOffer?.status === 'setAside' && (
        <Badge tone="waiting" icon={RefreshCw}>
          {t('needsRenewal')}
        </Badge>
      )}
      {isCandidate && ownOffer?.needsNewTime && (
        <Badge tone="danger" icon={CalendarClock}>
          {t('needsNewTime')}
        </Badge>
      )}
      {request.awaitsAnswer && (
        <Badge tone="waiting" icon={BellRing}>
          {t(`${request.awaitsAnswer}Awaits`)}
        </Badge>
      )}
      {relation === 'bookedWorker' && request.workerPrice && (
        <Badge tone="plain" icon={Tag}>
          {t('yourOffer', { price: format.pounds(request.workerPrice) })}
        </Badge>
      )}
      {relation === 'bookedWorker' && request.couponDiscount > 0 && status !== 'cancelled' && (
        <Badge tone="success" icon={Tag}>
          {t('fromSite', { amount: format.pounds(request.couponDiscount) })}
        </Badge>
      )}
      {request.dateProposal && relation !== 'admin' && (
        <Badge tone="waiting" icon={CalendarClock}>
          {t(request.dateProposal.by === relation ? 'dateSuggested' : 'dateAwaits')}
        </Badge>
      )}
      {request.isInspection && (
        <Badge tone="info" icon={Search}>
          {t(request.projectId ? 'projectInspection' : 'inspection')}
        </Badge>
      )}
      {request.hasClash && offerCount === null && !ownOffer?.needsNewTime && (
        <Badge tone="danger" icon={TriangleAlert}>
          {t('clash')}
        </Badge>
      )}
    </div>
  );
}
