import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { paths, withQuery } from '../../../../contract/rules/paths.ts';
import { useApi } from '../../../platform/queries.ts';
import { useServiceOf } from '../../../shared/trades/api.ts';
import { TradeIcon } from '../../../shared/trades/TradeIcon.tsx';
import { LinkRow } from '../../../ui/LinkRow.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Loaded, Skeleton } from '../../../ui/States.tsx';
import { useOffers } from '../api.ts';
import { PostedMatchCount } from '../MatchCount.tsx';
import { useOfferTicks } from '../offers/AcceptButton.tsx';
import type { ChoosingProps } from '../offers/choosing-props.ts';
import { Inspections } from './Inspections.tsx';
import { OffersToInspect } from './OffersToInspect.tsx';
import { PartlyMeasured } from './PartlyMeasured.tsx';
import { Quotes } from './Quotes.tsx';
import { useProjectTexts } from './texts.ts';

/** A pending project's quotes and inspections, for its customer and for staff. */
export function OpenProject(props: ChoosingProps) {
  const { request } = props;
  const t = useProjectTexts();
  const ticksOf = useOfferTicks(request);
  const canInvite = canMoveRequest('invite', request);

  return (
    <Loaded query={useOffers(request.id)} skeleton={<Skeleton count={2} shape="h-46 rounded-card" />}>
      {(all) => {
        const pending = all.filter(({ status }) => status === 'pending');
        const quotes = pending.filter(({ isInspection }) => !isInspection);
        const toInspect = pending.filter(({ isInspection }) => isInspection);
        const awaitsRenewal = all.some(({ status }) => status === 'setAside');
        const hasInspections = request.inspections.length + toInspect.length > 0;
        return (
          <>
            {awaitsRenewal && <Notice tone="waiting" title={t('awaitingRenewal')} />}
            {quotes.length > 0 && request.project && <PartlyMeasured scope={request.project} when="comparing" />}
            {quotes.length > 0 && <Quotes {...props} quotes={quotes} ticksOf={ticksOf} />}
            {hasInspections && (
              <Inspections request={request}>
                <OffersToInspect {...props} offers={toInspect} ticksOf={ticksOf} />
              </Inspections>
            )}
            {/* A direct project has a notice of its own, which says whom it waits for. */}
            {quotes.length === 0 && !awaitsRenewal && canInvite && (
              <Notice tone="info" title={t('nothingYet')}>
                {t('howItGoes')}
              </Notice>
            )}
            {canInvite && all.length === 0 && !hasInspections && <PostedMatchCount {...request} />}
            {canInvite && <FindWorkers request={request} />}
          </>
        );
      }}
    </Loaded>
  );
}

/** An invitation reaches a worker anywhere, so the list is narrowed to the project's place only if somebody works there. */
function FindWorkers({ request: { id, serviceId, city, districtId } }: { request: ServiceRequest }) {
  const t = useProjectTexts();
  const trade = useServiceOf()(serviceId);
  const place = { city, districtId: districtId ?? undefined };
  const near = useApi('GET /api/workers', { query: { serviceId, ...place, pageSize: 1 } }).data;
  return (
    <LinkRow
      to={withQuery(paths.workerDirectory, { project: id, service: trade.slug, ...(near?.total !== 0 && place) })}
      lead={<TradeIcon trade={trade} className="size-12" />}
      title={t('findWorkers')}
      detail={t('findWorkersHow')}
      isHighlighted
    />
  );
}
