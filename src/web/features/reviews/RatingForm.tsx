import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { StarChoice } from './StarChoice.tsx';
import { useReviewTexts } from './texts.ts';

export function RatingForm({ requestId, workerName }: { requestId: number; workerName: string }) {
  const t = useReviewTexts();
  const common = useControlTexts();
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { rating: '', comment: '' },
    draft: `rating:${requestId}`,
    send: (body) => api('POST /api/requests/{id}/rating', { params: { id: requestId }, body }),
    done: t('thanks'),
    failed: t('failed'),
  });
  const typed = useWatch({ control: form.control, name: 'rating' });

  return (
    <Form {...props} className="card p-4">
      <h2 className="text-center text-xl">{t('rateTitle', { name: workerName })}</h2>
      <StarChoice typed={typed} {...field('rating', { required: common('rating') })} />
      <TextArea label={t('comment')} isOptional hint={t('commentHint')} rows={2} {...field('comment')} />
      <Failure>{failure}</Failure>
      <Button type="submit" variant="main" onwardIcon={SendHorizontal} isBusy={isPending}>
        {t('send')}
      </Button>
    </Form>
  );
}
