import type { Review } from '../../../contract/api/reviews/reviews.ts';
import { defineTexts } from '../../i18n/define-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { Answer, Tags } from './RatingParts.tsx';
import { ReviewItem } from './ReviewItem.tsx';

const useTexts = defineTexts({ about: { ar: 'عن {{name}}', en: 'About {{name}}' } });

/** Ratings of several workers, so each names its own. Their photos are on the workers' own pages. */
export function RecentReviews({ reviews }: { reviews: Review[] }) {
  const t = useTexts();
  const format = useFormat();
  return (
    <ul className="grid grid-cols-1 gap-3 md:grid-cols-2 lg:grid-cols-3">
      {reviews.map((review) => (
        <ReviewItem
          key={review.id}
          review={review}
          name={review.customerName}
          detail={format.list([
            t('about', { name: `\u2068${review.workerName}\u2069` }),
            format.date(review.createdAt),
          ])}
          badge={<Tags tags={review.tags} />}
        >
          {review.answer && <Answer text={review.answer} />}
        </ReviewItem>
      ))}
    </ul>
  );
}
