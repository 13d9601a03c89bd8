import type { DistrictLink, TradePage } from '../../../contract/api/public-pages/public-pages.ts';
import type { Service } from '../../../contract/api/trades/trades.ts';
import { nameIn } from '../../../contract/rules/lang.ts';
import { distanceKm } from '../../../contract/rules/places/distance.ts';
import type { Scope } from '../../platform/context.ts';
import { listMenu } from '../menu/queries.ts';
import type { DistrictRow } from '../places/tables.ts';
import { withPortfolios } from '../portfolios/queries.ts';
import { listRecentReviews } from '../reviews/recent-reviews.ts';
import { listTrades } from '../trades/queries.ts';
import { listBestRated, listWorkers } from '../workers/queries.ts';
import { listServedDistricts } from '../workers/served-districts.ts';

const SHOWN = { workers: 12, reviews: 6, neighbours: 12 };

export async function listOfferedTrades(scope: Scope): Promise<Service[]> {
  return (await listTrades(scope)).filter(({ isListed }) => isListed);
}

/** Undefined for a hidden trade or district, and for a district that none of the trade's workers goes to. */
export async function findTradePage(
  scope: Scope,
  tradeSlug: string,
  districtSlug?: string,
): Promise<TradePage | undefined> {
  const trade = (await listOfferedTrades(scope)).find(({ slug }) => slug === tradeSlug.toLowerCase());
  if (!trade) return undefined;
  const serviceId = trade.id;
  const served = await listServedDistricts(scope, serviceId);
  const district = served.find(({ slug }) => slug === districtSlug?.toLowerCase());
  if (districtSlug !== undefined && !district) return undefined;

  const workers = district
    ? (await listWorkers(scope, { serviceId, districtId: district.id, pageSize: SHOWN.workers })).items
    : (await listBestRated(scope, SHOWN.workers, serviceId)).map((worker) => ({ ...worker, distanceKm: null }));
  const toLink = (row: DistrictRow): DistrictLink => ({ ...row, name: nameIn(scope.lang, row) });
  return {
    trade,
    district: district ? toLink(district) : null,
    items: await listMenu(scope, { serviceId, city: district?.city }),
    workers: await withPortfolios(scope, workers),
    reviews: await listRecentReviews(scope, workers, { serviceId, count: SHOWN.reviews }),
    districts: (district ? neighboursOf(district, served) : served).map(toLink),
  };
}

function neighboursOf(district: DistrictRow, all: DistrictRow[]): DistrictRow[] {
  return all
    .filter((other) => other !== district)
    .toSorted((one, other) => distanceKm(district, one) - distanceKm(district, other))
    .slice(0, SHOWN.neighbours);
}
