import type { TradePage } from '../../api/public-pages/public-pages.ts';
import { paths, withQuery } from '../paths.ts';

/** Where the buttons of a trade's page lead. Each carries the trade and the district on. */
export function waysToBook({ trade, district }: Pick<TradePage, 'trade' | 'district'>) {
  const districtId = district?.id;
  return {
    menu: (chosenItemId?: number) => withQuery(paths.menu(trade.id), { items: chosenItemId, districtId }),
    offers: withQuery(paths.newRequest, { service: trade.slug, districtId }),
    directory: withQuery(paths.workerDirectory, { service: trade.slug, districtId }),
  };
}
