import clsx from 'clsx';
import { Clock } from 'lucide-react';
import { useEffect } from 'react';
import type { Product } from '../../../../contract/api/catalog/catalog.ts';
import { lastShownOf } from '../../../../contract/rules/shop/prices/sale-dates.ts';
import { useNow } from '../../../i18n/clock.ts';
import { useFormat } from '../../../i18n/format.ts';
import { rereadAll } from '../../../platform/queries.ts';
import { usePriceTexts } from './texts.ts';

interface Props {
  product: Pick<Product, 'saleEndsAt'>;
  /** For a card: the day alone or, on the last day, the time alone. */
  isShort?: boolean;
}

export function SaleEnds({ product: { saleEndsAt }, isShort = false }: Props) {
  return saleEndsAt && <Deadline endsAt={saleEndsAt} isShort={isShort} />;
}

function Deadline({ endsAt, isShort }: { endsAt: string; isShort: boolean }) {
  const t = usePriceTexts();
  const format = useFormat();
  const now = useNow();

  // On a page that was left open, the price is read again until the server agrees that the sale is over.
  const overAt = now >= new Date(endsAt) && now.getTime();
  useEffect(() => {
    if (overAt) rereadAll();
  }, [overAt]);
  if (overAt) return null;

  const inWords = isShort ? format.timeOrDay : format.appointment;
  return (
    <p className={clsx('flex items-center gap-1 font-bold text-danger', isShort ? 'text-xs' : 'text-sm')}>
      {!isShort && <Clock size={16} />}
      {t(isShort ? 'until' : 'saleEnds', { when: inWords(lastShownOf(endsAt)) })}
    </p>
  );
}
