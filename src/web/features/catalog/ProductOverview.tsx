import clsx from 'clsx';
import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { returnDays } from '../../../contract/rules/lifecycles/order.ts';
import { percent } from '../../i18n/format.ts';
import { photoSizes } from '../../shared/shop/photo-sources.ts';
import { ProductPhoto } from '../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Stars } from '../../ui/Stars.tsx';
import { Row, UserText } from '../../ui/Text.tsx';
import { Availability, DiscountBadge, Price } from './Price.tsx';

export function ProductOverview({
  product,
  corner,
  action,
}: {
  product: Product;
  corner: ReactNode;
  action: ReactNode;
}) {
  const t = useShopTexts();
  const { name, description, rating, ratingCount, discount, isReturnable, minQuantity } = product;
  return (
    <div className="grid grid-cols-1 items-start gap-4 md:grid-cols-[2fr_3fr] md:gap-8">
      <Gallery product={product} corner={corner} />
      <div className="flex flex-col gap-3">
        <div className="flex flex-col gap-1">
          <h2 className="text-xl md:text-3xl">
            <bdi>{name}</bdi>
          </h2>
          {rating !== null && (
            <p className="flex items-center gap-2 text-sm">
              <Stars rating={rating} />
              <span className="font-bold">{rating.toFixed(1)}</span>
              <span className="text-muted">({ratingCount})</span>
            </p>
          )}
          <div className="flex items-baseline justify-between gap-2">
            <Price product={product} className="text-3xl" />
            <Availability product={product} />
          </div>
          <p className="text-xs text-muted">{t('withVat')}</p>
        </div>
        {action}
        {description && (
          <p>
            <UserText>{description}</UserText>
          </p>
        )}
        <dl className="flex flex-col gap-2 card p-4">
          <Row label={t('available')}>{product.availableQuantity}</Row>
          <Row label={t('unit')}>{t(product.unit)}</Row>
          <Row label={t('orderType')}>{t(product.orderType, { least: minQuantity })}</Row>
          <Row label={t('discount')}>{discount > 0 ? percent(discount) : t('noDiscount')}</Row>
          <Row label={t('returnPolicy')}>{t(isReturnable ? 'returnAllowed' : 'returnNotAllowed')}</Row>
          <Row label={t('sku')}>
            <bdi className="wrap-anywhere">{product.sku}</bdi>
          </Row>
        </dl>
        <Notice tone={isReturnable ? 'info' : 'waiting'} icon={RotateCcw}>
          {t(isReturnable ? 'returnable' : 'onlyIfFaulty', returnDays)}
        </Notice>
      </div>
    </div>
  );
}

function Gallery({ product, corner }: { product: Product; corner: ReactNode }) {
  const t = useShopTexts();
  const [shown, setShown] = useState(0);
  const { name, coverImage } = product;
  return (
    <div className="flex flex-col gap-2">
      <div className="relative">
        <ProductPhoto
          url={coverImage[shown] ?? coverImage[0]}
          alt={name}
          isEager
          sizes={photoSizes.page}
          className="max-h-72 w-full rounded-card! md:max-h-none"
        />
        <DiscountBadge product={product} className="absolute start-3 top-3" />
        <div className="absolute end-1 top-1">{corner}</div>
      </div>
      {coverImage.length > 1 && (
        <div className="flex flex-wrap gap-2">
          {coverImage.map((url, index) => (
            <button
              key={url}
              type="button"
              aria-label={t('photo', { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
              className={clsx('rounded-control', index === shown && 'ring-2 ring-petrol-700')}
            >
              <ProductPhoto url={url} sizes="53px" className="size-14 md:size-18" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
