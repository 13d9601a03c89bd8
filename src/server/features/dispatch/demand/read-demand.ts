import { sql } from 'kysely';
import type { Demand, DemandFilter, DemandReport } from '../../../../contract/api/dispatch/demand.ts';
import { addDays, cairoDay } from '../../../../contract/rules/cairo-time.ts';
import type { City } from '../../../../contract/rules/governorates.ts';
import type { Tx } from '../../../platform/context.ts';
import { readCountedPage, type Slice } from '../../../platform/db/paging.ts';
import { chosenOrder } from '../../../platform/db/table-query.ts';
import { badField } from '../../../platform/refusal.ts';
import { selectDistricts } from '../../places/queries.ts';
import { selectDemand } from '../../requests/views/demand.ts';
import { waysToMatch } from '../../workers/matching.ts';

const USUAL_DAYS = 30;

/** Most unfilled first. Among equals, a place with no worker, and then the one with the most requests per worker. */
const byNeed = sql`unfilled desc, requests::float8 / nullif(workers, 0) desc nulls first, requests desc`;

const sorts = { requests: 'requests', booked: 'booked', unfilled: 'unfilled', workers: 'workers' };

export async function readDemand(tx: Tx, filter: DemandFilter): Promise<DemandReport> {
  const { db, now, lang } = tx;
  const { serviceId, city, districtId, to = cairoDay(now), from = addDays(to, 1 - USUAL_DAYS) } = filter;
  if (from > to) throw badField('to', 'periodOrder');
  // PostgreSQL would spend longer compiling this query than running it.
  await sql`set local jit = off`.execute(db);

  let demand = selectDemand(tx, { from, to });
  if (serviceId) demand = demand.where('serviceId', '=', serviceId);
  if (districtId) demand = demand.where('districtId', '=', districtId);
  if (city) demand = demand.where('city', '=', city);

  const needs = {
    serviceId: sql<number>`demand.service_id`,
    city: sql<City>`demand.city`,
    districtId: sql<number | null>`demand.district_id`,
  };
  // Counting before the join reads each reach once, and not once for each trade that a district asked for.
  const ways = waysToMatch(db, needs, { serviceId, districtId }).map(
    ({ covered, fits }) => sql`select demand.id, count from demand
      join (select service_id, place, count(*) from ${covered} places group by 1, 2) covered on ${fits}`,
  );
  const districtName = lang === 'ar' ? sql`district.name_ar` : sql`district.name_en`;

  async function read({ limit, offset }: Slice) {
    const { rows } = await sql<Demand & { total: number }>`
      with demand as materialized (select *, row_number() over () as id from ${demand} counted),
        supply as (select id, sum(count)::integer as workers from (${sql.join(ways, sql` union all `)}) ways group by id)
      select *, count(*) over () as total from (
        select demand.*, ${districtName} as district_name, coalesce(workers, 0) as workers
        from demand left join supply using (id) left join ${selectDistricts(db)} district on district.id = demand.district_id
      ) report
      order by ${chosenOrder(filter, sorts, 'requests') ?? byNeed}, service_id, city, district_id
      limit ${limit} offset ${offset}`.execute(db);
    return rows;
  }
  return { ...(await readCountedPage(read, filter, (row) => row)), from, to };
}
