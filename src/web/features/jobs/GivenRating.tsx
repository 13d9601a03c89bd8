import type { ServiceRequest } from '../../../contract/api/requests/requests.ts';
import { Stars } from '../../ui/Stars.tsx';
import { UserText } from '../../ui/Text.tsx';
import { useJobTexts } from './texts.ts';

export function GivenRating({ rating: { rating, comment } }: { rating: NonNullable<ServiceRequest['rating']> }) {
  const t = useJobTexts();
  return (
    <div className="flex flex-col gap-2 card p-4">
      <div className="flex items-center justify-between font-bold">
        {t('rating')}
        <Stars rating={rating} />
      </div>
      {comment && (
        <p className="text-muted">
          <UserText>{comment}</UserText>
        </p>
      )}
    </div>
  );
}
