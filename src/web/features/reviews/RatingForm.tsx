import clsx from 'clsx';
import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { limits } from '../../../contract/rules/limits.ts';
import { type RatingTag, ratingTags } from '../../../contract/rules/reputation.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { useDraftPhotos } from '../../shared/photos/draft-photos.ts';
import { Button } from '../../ui/Button.tsx';
import { Choice, ChoiceGroup } from '../../ui/forms/Choice.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { ratingDraftOf } from './draft.ts';
import { DraftPhotoField } from './DraftPhotoField.tsx';
import { useRatingFormTexts } from './form-texts.ts';
import { StarChoice } from './StarChoice.tsx';
import { tagIcons, useTagLabels } from './tags.ts';
import { useReviewTexts } from './texts.ts';

export function RatingForm({ requestId, workerName }: { requestId: number; workerName: string }) {
  const t = useReviewTexts();
  const own = useRatingFormTexts();
  const labelOf = useTagLabels();
  const common = useControlTexts();
  const draft = ratingDraftOf(requestId);
  const photos = useDraftPhotos(draft, limits.photosPerRating);
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { rating: '', tags: [] as RatingTag[], comment: '' },
    draft,
    send: (values) =>
      photos.sendWith((photoIds) =>
        api('POST /api/requests/{id}/rating', { params: { id: requestId }, body: { ...values, photoIds } }),
      ),
    done: t('thanks'),
    failed: t('failed'),
  });
  const typed = useWatch({ control: form.control, name: 'rating' });

  return (
    <Form {...props} className="card p-4">
      <h2 className="text-center text-xl">{t('rateTitle', { name: workerName })}</h2>
      <StarChoice typed={typed} {...field('rating', { required: common('rating') })} />
      <ChoiceGroup label={own('tags')} className="grid-cols-3">
        {ratingTags.map((tag) => {
          const Icon = tagIcons[tag];
          return (
            <Choice
              key={tag}
              type="checkbox"
              isTile
              value={tag}
              className="justify-start! border-field"
              {...field('tags')}
            >
              <Icon size={24} />
              <span className="px-1">{labelOf(tag)}</span>
            </Choice>
          );
        })}
      </ChoiceGroup>
      <TextArea label={t('comment')} isOptional hint={t('commentHint')} rows={2} {...field('comment')} />
      <DraftPhotoField photos={photos} />
      <Failure>{failure}</Failure>
      {/* Once there are stars it stays in view, so that they alone need no scrolling. */}
      <div className={clsx('-m-4 -mt-2 grid rounded-b-card bg-white p-4 pt-2', typed && 'sticky bottom-0')}>
        <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('send')}
        </Button>
      </div>
    </Form>
  );
}
