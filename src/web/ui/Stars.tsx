import { Star } from 'lucide-react';
import { useCommonTexts } from '../i18n/common.ts';

export const starCounts = [1, 2, 3, 4, 5];

export function StarIcon({ size, isLit = true }: { size: number; isLit?: boolean }) {
  return <Star size={size} strokeWidth={1.5} className={isLit ? 'fill-amber-400 text-amber-800' : 'text-field'} />;
}

export function Stars({ rating }: { rating: number }) {
  const t = useCommonTexts();
  return (
    <span role="img" aria-label={t('outOfFive', { rating })} className="flex gap-0.5">
      {starCounts.map((count) => (
        <StarIcon key={count} size={18} isLit={count <= Math.round(rating)} />
      ))}
    </span>
  );
}
