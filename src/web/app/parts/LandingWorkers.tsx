import { paths } from '../../../contract/rules/paths.ts';
import { Heading, HeadingWithLink } from '../../features/landing/Heading.tsx';
import { RecentReviews } from '../../features/reviews/RecentReviews.tsx';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useApi } from '../../platform/queries.ts';
import { showcaseCall } from '../../shared/public-pages/calls.ts';
import { ChipLinks } from '../../shared/public-pages/ChipLinks.tsx';
import { useServiceOf, useServices } from '../../shared/trades/api.ts';
import { useCoverage } from '../../shared/workers/coverage.ts';
import { WorkerLine } from '../../shared/workers/WorkerLine.tsx';

const useTexts = defineTexts({
  title: { ar: 'صنايعية راجعنا بطايقهم', en: 'Workers whose IDs we checked' },
  lead: { ar: 'شوف خبرة كل واحد قبل ما تختار.', en: "See each one's record before you choose." },
  all: { ar: 'شوف الكل', en: 'See all' },
  tradePage: { ar: '{{trade}} في منطقتك', en: '{{trade}} near you' },
  reviews: { ar: 'العملاء قالوا عنهم إيه؟', en: 'What their customers said' },
});

/** The landing page's workers, their latest ratings, and the way to each trade's page. Hidden until there is a worker. */
export function LandingWorkers() {
  const t = useTexts();
  const format = useFormat();
  const serviceOf = useServiceOf();
  const { homeOf } = useCoverage();
  const { data: trades = [] } = useServices();
  const { workers = [], reviews = [] } = useApi(...showcaseCall).data ?? {};
  if (workers.length === 0) return null;

  return (
    <div className="bg-white">
      <div className="page-width flex flex-col gap-8 py-6 md:gap-12 md:py-16">
        <section className="flex flex-col gap-3 md:gap-6">
          <HeadingWithLink title={t('title')} lead={t('lead')} to={paths.workerDirectory} label={t('all')} />
          <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
            {workers.map((worker) => (
              <li key={worker.id} className="card bg-sand-50! p-4">
                <WorkerLine
                  worker={worker}
                  detail={
                    <p className="truncate text-sm text-muted">
                      {format.list([serviceOf(worker.serviceId).name, homeOf(worker)])}
                    </p>
                  }
                />
              </li>
            ))}
          </ul>
          <ChipLinks
            links={trades.map(({ slug, name }) => ({ to: paths.trade(slug), label: t('tradePage', { trade: name }) }))}
          />
        </section>
        {reviews.length > 0 && (
          <section className="flex flex-col gap-3 md:gap-6">
            <Heading title={t('reviews')} />
            <RecentReviews reviews={reviews} />
          </section>
        )}
      </div>
    </div>
  );
}
