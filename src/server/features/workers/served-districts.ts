import { type NotNull, sql } from 'kysely';
import type { City } from '../../../contract/rules/governorates.ts';
import { distanceKm, type Point } from '../../../contract/rules/places/distance.ts';
import type { Scope } from '../../platform/context.ts';
import { listDistricts, selectDistricts } from '../places/queries.ts';
import type { DistrictRow } from '../places/tables.ts';
import { selectOpenCoverage } from './matching.ts';

/** A little under a degree of latitude. It rules most pairs of districts out before their distance is worked out. */
const KM_IN_A_DEGREE = 111;

/**
 * The listed districts in which a request for the trade would match a worker: `waysToMatch` turned round. It reads one
 * row for each home district and each governorate, however many workers there are.
 */
export async function listServedDistricts(scope: Scope, serviceId: number): Promise<DistrictRow[]> {
  const { db } = scope;
  const coverage = selectOpenCoverage(db).where('serviceId', '=', serviceId).select('radiusKm').limit(1);

  const widest = coverage.where('districtId', '=', sql.ref<number>('home.id')).orderBy('radiusKm', 'desc');
  const circles = await db
    .selectFrom(selectDistricts(db).as('home'))
    .crossJoinLateral(widest.as('widest'))
    .select(['lat', 'long', 'radiusKm'])
    .$narrowType<{ radiusKm: NotNull }>()
    .execute();

  const withoutReach = coverage.where('city', '=', sql.ref<City>('place.city')).where(sql<boolean>`not has_reach`);
  const wholeCities = await db
    .selectFrom(selectDistricts(db).clearSelect().select('city').distinct().as('place'))
    .crossJoinLateral(withoutReach.orderBy('workerId').as('worker'))
    .select('city')
    .execute();

  return (await listDistricts(scope, {})).filter(
    (district) =>
      wholeCities.some(({ city }) => city === district.city) || circles.some((circle) => isInside(circle, district)),
  );
}

function isInside(circle: Point & { radiusKm: number }, point: Point): boolean {
  const isNearEnough = Math.abs(circle.lat - point.lat) * KM_IN_A_DEGREE <= circle.radiusKm;
  return isNearEnough && distanceKm(circle, point) <= circle.radiusKm;
}
