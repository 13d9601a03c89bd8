import { sql } from 'kysely';
import { after, DAY } from '../../../contract/rules/cairo-time.ts';
import type { City } from '../../../contract/rules/governorates.ts';
import type { PriceGuide } from '../../../contract/api/jobs/price-guide.ts';
import { toPounds } from '../../../contract/rules/money.ts';
import type { Scope } from '../../platform/context.ts';

const FEWEST_JOBS = 10;
const PERIOD = 365 * DAY;

export async function readPriceGuide(
  scope: Scope,
  serviceId: number,
  city: City | undefined,
): Promise<PriceGuide | null> {
  const quartile = (share: number) =>
    sql<number>`round(percentile_cont(${sql.lit(share)}) within group (order by bookings.price))`;
  const { low, median, high, sampleSize } = await scope.db
    .selectFrom('bookings')
    .innerJoin('requests', 'requests.id', 'bookings.requestId')
    .select([
      quartile(0.25).as('low'),
      quartile(0.5).as('median'),
      quartile(0.75).as('high'),
      sql<number>`count(*)`.as('sampleSize'),
    ])
    .where(sql<boolean>`bookings.status = 'completed'`)
    .where('endedAt', '>', after(scope.now, -PERIOD))
    .where((eb) => eb.and({ serviceId, city }))
    .executeTakeFirstOrThrow();

  if (sampleSize < FEWEST_JOBS) return city ? readPriceGuide(scope, serviceId, undefined) : null;
  return { low: toPounds(low), median: toPounds(median), high: toPounds(high), sampleSize, isNationwide: !city };
}
