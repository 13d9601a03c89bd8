import clsx from 'clsx';
import { ZoomIn } from 'lucide-react';
import { useState } from 'react';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { photoSizes } from '../../../shared/shop/photo-sources.ts';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { useShopTexts } from '../../../shared/shop/texts.ts';
import { DiscountBadge } from '../Price.tsx';
import { useProductPageTexts } from './texts.ts';

interface Props {
  product: Product;
  /** Given while a phone shows the photo small, beside the choices. */
  onEnlarge?: () => void;
  className: string;
}

export function Gallery({ product, onEnlarge, className }: Props) {
  const t = useProductPageTexts();
  const shop = useShopTexts();
  const { name, coverImage } = product;
  // By its address, so that another variant starts at its own cover.
  const [picked, pick] = useState<string>();
  const shown = coverImage.find((url) => url === picked) ?? coverImage[0];

  return (
    <div className={clsx('flex flex-col gap-2', className)}>
      <div className="relative">
        <ProductPhoto
          url={shown}
          alt={name}
          isEager
          sizes={photoSizes.page}
          className="max-h-72 w-full rounded-card! md:max-h-none"
        />
        {onEnlarge && shown && (
          <button
            type="button"
            aria-label={t('enlarge')}
            onClick={onEnlarge}
            className="absolute inset-0 grid place-items-end rounded-card p-1.5 text-muted md:hidden"
          >
            <ZoomIn size={18} />
          </button>
        )}
        <DiscountBadge
          product={product}
          className={clsx(
            'pointer-events-none absolute',
            onEnlarge ? 'start-1 top-1 md:start-3 md:top-3' : 'start-3 top-3',
          )}
        />
      </div>
      {coverImage.length > 1 && (
        <div className={clsx('flex flex-wrap gap-2', onEnlarge && 'max-md:hidden')}>
          {coverImage.map((url, index) => (
            <button
              key={url}
              type="button"
              aria-label={shop('photo', { number: index + 1 })}
              aria-pressed={url === shown}
              onClick={() => pick(url)}
              className={clsx('rounded-control', url === shown && 'ring-2 ring-petrol-700')}
            >
              <ProductPhoto url={url} sizes="53px" className="size-14 md:size-18" />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
