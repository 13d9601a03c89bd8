import { Tags } from 'lucide-react';
import type { CartLine } from '../../../contract/api/cart/cart.ts';
import { addQuantities } from '../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { lowerPriceNearby } from '../../../contract/rules/shop/prices/price-steps.ts';
import { useFormat } from '../../i18n/format.ts';
import { useCartTexts } from './texts.ts';

/** Offers the next quantity price, when a few more would reach it. */
export function LowerPrice({ line, onTake }: { line: CartLine; onTake: (quantity: number) => void }) {
  const t = useCartTexts();
  const format = useFormat();
  const next = lowerPriceNearby(line);
  if (!next) return null;

  const more = formatQuantity(addQuantities(next.minQuantity, -line.quantity), line);
  return (
    <button
      type="button"
      onClick={() => onTake(next.minQuantity)}
      className="flex min-h-12 items-center gap-2 rounded-control bg-success-100 px-3 py-1.5 text-start text-sm text-success"
    >
      <Tags size={20} />
      <span className="flex-1">{t('lowerPrice', { more, price: format.pounds(next.price) })}</span>
      <span className="font-bold whitespace-nowrap underline">{t('take', { quantity: next.minQuantity })}</span>
    </button>
  );
}
