import type { PortfolioPhoto } from '../../../contract/api/portfolios/portfolios.ts';
import { useFormat } from '../../i18n/format.ts';
import { useServiceOf } from '../../shared/trades/api.ts';

/** All that the public learns of a photo's job: its trade and month. */
export function useJobWords(): (job: NonNullable<PortfolioPhoto['job']>) => string {
  const format = useFormat();
  const serviceOf = useServiceOf();
  return ({ serviceId, month }) =>
    format.list([serviceOf(serviceId).name, `${format.month(month)} ${month.slice(0, 4)}`]);
}
