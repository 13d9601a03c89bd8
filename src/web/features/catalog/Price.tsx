import clsx from 'clsx';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { formatPounds } from '../../../contract/rules/money.ts';
import { mostOf } from '../../../contract/rules/shop/product-rules.ts';
import { percent } from '../../i18n/format.ts';
import { useShopTexts } from '../../shared/shop/texts.ts';
import { Money } from '../../ui/Text.tsx';

const FEW = 5;

export function Price({ product: { price, costPrice }, className }: { product: Product; className?: string }) {
  const t = useShopTexts();
  return (
    <p className="flex flex-wrap items-baseline gap-x-2">
      <Money amount={price} className={className} />
      {costPrice > price && (
        <s className="text-xs text-muted">
          <span className="sr-only">{t('was')} </span>
          {formatPounds(costPrice)}
        </s>
      )}
    </p>
  );
}

interface DiscountProps {
  product: Pick<Product, 'discount'> & { isUpTo?: boolean };
  className?: string;
}

/** Rounded down, so that it never promises more than the buyer gets. */
export function DiscountBadge({ product: { discount, isUpTo }, className }: DiscountProps) {
  const t = useShopTexts();
  if (discount < 1) return null;
  return (
    <span className={clsx('rounded-full bg-danger px-2 text-xs leading-6 font-bold text-white', className)}>
      {t(isUpTo ? 'upToOff' : 'off', { percent: percent(Math.floor(discount)) })}
    </span>
  );
}

const stockStyles = {
  soldOut: ['text-danger', 'bg-danger-100'],
  fewLeft: ['text-amber-800', 'bg-amber-100'],
  inStock: ['text-success', 'bg-success-100'],
};

export function Availability({ product, isBadge = false }: { product: Product; isBadge?: boolean }) {
  const t = useShopTexts();
  const left = mostOf(product);
  const state = left === 0 ? 'soldOut' : left <= FEW ? 'fewLeft' : 'inStock';
  const [ink, tint] = stockStyles[state];
  return (
    <span className={clsx('font-bold', ink, isBadge && ['flex-none rounded-full px-2.5 py-0.5 text-xs', tint])}>
      {t(state, { left })}
    </span>
  );
}
