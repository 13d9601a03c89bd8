import { lineTotal } from '../../../contract/rules/shop/basket.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import { toPiastres, toPounds } from '../../../contract/rules/money.ts';
import { unitPrice } from '../../../contract/rules/shop/prices/unit-price.ts';
import { useFormat } from '../../i18n/format.ts';
import { LineNote } from '../../shared/shop/quantity/LineNote.tsx';
import { Quantity } from '../../shared/shop/quantity/Quantity.tsx';
import { useQuantityTexts } from '../../shared/shop/quantity/texts.ts';
import { useCartLine, useQuantities } from './api.ts';
import { CartNote } from './CartNote.tsx';

/** On a product's page: its line's note, and what the line comes to, where a step makes that hard to work out. */
export function InCart({ product }: { product: Product }) {
  const t = useQuantityTexts();
  const format = useFormat();
  const quantity = useQuantities().get(product.id) ?? 0;
  const note = useCartLine(product.id)?.note;
  const total = lineTotal({ price: toPiastres(unitPrice(product, quantity)), quantity });
  return (
    <div className="flex flex-col gap-1 empty:hidden">
      {product.quantityStep !== 1 && quantity > 0 && (
        <p className="text-sm">
          {t('inCart')}{' '}
          <b>
            <Quantity value={quantity} of={product} /> · {format.pounds(toPounds(total))}
          </b>
        </p>
      )}
      <LineNote note={note} />
      <CartNote key={product.id} product={product} />
    </div>
  );
}
