import { BellRing, Clock, MapPin, RefreshCw, Search, Tag, TriangleAlert, UserCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import { useFormat } from '../../i18n/format.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { TradeIcon } from '../../shared/trades/TradeIcon.tsx';
import { SavedVoiceNote } from '../../shared/voice/VoicePlayer.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Fact, Money } from '../../ui/Text.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { useRequestTexts } from './texts.ts';

interface Props {
  request: RequestSummary;
  caption?: string;
  actions?: ReactNode;
}

export function RequestCard({ request, caption, actions }: Props) {
  const format = useFormat();
  const trade = useServiceOf()(request.serviceId);
  const [photo] = request.photos;

  return (
    <li className="relative flex flex-col gap-3 card p-3 drawn-when-near">
      {caption && <p className="-mb-1 text-xs font-bold text-muted">{caption}</p>}
      <div className="flex gap-3">
        {photo ? (
          <img
            src={photo.thumbnailUrl}
            alt=""
            loading="lazy"
            className="size-14 flex-none rounded-control bg-sand-100 object-cover"
          />
        ) : (
          <TradeIcon trade={trade} />
        )}
        <div className="min-w-0 flex-1">
          <div className="flex items-baseline justify-between gap-3">
            <Link dir="auto" to={`/Offers/${request.id}`} className="covers-card line-clamp-2 font-bold wrap-anywhere">
              {request.description || request.serviceName}
            </Link>
            <Money amount={request.price} />
          </div>
          <div className="flex flex-wrap gap-x-3">
            <Fact icon={MapPin}>{format.place(request)}</Fact>
            <Fact icon={Clock}>{format.appointment(request.startsAt)}</Fact>
          </div>
        </div>
      </div>
      {request.voiceNote && <SavedVoiceNote note={request.voiceNote} />}
      <Labels request={request} />
      {actions && <div className="relative mt-auto">{actions}</div>}
    </li>
  );
}

export function Labels({ request }: { request: RequestSummary }) {
  const t = useRequestTexts();
  const format = useFormat();
  const { relation, status, ownOffer, offerCount } = request;
  const isCandidate = relation === 'matchingWorker' || relation === 'namedWorker';

  return (
    <div className="flex flex-wrap gap-1.5 empty:hidden">
      {!isCandidate && <StatusBadge request={request} />}
      {status === 'pending' && offerCount !== null && (
        <Badge tone={offerCount > 0 ? 'success' : 'plain'} icon={Tag}>
          {t('offers', { count: offerCount })}
        </Badge>
      )}
      {relation === 'namedWorker' && (
        <Badge tone="success" icon={UserCheck}>
          {t('forYou')}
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
      {request.awaitsAnswer && (
        <Badge tone="waiting" icon={BellRing}>
          {t(`${request.awaitsAnswer}Awaits`)}
        </Badge>
      )}
      {request.isInspection && (
        <Badge tone="info" icon={Search}>
          {t('inspection')}
        </Badge>
      )}
      {request.hasClash && offerCount === null && (
        <Badge tone="danger" icon={TriangleAlert}>
          {t('clash')}
        </Badge>
      )}
    </div>
  );
}
