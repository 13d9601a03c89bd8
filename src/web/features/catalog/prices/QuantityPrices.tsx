import clsx from 'clsx';
import { Tags } from 'lucide-react';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { priceSteps } from '../../../../contract/rules/shop/prices/price-steps.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { unitPrice } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { Money } from '../../../ui/Text.tsx';
import { usePriceTexts } from './texts.ts';

/** What one unit costs at each quantity. The price that `inCart` has earned is marked. */
export function QuantityPrices({ product, inCart = 0 }: { product: Product; inCart?: number }) {
  const t = usePriceTexts();
  if (product.quantityPrices.length === 0) return null;
  const earned = inCart > 0 && unitPrice(product, inCart);

  return (
    <section aria-label={t('cheaperByQuantity')} className="flex flex-col gap-1.5">
      <p className="flex items-center gap-1.5 text-sm font-bold text-success">
        <Tags size={18} />
        {t('cheaperByQuantity')}
      </p>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(6rem,1fr))] gap-1.5">
        {priceSteps(product).map(({ minQuantity, price }) => (
          <li
            key={minQuantity}
            aria-current={price === earned || undefined}
            className={clsx(
              'flex flex-col items-center rounded-control px-1 py-1.5 text-center',
              price === earned ? 'bg-success-100 inset-ring-2 inset-ring-success' : 'bg-sand-100',
            )}
          >
            <span className="text-xs text-muted">{t('from', { quantity: formatQuantity(minQuantity, product) })}</span>
            <Money amount={price} className="text-base" />
          </li>
        ))}
      </ul>
    </section>
  );
}
