import { Scale } from 'lucide-react';
import type { Offer } from '../../../../contract/api/requests/offers.ts';
import { firstName } from '../../../../contract/rules/input.ts';
import { addUp, formatPounds } from '../../../../contract/rules/money.ts';
import { shownRating } from '../../../../contract/rules/shown-rating.ts';
import { useReputationTexts } from '../../../shared/workers/texts.ts';
import { Disclosure } from '../../../ui/Disclosure.tsx';
import { useBillTexts } from '../../jobs/bill/texts.ts';
import type { Ticks } from '../../jobs/materials/ticks.ts';

const columns = ['labour', 'materials', 'total', 'rating', 'jobs'] as const;

interface Props {
  offers: Offer[];
  ticksOf: (offer: Offer) => Ticks;
  isInspection: boolean;
}

/** With the materials that the customer has ticked. */
export function OfferComparison({ offers, ticksOf, isInspection }: Props) {
  const t = useBillTexts();
  const reputation = useReputationTexts();
  return (
    <Disclosure icon={Scale} title={t('compare')}>
      <table className="-mx-2 text-center text-xs md:text-sm">
        <thead className="text-muted">
          <tr>
            <td>
              <span className="sr-only">{t('worker')}</span>
            </td>
            {columns.map((column) => (
              <th key={column} scope="col" className="font-medium">
                {t(column === 'labour' && isInspection ? 'inspection' : column)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {offers.map((offer) => {
            const { id, price, worker } = offer;
            const { total } = ticksOf(offer);
            return (
              <tr key={id} className="border-t">
                <th scope="row" className="py-2.5 text-start wrap-anywhere">
                  <bdi>{firstName(worker.name)}</bdi>
                </th>
                <td>{formatPounds(price)}</td>
                <td>{formatPounds(total)}</td>
                <td className="font-extrabold text-petrol-700">{formatPounds(addUp(price, total))}</td>
                <td>{shownRating(worker)?.toFixed(1) ?? reputation('newWorker')}</td>
                <td>{worker.completedJobs}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </Disclosure>
  );
}
