import clsx from 'clsx';
import { Store } from 'lucide-react';
import { mostOf } from '../../../../contract/rules/shop/product-rules.ts';
import { showQuantity } from '../../../../contract/rules/shop/quantity-texts.ts';
import { useFormat } from '../../../i18n/format.ts';
import { FeeLines } from '../../../shared/delivery/FeeLines.tsx';
import { ProductPhoto } from '../../../shared/shop/ProductPhoto.tsx';
import { LineNote } from '../../../shared/shop/quantity/LineNote.tsx';
import { Checkbox } from '../../../ui/forms/Choice.tsx';
import { useTermsTexts } from '../bill/terms-texts.ts';
import { canBuy, type TickLine, type Ticks } from './ticks.ts';

/** With `isFixed`, it only shows: for the worker who proposed them, and the admin. */
export function MaterialTicks({ ticks, isFixed }: { ticks: Ticks; isFixed?: boolean }) {
  const t = useTermsTexts();
  const { fee, stairs } = ticks;
  if (ticks.lines.length === 0) return null;
  const showsFee = ticks.chosen.length > 0 && (fee.shippingFee > 0 || Boolean(fee.travelsWith));
  const mayCostMore = fee.isHeavy && stairs.floor !== 0 && stairs.hasLift === undefined;

  return (
    <div
      role="group"
      aria-label={t('fromShop')}
      className="flex flex-col gap-1 rounded-control bg-sand-50 p-2 text-ink"
    >
      <p className="flex flex-wrap items-center gap-x-2 text-xs text-muted">
        <Store size={16} /> <b>{t('fromShop')}</b> {!isFixed && t('tickNeeded')}
      </p>
      {ticks.lines.map((material) => {
        const isChosen = ticks.chosen.includes(material);
        const line = <Line material={material} isChosen={isChosen} />;
        return isFixed ? (
          <div key={material.productId}>{line}</div>
        ) : (
          <Checkbox
            key={material.productId}
            checked={isChosen}
            disabled={!canBuy(material)}
            onChange={({ target }) => ticks.set([material], target.checked)}
          >
            {line}
          </Checkbox>
        );
      })}
      {showsFee && (
        <dl className="text-sm">
          <FeeLines {...fee} />
        </dl>
      )}
      {mayCostMore && <p className="text-xs text-muted">{t('stairsCostMore')}</p>}
    </div>
  );
}

function Line({ material, isChosen }: { material: TickLine; isChosen: boolean }) {
  const t = useTermsTexts();
  const format = useFormat();
  const { name, image, quantity, price, lineTotal, orderedQuantity, proposedQuantity } = material;
  const available = mostOf(material);
  const shortage = available > 0 && available < quantity ? t('onlyLeft', { available }) : t('unavailable');

  return (
    <span className="flex min-w-0 flex-1 items-center gap-2 py-1 text-sm">
      <ProductPhoto url={image} sizes="44px" className="size-11" />
      <span className="min-w-0 flex-1 leading-snug">
        <bdi>{name}</bdi>
        <LineNote note={material.note} className="text-xs!" />
        <span className="flex flex-wrap items-baseline gap-x-2 text-xs text-muted">
          {(proposedQuantity !== 1 || quantity !== 1) && (
            <span>
              {showQuantity(material)} × {format.pounds(price)}
            </span>
          )}
          {orderedQuantity > 0 && (
            <b className="text-amber-800">
              {orderedQuantity < proposedQuantity
                ? t('partOrdered', { orderedQuantity, proposedQuantity })
                : t('orderedAlready')}
            </b>
          )}
          {orderedQuantity < proposedQuantity && (
            <span className={canBuy(material) ? 'text-success' : 'font-bold text-danger'}>
              {canBuy(material) ? t('inStock') : shortage}
            </span>
          )}
          <span className={clsx('ms-auto text-sm', isChosen ? 'font-bold text-ink' : 'line-through')}>
            {format.pounds(lineTotal)}
          </span>
        </span>
      </span>
    </span>
  );
}
