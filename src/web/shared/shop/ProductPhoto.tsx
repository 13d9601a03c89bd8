import clsx from 'clsx';
import { Package } from 'lucide-react';
import { photoWidths } from '../../../contract/rules/shop/photo-widths.ts';
import { srcSetOf } from './photo-sources.ts';

interface Props {
  url: string | null | undefined;
  /** How wide it is drawn, as `<img sizes>` takes it. The browser then picks the smallest file that will do. */
  sizes: string;
  alt?: string;
  /** Loads it at once. For a photo that is visible without scrolling. */
  isEager?: boolean;
  className?: string;
}

export function ProductPhoto({ url, sizes, alt = '', isEager, className }: Props) {
  const frame = clsx('aspect-square flex-none rounded-control bg-sand-100', className);
  if (!url) {
    return (
      <span className={clsx(frame, 'grid place-items-center text-field')}>
        <Package strokeWidth={1.25} className="size-2/5" />
      </span>
    );
  }
  return (
    <img
      loading={isEager ? 'eager' : 'lazy'}
      fetchPriority={isEager ? 'high' : undefined}
      sizes={sizes}
      srcSet={srcSetOf(url)}
      src={`${url}?width=${photoWidths[1]}`}
      alt={alt}
      className={clsx(frame, 'object-contain')}
    />
  );
}
