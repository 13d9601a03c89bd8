import type { ReactNode } from 'react';
import type { Review } from '../../../contract/api/reviews/reviews.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { usePaged } from '../../platform/queries.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Section } from '../../ui/Page.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { workerReviewsCall } from './calls.ts';
import { ReviewItem } from './ReviewItem.tsx';
import { useReviewTexts } from './texts.ts';

export function WorkerReviews({ workerId, cornerOf }: { workerId: string; cornerOf: (id: number) => ReactNode }) {
  const t = useReviewTexts();
  const reviews = usePaged(...workerReviewsCall(workerId));
  return (
    <Section title={t('customersSay')}>
      <PagedList query={reviews} shape="h-24 rounded-card" empty={<Empty title={t('noneReceived')} />}>
        {(review) => (
          <JobReview key={review.id} review={review} name={review.customerName} corner={cornerOf(review.id)} />
        )}
      </PagedList>
    </Section>
  );
}

export function OwnReviews() {
  const t = useReviewTexts();
  const format = useFormat();
  const ofProducts = usePaged('GET /api/ratings/products', {});
  const hasProducts = Boolean(ofProducts.data?.total);
  return (
    <>
      <PagedList
        query={usePaged('GET /api/ratings', {})}
        shape="h-24 rounded-card"
        empty={!hasProducts && <Empty title={t('noneGiven')}>{t('noneGivenHow')}</Empty>}
      >
        {(review) => (
          <JobReview key={review.id} review={review} name={review.workerName} to={paths.worker(review.workerId)} />
        )}
      </PagedList>
      {hasProducts && (
        <Section title={t('ofProducts')}>
          <PagedList query={ofProducts} empty={null}>
            {(review) => (
              <ReviewItem
                key={review.id}
                review={review}
                name={review.productName}
                to={paths.product(review.productId)}
                detail={format.date(review.createdAt)}
              />
            )}
          </PagedList>
        </Section>
      )}
    </>
  );
}

function JobReview({ review, ...rest }: { review: Review; name: string; to?: string; corner?: ReactNode }) {
  const format = useFormat();
  const service = useServiceOf()(review.serviceId);
  return <ReviewItem review={review} {...rest} detail={format.list([service.name, format.date(review.createdAt)])} />;
}
