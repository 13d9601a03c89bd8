import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useCommonTexts } from '../../i18n/common.ts';
import { useReviewTexts } from '../../i18n/reviews.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { ChoiceGroup } from '../../ui/Choice.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { StarIcon } from '../../ui/Stars.tsx';

const ratings = ['1', '2', '3', '4', '5'] as const;

export function RatingForm({ requestId, workerName }: { requestId: number; workerName: string }) {
  const t = useReviewTexts();
  const common = useCommonTexts();
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { rating: '', comment: '' },
    draft: `rating:${requestId}`,
    send: (body) => api('POST /api/requests/{id}/rating', { params: { id: requestId }, body }),
    done: t('thanks'),
    failed: t('failed'),
  });
  const typed = useWatch({ control: form.control, name: 'rating' });
  const chosen = ratings.find((rating) => rating === typed);
  const { error, ...stars } = field('rating', { required: common('rating') });

  return (
    <Form {...props} className="card p-4">
      <h2 className="text-center text-xl">{t('rateTitle', { name: workerName })}</h2>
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
              {...stars}
            />
          </label>
        ))}
      </ChoiceGroup>
      <p className="-mt-2 min-h-6 text-center font-bold text-petrol-700">{chosen && t(chosen)}</p>
      <TextArea label={t('comment')} isOptional hint={t('commentHint')} rows={2} {...field('comment')} />
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
        {t('send')}
      </Button>
    </Form>
  );
}
