import clsx from 'clsx';
import { PencilLine, Plus } from 'lucide-react';
import type { ProductRole } from '../../../contract/rules/calculators/facts.ts';
import { costOf } from '../../../contract/rules/calculators/packs.ts';
import { fill } from '../../../contract/rules/lang.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import { cartTexts, cartValues, mostOf, obstacleToChanging } from '../../../contract/rules/shop/product-rules.ts';
import { formatQuantity } from '../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../i18n/format.ts';
import { useLang } from '../../i18n/language.ts';
import { Button } from '../../ui/Button.tsx';
import { toast } from '../../ui/toasts.ts';
import { ProductPhoto } from '../shop/ProductPhoto.tsx';
import { QuantityChooser } from '../shop/quantity/QuantityChooser.tsx';
import { useShopTexts } from '../shop/texts.ts';
import type { Line } from './lines.ts';
import { useCalculatorTexts } from './texts.ts';

/** The other companions are weighed. */
const unitOf: Partial<Record<ProductRole, 'inLitres' | 'inMetresSquare'>> = {
  sealer: 'inLitres',
  floorSheet: 'inMetresSquare',
};

type OnChange = (line: Line, quantity: number) => void;

export function LineList({ lines, onChange }: { lines: Line[]; onChange: OnChange }) {
  const t = useCalculatorTexts();
  return (
    <>
      <ul aria-label={t('lines')} className="divide-y card px-3">
        {lines.map((line) => (
          <LineRow key={line.key} line={line} onChange={onChange} />
        ))}
      </ul>
      <p className="flex justify-center gap-1.5 text-xs text-muted">
        <PencilLine size={16} className="mt-0.5" />
        {t('estimate')}
      </p>
    </>
  );
}

function LineRow({ line, onChange }: { line: Line; onChange: OnChange }) {
  const t = useCalculatorTexts();
  const shop = useShopTexts();
  const format = useFormat();
  const lang = useLang();
  const { product, quantity, proposed, needed, amount } = line;
  const { name } = product;
  const most = mostOf(product);
  const inUnits = (value: number) => formatQuantity(value, product);
  const cost = format.pounds(toPounds(costOf({ product, quantity: quantity || proposed }))).replace(' ', '\u00a0');

  function change(next: number): void {
    const obstacle = next > 0 && obstacleToChanging(product, next, quantity);
    if (obstacle) toast(fill(cartTexts[obstacle][lang], cartValues(product)), 'danger');
    else onChange(line, next);
  }

  function detail(): string {
    if (most === 0) return shop('soldOut');
    if (quantity > 0) return cost;
    if (amount === undefined) return format.list([inUnits(proposed), cost]);
    return t('ifNeeded', { amount: t(unitOf[product.role] ?? 'inKg', { amount }), cost });
  }

  return (
    <li className="flex flex-col gap-1 py-2.5">
      <div className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-2 text-sm leading-snug">
        <ProductPhoto url={product.coverImage[0]} sizes="48px" className="row-span-2 size-12" />
        {/* On a phone, a name has no room beside the quantity. */}
        <p className={clsx('self-end font-bold wrap-anywhere', quantity > 0 && 'max-md:col-span-2 max-md:mb-1')}>
          <bdi>{name}</bdi>
        </p>
        <p
          className={clsx(
            'col-start-2 row-start-2 self-start text-xs text-muted',
            quantity > 0 && 'text-sm! max-md:self-center',
          )}
        >
          {detail()}
        </p>
        {quantity > 0 && (
          <QuantityChooser
            of={product}
            label={shop('quantityOf', { name })}
            value={quantity}
            least={product.minQuantity}
            most={most}
            removeLabel={t('dropLine')}
            onChange={change}
            className="col-start-3 row-start-2 w-35 text-base md:row-span-2 md:row-start-1"
          />
        )}
        {quantity === 0 && most > 0 && (
          <Button
            variant="outline"
            icon={Plus}
            aria-label={t('addLine', { name })}
            onClick={() => change(proposed)}
            className="col-start-3 row-span-2 row-start-1 w-12 px-0!"
          />
        )}
      </div>
      {quantity > 0 && needed > most && (
        <p className="text-xs font-bold text-danger">{t('short', { needed: inUnits(needed), most: inUnits(most) })}</p>
      )}
      {quantity > 0 && proposed > needed && (
        <p className="text-xs text-amber-800">{t('raised', { quantity: inUnits(proposed) })}</p>
      )}
    </li>
  );
}
