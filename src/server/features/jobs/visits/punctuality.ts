// Whether a worker came on time. It is read from the timeline, which keeps each arrival with the time that was then
// agreed. The visit's own row forgets both when it is moved.
import { sql } from 'kysely';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Given } from '../../../platform/db/given.ts';
import { selectEvents } from '../../timeline/queries.ts';
import { selectJobsOf } from '../queries.ts';

/** A worker who says "finished" this soon after "arrived" was catching up on the buttons. */
const CATCHING_UP = sql`interval '5 minutes'`;

const isInTime = sql`event.at <= event.starts_at + ${sql.lit(limits.onTimeMinutes)} * interval '1 minute'`;

/** How the alert that the event raised was closed. One that is still open stands, like one that was handled. */
const outcome = sql`(select coalesce(outcome, 'handled') from visit_alerts join visits on visits.id = visit_id
  where job_id = jobs.id and visit_alerts.starts_at = event.starts_at and kind = event.kind limit 1)`;

/** The events that say something about an appointment, the strongest first. Null leaves the job out of the count. */
function signsOf(db: Db) {
  const finishedAtOnce = selectEvents(db)
    .select('kind')
    .where(sql<boolean>`job_id = jobs.id and kind = 'finished' and at between event.at and event.at + ${CATCHING_UP}`);
  return [
    { holds: sql`event.kind = 'workerAbsent' and ${outcome} = 'handled'`, isOnTime: false },
    { holds: sql`event.kind = 'arrivedWithCode' and ${isInTime}`, isOnTime: true },
    // The customer kept the worker waiting, so the code's time says nothing.
    { holds: sql`event.kind = 'nobodyHome' and ${isInTime} and ${outcome} <> 'unfounded'`, isOnTime: null },
    { holds: sql`event.kind = 'arrivedWithCode'`, isOnTime: false },
    // Without the code it can be said from anywhere, so it never counts in the worker's favour.
    { holds: sql`event.kind = 'arrived' and ${isInTime}`, isOnTime: null },
    { holds: sql`event.kind = 'arrived' and not exists ${finishedAtOnce}`, isOnTime: false },
    { holds: sql`event.kind = 'workerLate' and ${outcome} <> 'unfounded'`, isOnTime: false },
  ];
}

/** One row: of the worker's ended jobs, how many began on time, out of those for which it is known. */
export function selectPunctuality(db: Db, workerId: Given<string>) {
  const signs = signsOf(db);
  const cases = signs.map(({ holds }, index) => sql`when ${holds} then ${sql.lit(index + 1)}`);
  const verdicts = sql`array[${sql.join(signs.map(({ isOnTime }) => sql.lit(isOnTime)))}]`;
  // The kinds are written out, so that the planner can use the index `request_events_arrivals`.
  const events = selectEvents(db)
    .select(['kind', 'startsAt', 'at'])
    .where(
      sql<boolean>`job_id = jobs.id
        and kind in ('arrived', 'arrivedWithCode', 'nobodyHome', 'workerLate', 'workerAbsent')`,
    );
  // `offset 0` makes the planner work out each event's sign once.
  const firstAppointment = sql<{ isOnTime: boolean | null }>`(
    select (${verdicts})[sign] as is_on_time
    from (select event.starts_at, case ${sql.join(cases, sql` `)} end as sign from ${events} event offset 0) judged
    where sign is not null
    order by starts_at, sign limit 1)`;

  return selectJobsOf(db, workerId)
    .crossJoinLateral(firstAppointment.as('arrival'))
    .select([sql<number>`count(*) filter (where is_on_time)`.as('count'), sql<number>`count(is_on_time)`.as('total')])
    .where('jobs.status', '<>', 'open');
}
