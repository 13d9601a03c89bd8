import { Link } from 'react-router';
import type { Review } from '../../../contract/reviews.ts';
import { useFormat } from '../../i18n/format.ts';
import { useReviewTexts } from '../../i18n/reviews.ts';
import { usePaged } from '../../platform/queries.ts';
import { useServiceOf } from '../../platform/site.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { Section } from '../../ui/Page.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { Empty, PagedList } from '../../ui/States.tsx';
import { UserText } from '../../ui/Text.tsx';

const PAGE_SIZE = 8;

export function WorkerReviews({ workerId }: { workerId: string }) {
  const t = useReviewTexts();
  const reviews = usePaged('GET /api/workers/{id}/ratings', {
    params: { id: workerId },
    query: { pageSize: PAGE_SIZE },
  });
  return (
    <Section title={t('customersSay')}>
      <PagedList query={reviews} shape="h-24 rounded-card" empty={<Empty title={t('noneReceived')} />}>
        {(review) => <ReviewItem key={review.id} review={review} name={review.customerName} />}
      </PagedList>
    </Section>
  );
}

export function OwnReviews() {
  const t = useReviewTexts();
  return (
    <PagedList
      query={usePaged('GET /api/ratings', {})}
      shape="h-24 rounded-card"
      empty={<Empty title={t('noneGiven')}>{t('noneGivenHow')}</Empty>}
    >
      {(review) => (
        <ReviewItem key={review.id} review={review} name={review.workerName} to={`/workers/${review.workerId}`} />
      )}
    </PagedList>
  );
}

function ReviewItem({ review, name, to }: { review: Review; name: string; to?: string }) {
  const format = useFormat();
  const service = useServiceOf()(review.serviceId);
  return (
    <li className="relative flex flex-col gap-2 card p-4">
      <div className="flex items-center gap-3">
        <Avatar name={name} size="small" />
        <div className="min-w-0 flex-1">
          <p className="font-bold">
            {to ? (
              <Link to={to} className="covers-card">
                {name}
              </Link>
            ) : (
              <bdi>{name}</bdi>
            )}
          </p>
          <p className="text-xs text-muted">{format.list([service.name, format.date(review.createdAt)])}</p>
        </div>
        <Stars rating={review.rating} />
      </div>
      {review.comment && (
        <p>
          <UserText>{review.comment}</UserText>
        </p>
      )}
    </li>
  );
}
