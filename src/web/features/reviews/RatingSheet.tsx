import { SendHorizontal } from 'lucide-react';
import { useWatch } from 'react-hook-form';
import type { ProductReview } from '../../../contract/api/reviews/reviews.ts';
import { useControlTexts } from '../../i18n/controls.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextArea } from '../../ui/forms/Field.tsx';
import { Form } from '../../ui/forms/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { StarChoice } from './StarChoice.tsx';
import { useReviewTexts } from './texts.ts';

export interface RatedProduct {
  id: number;
  name: string;
}

export function RatingSheet({
  product,
  own,
  onClose,
}: {
  product: RatedProduct;
  own: ProductReview | undefined;
  onClose: () => void;
}) {
  const t = useReviewTexts();
  const common = useControlTexts();
  const { form, field, props, failure, isPending } = useApiForm({
    initial: { rating: String(own?.rating ?? ''), comment: own?.comment ?? '' },
    draft: `product-rating:${product.id}`,
    send: (body) => api('PUT /api/products/{id}/rating', { params: { id: product.id }, body }),
    done: t('thanks'),
    failed: t('failed'),
    onDone: onClose,
  });
  const typed = useWatch({ control: form.control, name: 'rating' });

  return (
    <Dialog title={t('rateTitle', { name: product.name })} onClose={onClose}>
      <Form {...props}>
        <StarChoice typed={typed} {...field('rating', { required: common('rating') })} />
        <TextArea label={t('comment')} isOptional hint={t('productCommentHint')} rows={2} {...field('comment')} />
        <Failure>{failure}</Failure>
        <Button type="submit" onwardIcon={SendHorizontal} isBusy={isPending}>
          {t('send')}
        </Button>
      </Form>
    </Dialog>
  );
}
