import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { SaleEnds } from './SaleEnds.tsx';
import { usePriceTexts } from './texts.ts';

/** A card has room for one line under its price. */
export function PriceHint({ product }: { product: Product }) {
  const t = usePriceTexts();
  if (product.saleEndsAt) return <SaleEnds product={product} isShort />;
  return (
    product.quantityPrices.length > 0 && <p className="text-xs font-bold text-success">{t('cheaperByQuantity')}</p>
  );
}
