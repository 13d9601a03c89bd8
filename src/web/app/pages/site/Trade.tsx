import { ArrowRight } from 'lucide-react';
import { useMemo } from 'react';
import { useParams } from 'react-router';
import type { TradePage } from '../../../../contract/api/public-pages/public-pages.ts';
import { waysToBook } from '../../../../contract/rules/menu/ways-to-book.ts';
import { paths } from '../../../../contract/rules/paths.ts';
import { FavouriteButton } from '../../../features/favourites/FavouriteButton.tsx';
import { NoTradePage } from '../../../features/public-pages/NoTradePage.tsx';
import { useTradePageTexts } from '../../../features/public-pages/texts.ts';
import { TradeDistricts } from '../../../features/public-pages/TradeDistricts.tsx';
import { TradeHero } from '../../../features/public-pages/TradeHero.tsx';
import { TradePrices } from '../../../features/public-pages/TradePrices.tsx';
import { RecentReviews } from '../../../features/reviews/RecentReviews.tsx';
import { WorkerCard } from '../../../features/workers/WorkerCard.tsx';
import { refusalOf } from '../../../platform/api.ts';
import { useApi } from '../../../platform/queries.ts';
import { tradePageCall } from '../../../shared/public-pages/calls.ts';
import { PageFilters } from '../../../shared/workers/directory-filters.ts';
import { ButtonLink } from '../../../ui/Button.tsx';
import { Section } from '../../../ui/Page.tsx';
import { Empty, Loaded, Skeleton } from '../../../ui/States.tsx';

/** A trade's public page, for the whole country or for one district. */
export default function Trade() {
  const t = useTradePageTexts();
  const { trade = '', district } = useParams();
  const query = useApi(...tradePageCall(trade, district));
  const page = query.data;
  if ([400, 404].includes(refusalOf(query.error)?.statusCode ?? 0)) return <NoTradePage tradeSlug={trade} />;

  return (
    <>
      {page && <TradeHero page={page} />}
      <div className="page-width flex flex-col gap-8 py-6 md:gap-12 md:py-12 md:[&_h2]:text-2xl">
        <Loaded query={query} skeleton={<Skeleton className="grid min-h-dvh content-start gap-3" />}>
          {(loaded) => (
            <>
              <TradePrices page={loaded} />
              <Workers page={loaded} />
              {loaded.reviews.length > 0 && (
                <Section title={t('reviews')}>
                  <RecentReviews reviews={loaded.reviews} />
                </Section>
              )}
              <TradeDistricts page={loaded} />
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}

function Workers({ page }: { page: TradePage }) {
  const t = useTradePageTexts();
  const { trade, district, workers } = page;
  const filters = useMemo(
    () => ({ service: trade.slug, city: '', districtId: String(district?.id ?? '') }),
    [trade, district],
  );
  if (workers.length === 0) {
    const others = <ButtonLink to={paths.workerDirectory}>{t('otherTrades')}</ButtonLink>;
    return <Empty title={t('noWorkers')} action={others} />;
  }

  const all = (
    <ButtonLink
      variant="quiet"
      onwardIcon={ArrowRight}
      to={waysToBook(page).directory}
      className="-me-2 flex-none px-2! max-md:text-sm"
    >
      {t('allWorkers')}
    </ButtonLink>
  );
  return (
    <Section title={district ? t('workersIn', { district: district.name }) : t('workers')} aside={all}>
      <PageFilters value={filters}>
        <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
          {workers.map((worker) => (
            <WorkerCard key={worker.id} worker={worker} aside={<FavouriteButton worker={worker} />} />
          ))}
        </ul>
      </PageFilters>
    </Section>
  );
}
