import { House } from 'lucide-react';
import type { Home } from '../../../../contract/api/coming-back/homes.ts';
import { useFormat } from '../../../i18n/format.ts';
import { addressValuesOf } from '../../../shared/addresses/address-values.ts';
import { AddressText } from '../../../shared/addresses/AddressText.tsx';
import { useLogTexts } from './texts.ts';

/** A home's address, over the size of its log. It goes in a flex row. */
export function HomeSummary({ home: { address, jobCount, orderCount } }: { home: Home }) {
  const t = useLogTexts();
  const format = useFormat();
  const counts = [jobCount > 0 && t('jobs', { count: jobCount }), orderCount > 0 && t('orders', { count: orderCount })];
  return (
    <>
      <House className="size-11 rounded-full bg-petrol-100 p-2.5 text-petrol-700" />
      <span className="flex min-w-0 flex-1 flex-col">
        <AddressText address={addressValuesOf(address)} />
        <span className="text-sm font-bold text-petrol-700">
          {format.list(counts.filter((count) => count !== false))}
        </span>
      </span>
    </>
  );
}
