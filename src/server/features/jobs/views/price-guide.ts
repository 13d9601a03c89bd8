import { sql } from 'kysely';
import type { PriceGuide } from '../../../../contract/api/jobs/price-guide.ts';
import { after, DAY } from '../../../../contract/rules/cairo-time.ts';
import type { City } from '../../../../contract/rules/governorates.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Scope } from '../../../platform/context.ts';
import { selectCompletedJobs } from '../queries.ts';

const FEWEST_JOBS = 10;
const PERIOD = 365 * DAY;

/** A project's price and a bare inspection's fee say nothing of what a repair costs. */
const isOrdinaryWork = sql<boolean>`project is null and (not is_inspection or extras_total > 0)`;

const quartile = (share: number) =>
  sql<number>`round(percentile_cont(${sql.lit(share)}) within group (order by price))`;

/** Of prices that a customer and a worker agreed, not the operator's. A governorate with too few jobs gets the whole country's. */
export async function readPriceGuide(scope: Scope, serviceId: number, city?: City): Promise<PriceGuide | null> {
  const { db, now } = scope;
  const { low, median, high, sampleSize } = await db
    .selectFrom(selectCompletedJobs(db).where(isOrdinaryWork).as('completed'))
    .select([
      quartile(0.25).as('low'),
      quartile(0.5).as('median'),
      quartile(0.75).as('high'),
      sql<number>`count(*)`.as('sampleSize'),
    ])
    .where('completedAt', '>', after(now, -PERIOD))
    .where((eb) => eb.and({ kind: 'offers', serviceId, city }))
    .executeTakeFirstOrThrow();

  if (sampleSize < FEWEST_JOBS) return city ? readPriceGuide(scope, serviceId) : null;
  return { low: toPounds(low), median: toPounds(median), high: toPounds(high), sampleSize, isNationwide: !city };
}
