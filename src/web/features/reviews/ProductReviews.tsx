import { BadgeCheck, SendHorizontal, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { useLocation } from 'react-router';
import type { ProductReview } from '../../../contract/reviews.ts';
import { useCommonTexts } from '../../i18n/common.ts';
import { useFormat } from '../../i18n/format.ts';
import { useReviewTexts } from '../../i18n/reviews.ts';
import { api } from '../../platform/api.ts';
import { useApiForm } from '../../platform/forms.ts';
import { loginPathFor, useLogin } from '../../platform/login.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { Opens } from '../../platform/Sheets.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextArea } from '../../ui/Field.tsx';
import { Form } from '../../ui/Form.tsx';
import { Failure } from '../../ui/Notice.tsx';
import { Section } from '../../ui/Page.tsx';
import { PagedList } from '../../ui/States.tsx';
import { ReviewItem } from './ReviewItem.tsx';
import { StarChoice } from './StarChoice.tsx';

const PAGE_SIZE = 6;

interface Subject {
  id: number;
  name: string;
}

export function ProductReviews({ product, cornerOf }: { product: Subject; cornerOf: (id: number) => ReactNode }) {
  const t = useReviewTexts();
  const format = useFormat();
  const reviews = usePaged('GET /api/products/{id}/ratings', {
    params: { id: product.id },
    query: { pageSize: PAGE_SIZE },
  });
  const bought = (
    <Badge tone="success" icon={BadgeCheck}>
      {t('bought')}
    </Badge>
  );
  return (
    <Section title={t('ratings')} aside={<RateButton product={product} />}>
      <PagedList
        query={reviews}
        shape="h-24 rounded-card"
        className="grid grid-cols-1 gap-3 md:grid-cols-3"
        empty={<p className="card p-4 text-muted">{t('noneReceived')}</p>}
      >
        {(review) => (
          <ReviewItem
            key={review.id}
            review={review}
            name={review.authorName}
            detail={format.date(review.createdAt)}
            badge={review.isBuyer && bought}
            corner={cornerOf(review.id)}
          />
        )}
      </PagedList>
    </Section>
  );
}

function RateButton({ product }: { product: Subject }) {
  const t = useReviewTexts();
  const login = useLogin();
  const location = useLocation();
  const mayRate = login !== undefined && (login.role !== 'Worker' || login.isWorkerApproved);
  const { data } = useApi('GET /api/ratings/products', { query: { productId: product.id } }, { enabled: mayRate });
  const own = data?.items[0];

  if (!login) {
    return (
      <ButtonLink variant="tint" icon={Star} to={loginPathFor(location, 'client', 'materials')}>
        {t('addRating')}
      </ButtonLink>
    );
  }
  return (
    data && (
      <Opens variant="tint" icon={Star} label={t(own ? 'editRating' : 'addRating')}>
        {(close) => <RatingSheet product={product} own={own} onClose={close} />}
      </Opens>
    )
  );
}

function RatingSheet({
  product,
  own,
  onClose,
}: {
  product: Subject;
  own: ProductReview | undefined;
  onClose: () => void;
}) {
  const t = useReviewTexts();
  const common = useCommonTexts();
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
