import type { JobRating } from '../../../contract/api/reviews/reviews.ts';
import { Stars } from '../../ui/Stars.tsx';
import { UserText } from '../../ui/Text.tsx';
import { type CornerOf, RatingDetails } from './RatingDetails.tsx';
import { Tags } from './RatingParts.tsx';
import { useReviewTexts } from './texts.ts';

interface Props {
  rating: JobRating;
  /** Left out for staff. */
  side?: 'customer' | 'worker';
  cornerOf?: CornerOf;
}

/** One job's rating, as a card of its own. */
export function GivenRating({ rating, side, cornerOf }: Props) {
  const t = useReviewTexts();
  return (
    <section aria-label={t('stars')} className="flex flex-col gap-2 card p-4">
      <div className="flex items-center gap-3">
        <h2 className="me-auto text-base">{t('stars')}</h2>
        <Stars rating={rating.rating} />
        <div className="-m-3 empty:hidden">{side !== 'customer' && cornerOf?.(rating.id, 'rating')}</div>
      </div>
      <Tags tags={rating.tags} />
      {rating.comment && (
        <p>
          <UserText>{rating.comment}</UserText>
        </p>
      )}
      <RatingDetails rating={rating} side={side} cornerOf={cornerOf} />
    </section>
  );
}
