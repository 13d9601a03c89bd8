import { countSteps, isOnStep } from '../../../../contract/rules/shop/quantity.ts';
import { formatQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useQuantityTexts } from './texts.ts';

/** A product, or a line of one. */
export interface Measured {
  unitName: string;
  quantityStep: number;
}

/** "14.4 متر مربع (10 عبوات)". A step of more than one unit is a pack, which people count. */
export function Quantity({ value, of }: { value: number; of: Measured }) {
  const t = useQuantityTexts();
  const isPacks = of.quantityStep > 1 && value > 0 && isOnStep(value, of.quantityStep);
  return (
    <span>
      {formatQuantity(value, of)}
      {isPacks && (
        <>
          {' '}
          <span className="font-normal whitespace-nowrap">
            ({t('packs', { count: countSteps(value, of.quantityStep) })})
          </span>
        </>
      )}
    </span>
  );
}
