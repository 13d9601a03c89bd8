import { keepPreviousData } from '@tanstack/react-query';
import { BadgeCheck, Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useFormat } from '../../i18n/format.ts';
import { isBuyer, loginPathFor, useLogin } from '../../platform/login.ts';
import { useApi, usePaged } from '../../platform/queries.ts';
import { laterSheet } from '../../platform/sheets/later-sheet.tsx';
import { Opens } from '../../platform/sheets/Sheets.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { ButtonLink } from '../../ui/Button.tsx';
import { Section } from '../../ui/Page.tsx';
import { PagedList } from '../../ui/States.tsx';
import type { RatedProduct } from './RatingSheet.tsx';
import { ReviewItem } from './ReviewItem.tsx';
import { useReviewTexts } from './texts.ts';

const RatingSheet = laterSheet(async () => (await import('./RatingSheet.tsx')).RatingSheet);

const PAGE_SIZE = 6;

interface Props {
  product: RatedProduct & { variants: { id: number }[] };
  cornerOf: (id: number) => ReactNode;
}

/** A rating is of one variant, and is shown with its whole family's. */
export function ProductReviews({ product, cornerOf }: Props) {
  const t = useReviewTexts();
  const format = useFormat();
  const isFamily = product.variants.length > 1;
  const reviews = usePaged('GET /api/products/{id}/ratings', {
    // The same call for every variant, so that the list stays when another is chosen.
    params: { id: product.variants[0]?.id ?? product.id },
    query: { pageSize: PAGE_SIZE, wholeFamily: isFamily || undefined },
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
            detail={format.list([format.date(review.createdAt), ...(isFamily ? [review.productName] : [])])}
            badge={review.isBuyer && bought}
            corner={cornerOf(review.id)}
          />
        )}
      </PagedList>
    </Section>
  );
}

function RateButton({ product }: { product: RatedProduct }) {
  const t = useReviewTexts();
  const login = useLogin();
  const location = useLocation();
  const mayRate = isBuyer(login);
  const { data, isPlaceholderData } = useApi(
    'GET /api/ratings/products',
    { query: { productId: product.id } },
    { enabled: mayRate, placeholderData: keepPreviousData },
  );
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
        {(close) => !isPlaceholderData && <RatingSheet product={product} own={own} onClose={close} />}
      </Opens>
    )
  );
}
