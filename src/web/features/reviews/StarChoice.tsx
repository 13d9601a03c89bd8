import type { ComponentProps } from 'react';
import { useCommonTexts } from '../../i18n/common.ts';
import { ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { StarIcon } from '../../ui/Stars.tsx';
import { useReviewTexts } from './texts.ts';

const ratings = ['1', '2', '3', '4', '5'] as const;

/** Five radio buttons, and a word for the one that is chosen. */
export function StarChoice({ typed, error, ...input }: ComponentProps<'input'> & { typed: string; error?: string }) {
  const t = useReviewTexts();
  const common = useCommonTexts();
  const chosen = ratings.find((rating) => rating === typed);
  return (
    <>
      <ChoiceGroup label={t('stars')} isLabelHidden error={error} className="mx-auto grid-cols-5">
        {ratings.map((rating) => (
          <label
            key={rating}
            className="relative grid size-12 place-items-center rounded-control has-focus-visible:focus-ring"
          >
            <StarIcon size={40} isLit={Number(rating) <= Number(typed)} />
            <input
              type="radio"
              value={rating}
              aria-label={common('outOfFive', { rating })}
              className="absolute inset-0 size-full cursor-pointer opacity-0"
              {...input}
            />
          </label>
        ))}
      </ChoiceGroup>
      <p className="-mt-2 min-h-6 text-center font-bold text-petrol-700">{chosen && t(chosen)}</p>
    </>
  );
}
