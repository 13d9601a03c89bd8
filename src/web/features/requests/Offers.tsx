import { Check, TriangleAlert, Wrench, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { firstName } from '../../../contract/input.ts';
import type { Offer } from '../../../contract/offers.ts';
import { can } from '../../../contract/request-lifecycle.ts';
import type { ServiceRequest } from '../../../contract/requests.ts';
import { useJobTexts } from '../../i18n/job.ts';
import { api } from '../../platform/api.ts';
import { useApi } from '../../platform/queries.ts';
import { useChosenParam } from '../../platform/search-params.ts';
import { SavedVoiceNote } from '../../ui/VoicePlayer.tsx';
import stepArt from '../../ui/art/step-2.svg';
import { Badge } from '../../ui/Badge.tsx';
import { Filter } from '../../ui/Choice.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Empty, Loaded, Skeleton } from '../../ui/States.tsx';
import { Money, UserText } from '../../ui/Text.tsx';
import { WorkerLine } from '../../ui/WorkerLine.tsx';
import { AcceptSheet } from './AcceptSheet.tsx';
import { useOffers } from './api.ts';
import { MatchCount } from './MatchCount.tsx';
import { ConfirmSheet, Opens } from '../../platform/Sheets.tsx';

const sorts = ['byRating', 'byPrice', 'byExperience'] as const;

/** Lowest first. */
const rankOf: Record<(typeof sorts)[number], (offer: Offer) => number> = {
  byRating: ({ worker }) => -(worker.rating ?? 0),
  byPrice: ({ price }) => price,
  byExperience: ({ worker }) => -worker.experience,
};

interface Props {
  request: ServiceRequest;
  chatWith: ((userId: string, name: string) => ReactNode) | undefined;
}

/** The offers that wait for her answer. */
export function Offers({ request, chatWith }: Props) {
  const t = useJobTexts();
  const [sort, setSort] = useChosenParam('sort', sorts);

  return (
    <Loaded query={useOffers(request.id)} skeleton={<Skeleton count={2} shape="h-56 rounded-card" />}>
      {(all) => {
        const offers = all
          .filter(({ status }) => status === 'pending')
          .sort((a, b) => rankOf[sort](a) - rankOf[sort](b) || b.worker.ratingCount - a.worker.ratingCount);
        const awaitsRenewal = all.some(({ status }) => status === 'setAside');
        return (
          <>
            {awaitsRenewal && <Notice tone="waiting" title={t('awaitingRenewal')} />}
            {offers.length > 1 && (
              <Filter
                label={t('sortBy')}
                options={sorts.map((value) => ({ value, label: t(value) }))}
                value={sort}
                onChange={setSort}
              />
            )}
            {offers.length === 0 && !request.isDirect && !awaitsRenewal && (
              <Empty picture={stepArt} title={t('noOffers')} action={<MatchCount {...request} />}>
                {t('noOffersAdvice')}
              </Empty>
            )}
            <ul className="flex flex-col gap-3 empty:hidden">
              {offers.map((offer) => (
                <OfferCard key={offer.id} offer={offer} request={request} chatWith={chatWith} />
              ))}
            </ul>
          </>
        );
      }}
    </Loaded>
  );
}

function OfferCard({ offer, request, chatWith }: Props & { offer: Offer }) {
  const t = useJobTexts();
  const ownAddress = useApi('GET /api/Account/profile', {}).data?.address;

  return (
    <li className="flex flex-col gap-3 card p-4">
      <WorkerLine worker={offer.worker} />
      {offer.message && (
        <p className="text-muted">
          <UserText>{offer.message}</UserText>
        </p>
      )}
      {offer.voiceNote && <SavedVoiceNote note={offer.voiceNote} />}
      <div className="flex items-center gap-2 border-t pt-3 font-bold">
        <Wrench size={18} />
        {t('labour')}
        {offer.price <= request.price && <Badge tone="success">{t('inBudget')}</Badge>}
        <span className="ms-auto text-petrol-700">
          <Money amount={offer.price} className="text-2xl" />
        </span>
      </div>
      {offer.hasClash && (
        <Notice tone="waiting" icon={TriangleAlert}>
          {t('hisClash')}
        </Notice>
      )}
      <div className="flex gap-2 empty:hidden">
        {can('acceptOffer', request) && (
          <Opens label={t('acceptOffer')} icon={Check} className="flex-auto px-2!">
            {(close) => <AcceptSheet request={request} offer={offer} ownAddress={ownAddress} onClose={close} />}
          </Opens>
        )}
        {chatWith?.(offer.worker.id, offer.worker.name)}
        {can('rejectOffer', request) && (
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
