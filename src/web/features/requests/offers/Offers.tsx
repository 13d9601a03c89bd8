import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { shownRating } from '../../../../contract/rules/shown-rating.ts';
import { useChosenParam } from '../../../platform/search-params.ts';
import stepArt from '../../../ui/art/step-2.svg';
import { Filter } from '../../../ui/forms/Choice.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';
import { PriceGuide } from '../../jobs/PriceGuide.tsx';
import { useOffers } from '../api.ts';
import { PostedMatchCount } from '../MatchCount.tsx';
import { useOfferTicks } from './AcceptButton.tsx';
import type { ChoosingProps } from './choosing-props.ts';
import { OfferCard } from './OfferCard.tsx';
import { OfferComparison } from './OfferComparison.tsx';
import { useOfferTexts } from './texts.ts';

const sorts = ['byRating', 'byTotal', 'byJobs'] as const;

/** Lowest first. By the whole offer, so that a card does not move from under the finger when a material is unticked. */
const rankOf: Record<(typeof sorts)[number], (offer: Offer) => number> = {
  byRating: ({ worker }) => -(shownRating(worker) ?? 0),
  byTotal: ({ total }) => total,
  byJobs: ({ worker }) => -worker.completedJobs,
};

/** The offers that wait for the customer's answer. */
export function Offers({ request, chatWith }: ChoosingProps) {
  const t = useOfferTexts();
  const isOwner = request.relation === 'owner';
  const [sort, setSort] = useChosenParam('sort', sorts);
  const ticksOf = useOfferTicks(request);

  return (
    <Loaded query={useOffers(request.id)} skeleton={<Skeleton count={2} shape="h-46 rounded-card" />}>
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
            {awaitsRenewal && !request.needsNewDate && <Notice tone="waiting" title={t('awaitingRenewal')} />}
            {offers.length > 1 && (
              <Filter
                label={t('sortBy')}
                options={sorts.map((value) => ({ value, label: t(value) }))}
                value={sort}
                onChange={setSort}
              />
            )}
            {offers.length === 0 && awaitsOffers && (
              <Empty picture={stepArt} title={t('noOffers')} action={isOwner && <PostedMatchCount {...request} />}>
                {isOwner && t('noOffersAdvice')}
              </Empty>
            )}
            <ul className="flex flex-col gap-2 empty:hidden">
              {offers.map((offer) => (
                <OfferCard key={offer.id} offer={offer} ticksOf={ticksOf} request={request} chatWith={chatWith} />
              ))}
            </ul>
            {offers.length > 1 && (
              <OfferComparison offers={offers} ticksOf={ticksOf} isInspection={request.isInspection} />
            )}
            {offers.length > 0 && !request.isInspection && (
              <PriceGuide serviceId={request.serviceId} city={request.city} />
            )}
          </>
        );
      }}
    </Loaded>
  );
}
