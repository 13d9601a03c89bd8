import { Search, ShieldCheck, TriangleAlert, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import type { ServiceRequest } from '../../../../contract/api/requests/requests.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { canAccept, canMoveRequest } from '../../../../contract/rules/lifecycles/request.ts';
import { addUp } from '../../../../contract/rules/money.ts';
import { shownRating } from '../../../../contract/rules/shown-rating.ts';
import { api } from '../../../platform/api.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import { ConfirmSheet, Opens } from '../../../platform/sheets/Sheets.tsx';
import { SavedVoiceNote } from '../../../shared/voice/VoicePlayer.tsx';
import { Distance } from '../../../shared/workers/Distance.tsx';
import { WorkerLine } from '../../../shared/workers/WorkerLine.tsx';
import stepArt from '../../../ui/art/step-2.svg';
import { Badge } from '../../../ui/Badge.tsx';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';
import { Money, UserText } from '../../../ui/Text.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import { MaterialTicks } from '../../jobs/materials/MaterialTicks.tsx';
import type { TicksOf } from '../../jobs/materials/ticks.ts';
import { AgainstGuide, PriceGuide } from '../../jobs/PriceGuide.tsx';
import { useOffers } from '../api.ts';
import { PostedMatchCount } from '../MatchCount.tsx';
import { AcceptButton, useOfferTicks } from './AcceptButton.tsx';
import { OfferComparison } from './OfferComparison.tsx';
import { OfferedTime } from './OfferedTime.tsx';
import { useOfferTexts } from './texts.ts';

const sorts = ['byRating', 'byTotal', 'byJobs'] as const;

/** Lowest first. By the whole offer, so that a card does not move from under the finger when a material is unticked. */
const rankOf: Record<(typeof sorts)[number], (offer: Offer) => number> = {
  byRating: ({ worker }) => -(shownRating(worker) ?? 0),
  byTotal: ({ total }) => total,
  byJobs: ({ worker }) => -worker.completedJobs,
};

interface Props {
  request: ServiceRequest;
  chatWith: ((userId: string, name: string) => ReactNode) | undefined;
}

/** The offers that wait for the customer's answer. */
export function Offers({ request, chatWith }: Props) {
  const t = useOfferTexts();
  const isOwner = request.relation === 'owner';
  const [sort, setSort] = useChosenParam('sort', sorts);
  const ticksOf = useOfferTicks(request);

  return (
    <Loaded query={useOffers(request.id)} skeleton={<Skeleton count={2} shape="h-56 rounded-card" />}>
      {(all) => {
        const offers = all
          .filter(({ status }) => status === 'pending')
          .sort(
            (a, b) =>
              Number(a.needsNewTime) - Number(b.needsNewTime) ||
              rankOf[sort](a) - rankOf[sort](b) ||
              b.worker.ratingCount - a.worker.ratingCount,
          );
        const awaitsRenewal = all.some(({ status }) => status === 'setAside');
        // Otherwise a notice says what the request waits for. The usual advice, to edit it, would end an assignment.
        const awaitsOffers = !request.isDirect && !request.needsNewDate && !awaitsRenewal && !request.assignment;
        return (
          <>
            {offers.length > 0 && !request.isInspection && (
              <PriceGuide serviceId={request.serviceId} city={request.city} />
            )}
            {awaitsRenewal && !request.needsNewDate && <Notice tone="waiting" title={t('awaitingRenewal')} />}
            {offers.length > 1 && (
              <Filter
                label={t('sortBy')}
                options={sorts.map((value) => ({ value, label: t(value) }))}
                value={sort}
                onChange={setSort}
              />
            )}
            {offers.length > 1 && (
              <OfferComparison offers={offers} ticksOf={ticksOf} isInspection={request.isInspection} />
            )}
            {offers.length === 0 && awaitsOffers && (
              <Empty picture={stepArt} title={t('noOffers')} action={isOwner && <PostedMatchCount {...request} />}>
                {isOwner && t('noOffersAdvice')}
              </Empty>
            )}
            <ul className="flex flex-col gap-3 empty:hidden">
              {offers.map((offer) => (
                <OfferCard key={offer.id} offer={offer} ticksOf={ticksOf} request={request} chatWith={chatWith} />
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

function OfferCard({ offer, ticksOf, request, chatWith }: Props & { offer: Offer; ticksOf: TicksOf }) {
  const ticks = ticksOf(offer);
  const billTexts = useBillTexts();
  const hasMaterials = offer.materials.length > 0;
  const t = useOfferTexts();

  return (
    <li className="flex flex-col gap-3 card p-4">
      <WorkerLine worker={offer.worker} detail={<Distance km={offer.distanceKm} />} />
      {offer.message && (
        <p className="text-muted">
          <UserText>{offer.message}</UserText>
        </p>
      )}
      {offer.voiceNote && <SavedVoiceNote note={offer.voiceNote} />}
      <div className="flex items-center gap-2 border-t pt-3 font-bold">
        {request.isInspection ? <Search size={18} /> : <Wrench size={18} />}
        {billTexts(request.isInspection ? 'inspection' : 'labour')}
        {request.relation === 'owner' && offer.price <= request.price && <Badge tone="success">{t('inBudget')}</Badge>}
        <span className="ms-auto text-petrol-700">
          <Money amount={offer.price} className={hasMaterials ? 'text-lg' : 'text-2xl'} />
        </span>
      </div>
      <div className="-mt-2 flex flex-wrap items-center justify-between gap-x-2 empty:hidden">
        {request.isInspection ? (
          <p className="text-sm font-bold text-amber-800">{billTexts('inspectionOnly')}</p>
        ) : (
          <AgainstGuide price={offer.price} serviceId={request.serviceId} city={request.city} />
        )}
        {offer.warrantyDays > 0 && (
          <Badge tone="info" icon={ShieldCheck}>
            {billTexts('warrantyOf', { days: billTexts('days', { count: offer.warrantyDays }) })}
          </Badge>
        )}
      </div>
      <MaterialTicks ticks={ticks} isFixed={!canAccept(request, offer)} />
      {hasMaterials && (
        <p className="flex items-baseline justify-between font-bold">
          {billTexts('total')}
          <span aria-live="polite" className="text-petrol-700">
            <Money amount={addUp(offer.price, ticks.total)} className="text-2xl" />
          </span>
        </p>
      )}
      <OfferedTime offer={offer} />
      {offer.hasClash && !offer.needsNewTime && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('workerClash')}
        </Notice>
      )}
      <div className="flex gap-2 empty:hidden">
        {canAccept(request, offer) && <AcceptButton request={request} offer={offer} ticksOf={ticksOf} />}
        {chatWith?.(offer.worker.id, offer.worker.name)}
        {canMoveRequest('rejectOffer', request) && (
          <Opens label={t('reject')} variant="outline" icon={X} className="px-3!">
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
        )}
      </div>
    </li>
  );
}
