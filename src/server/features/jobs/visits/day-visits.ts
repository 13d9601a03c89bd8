// What the day board asks about everyone's visits, as parts of its own queries.
import { sql } from 'kysely';
import { after, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { isCurrent } from '../queries.ts';
import { isProjectDayOver } from './further-days.ts';
import { GIVEN_UP_AFTER, LATE_AFTER, WARNING_AHEAD } from './alerts/possible-alerts.ts';

/** Of a `visits` row: `expectedAt`, in SQL. */
const expectedAt = sql<Date>`least(greatest(visits.starts_at, visits.arrives_at),
  visits.starts_at + ${sql.lit(limits.etaMinutes)} * interval '1 minute')`;

/** Of a `visits` row: the alerts about its present time. */
const alerts = sql`visit_alerts alert where alert.visit_id = visits.id and alert.starts_at = visits.starts_at`;

const hasOpenAlert = (kind: string) =>
  sql`exists (select from ${alerts} and kind = ${sql.lit(kind)} and closed_at is null)`;

/**
 * Of a `visits` row and its job: the worker is overdue, and is not at the door. While the customer's report of an absence
 * is open, neither "nobody is home" nor a new arrival time excuses the worker.
 */
function isLate(now: Date) {
  const isOverdue = sql`(${expectedAt} <= ${after(now, -LATE_AFTER)} or ${hasOpenAlert('runningLate')})`;
  const foundNobodyHome = sql`exists (select from ${alerts} and kind = 'nobodyHome')`;
  return sql<boolean>`(visits.holds_time and jobs.price_confirmed and visits.progress in ('booked', 'onTheWay')
    and not visits.is_further_day
    and (${hasOpenAlert('workerAbsent')} or ${isOverdue} and not ${foundNobodyHome}))`;
}

function selectVisits(db: Db) {
  return db
    .selectFrom('visits')
    .innerJoin('jobs', 'jobs.id', 'visits.jobId')
    .select(['jobs.requestId', 'visits.workerId', 'visits.startsAt', expectedAt.as('expectedAt')]);
}

/** The visits that take some of this time. One whose job was completed before it is left out, whenever it was to start. */
export function selectVisitsBetween({ db, now }: Scope, from: Date, until: Date) {
  const state = sql<'done' | 'waiting' | 'late' | 'booked' | 'onTheWay' | 'arrived'>`case
    when jobs.status = 'completed' or visits.progress = 'finished' then 'done'
    when ${isProjectDayOver(now)} then 'done'
    when not jobs.price_confirmed then 'waiting'
    when ${isLate(now)} then 'late'
    else visits.progress end`;
  return (
    selectVisits(db)
      .select(['visits.endsAt', state.as('state')])
      .select(['jobs.serviceId', 'jobs.description', 'jobs.items', 'jobs.city', 'jobs.area', 'jobs.districtId'])
      // A longer visit is a project's day, which lies within one day. So the index of starts finds them all.
      .where('visits.startsAt', '>', after(from, -limits.visitMinutes * MINUTE))
      .where('visits.startsAt', '<', until)
      .where(isCurrent)
      // As two conditions, these make the planner expect one visit a day, and compare every worker with every visit.
      .where(sql<boolean>`least(visits.ends_at, jobs.ended_at) > ${from}`)
  );
}

/** The visits whose worker is late now, each with the strongest sign of it. */
export function selectLateVisits({ db, now }: Scope) {
  const isElsewhere = sql`exists (select from visits other
    where other.worker_id = visits.worker_id and other.holds_time and other.progress = 'arrived'
      and other.arrived_at > ${after(now, -GIVEN_UP_AFTER)})`;
  const cause = sql<string>`case
    when ${hasOpenAlert('workerAbsent')} then 'reportedAbsent'
    when ${hasOpenAlert('workerLate')} then 'reportedLate'
    when ${expectedAt} > ${after(now, -LATE_AFTER)} then 'promisedLater'
    when visits.progress = 'onTheWay' then 'notArrived'
    when ${isElsewhere} then 'atAnotherVisit'
    else 'notSetOff' end`;
  return selectVisits(db)
    .select(cause.as('cause'))
    .where('visits.startsAt', '>', after(now, -GIVEN_UP_AFTER))
    .where('visits.startsAt', '<=', after(now, WARNING_AHEAD))
    .where(isLate(now));
}
