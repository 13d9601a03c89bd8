import type { Review } from '../../../contract/api/reviews/reviews.ts';
import { paths } from '../../../contract/rules/paths.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLogin } from '../../platform/login.ts';
import { usePaged } from '../../platform/queries.ts';
import { useServiceOf } from '../../shared/trades/api.ts';
import { Section } from '../../ui/Page.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { workerReviewsCall } from './calls.ts';
import { type CornerOf, RatingDetails } from './RatingDetails.tsx';
import { Tags } from './RatingParts.tsx';
import { ReviewItem } from './ReviewItem.tsx';
import { useReviewTexts } from './texts.ts';

export function WorkerReviews({ workerId, cornerOf }: { workerId: string; cornerOf: CornerOf }) {
  const t = useReviewTexts();
  const reviews = usePaged(...workerReviewsCall(workerId));
  const side = useLogin()?.userId === workerId ? 'worker' : undefined;
  return (
    <Section title={t('customersSay')}>
      <PagedList query={reviews} shape="h-24 rounded-card" empty={<Empty title={t('noneReceived')} />}>
        {(review) => (
          <JobReview key={review.id} review={review} name={review.customerName} side={side} cornerOf={cornerOf} />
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
          <JobReview
            key={review.id}
            review={review}
            name={review.workerName}
            to={paths.worker(review.workerId)}
            side="customer"
          />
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

/** For staff: those that a customer gave, or a worker received. */
export function PersonReviews({ userId, cornerOf }: { userId: string; cornerOf: CornerOf }) {
  const t = useReviewTexts();
  const reviews = usePaged('GET /api/admin/people/{userId}/ratings', { params: { userId }, query: { pageSize: 5 } });
  return (
    <Section title={t('ratings')}>
      <PagedList
        query={reviews}
        shape="h-24 rounded-card"
        empty={<p className="card p-4 text-muted">{t('noneReceived')}</p>}
      >
        {(review) => (
          <JobReview
            key={review.id}
            review={review}
            name={review.workerId === userId ? review.customerName : review.workerName}
            cornerOf={cornerOf}
          />
        )}
      </PagedList>
    </Section>
  );
}

interface JobReviewProps {
  review: Review;
  name: string;
  to?: string;
  side?: 'customer' | 'worker';
  cornerOf?: CornerOf;
}

function JobReview({ review, name, to, side, cornerOf }: JobReviewProps) {
  const format = useFormat();
  const service = useServiceOf()(review.serviceId);
  return (
    <ReviewItem
      review={review}
      name={name}
      to={to}
      detail={format.list([service.name, format.date(review.createdAt)])}
      badge={<Tags tags={review.tags} />}
      corner={side !== 'customer' && cornerOf?.(review.id, 'rating')}
    >
      <RatingDetails rating={review} side={side} cornerOf={cornerOf} />
    </ReviewItem>
  );
}
