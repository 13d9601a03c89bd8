import { sql } from 'kysely';
import type { Period } from '../../../../contract/api/table-query.ts';
import type { Scope } from '../../../platform/context.ts';
import { isInPeriod } from '../../../platform/db/table-query.ts';
import { wasBooked } from '../../jobs/queries.ts';
import { isStranded, isUnanswered } from '../queries.ts';
import { isUntakenCall } from '../urgent/queries.ts';

/** The requests that were posted in a period, counted by trade and district. A reposted one counts as its repost, and an inspection as its project. */
export function selectDemand({ db, now }: Scope, period: Period) {
  // A customer who had an offer or a worker, and did not go on, was not short of workers.
  const isUnfilled = sql`case
    when status = 'pending' then ${isUnanswered(now)} or ${isStranded} or ${isUntakenCall}
    when status = 'expired' and kind <> 'offers' then true
    when status in ('expired', 'cancelled') then not exists (select from offers where request_id = requests.id)
      and not ${wasBooked(sql.ref('requests.id'))}
    end`;
  return db
    .selectFrom('requests')
    .select(['serviceId', 'city', 'districtId'])
    .select([
      sql<number>`count(*)`.as('requests'),
      sql<number>`count(*) filter (where status in ('waitingForExecution', 'completed'))`.as('booked'),
      sql<number>`count(*) filter (where ${isUnfilled})`.as('unfilled'),
    ])
    .where(isInPeriod('createdAt', period))
    .where('repostedAs', 'is', null)
    .where('projectId', 'is', null)
    .groupBy(['serviceId', 'city', 'districtId']);
}
