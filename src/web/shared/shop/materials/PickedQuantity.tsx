import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import type { Material } from '../../../../contract/api/jobs/materials.ts';
import { fill } from '../../../../contract/rules/lang.ts';
import { cartTexts, cartValues, mostOf, obstacleToChanging } from '../../../../contract/rules/shop/product-rules.ts';
import type { Priced } from '../../../../contract/rules/shop/prices/unit-price.ts';
import { useLang } from '../../../i18n/language.ts';
import { toast } from '../../../ui/toasts.ts';
import { QuantityChooser } from '../quantity/QuantityChooser.tsx';
import { useShopTexts } from '../texts.ts';

export type Picked = Omit<Material, 'lineTotal' | 'weightKg' | 'unit' | keyof Priced> & Priced;

/** A draft from before products had steps, and lines had notes, lacks these. */
const beforeSteps = { quantityStep: 1, unitName: '', note: null };

export function completePicked(line: Picked): Picked {
  return { ...beforeSteps, ...line };
}

export function toPicked(product: Product, quantity: number): Picked {
  const { id, name, coverImage, price, quantityPrices, unitName } = product;
  const { quantityStep, minQuantity, availableQuantity, isListed } = product;
  const terms = { price, quantityPrices, unitName, quantityStep, minQuantity, availableQuantity, isListed };
  return { productId: id, name, image: coverImage[0] ?? null, quantity, note: null, ...terms };
}

interface Props {
  line: Picked;
  picked: Picked[];
  className?: string;
  onChange: (picked: Picked[]) => void;
}

export function PickedQuantity({ line, picked, className, onChange }: Props) {
  const shop = useShopTexts();
  const lang = useLang();

  function change(quantity: number): void {
    const obstacle = quantity > 0 && obstacleToChanging(line, quantity, line.quantity);
    if (obstacle) return toast(fill(cartTexts[obstacle][lang], cartValues(line)), 'danger');
    onChange(
      picked.map((other) => (other === line ? { ...line, quantity } : other)).filter((other) => other.quantity > 0),
    );
  }
  return (
    <QuantityChooser
      of={line}
      most={mostOf(line)}
      label={shop('quantityOf', { name: line.name })}
      value={line.quantity}
      least={line.minQuantity}
      removeLabel={shop('remove')}
      className={className}
      onChange={change}
    />
  );
}
