import { sql } from 'kysely';
import { CAIRO } from '../../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../../platform/context.ts';
import { hasStages } from '../stages/staging.ts';
import { isProjectDayOver } from './further-days.ts';

const dayOf = (visit: string) => sql`(${sql.ref(`${visit}.startsAt`)} at time zone ${sql.lit(CAIRO)})::date`;

/**
 * A worker's confirmed visits, in order: every unfinished one, and those that were done and start at `since` or later.
 * One whose job was completed before `since` is left out, whenever it was to start.
 */
export function listWorkerVisits({ db, now }: Scope, workerId: string, since: Date) {
  const isDone = sql<boolean>`(visits.progress = 'finished' or jobs.status = 'completed' or ${isProjectDayOver(now)})`;
  // Each stage counts on the last working day that it has.
  const lastWorked = sql`(select max(${dayOf('worked')}) from visits worked
    where worked.job_id = jobs.id and ${dayOf('worked')} <= stages.last_day)`;
  const ending = sql`(select coalesce(sum(amount), 0) from stages
    where job_id = jobs.id and stages.status <> 'dropped' and ${dayOf('visits')} = ${lastWorked})`;
  const price = sql<number>`(case when ${hasStages} then ${ending} else jobs.price end)::bigint`;
  return db
    .selectFrom('jobs')
    .innerJoin('visits', 'visits.jobId', 'jobs.id')
    .select(['visits.id', 'visits.startsAt', 'visits.endsAt', 'visits.progress', 'visits.isFurtherDay'])
    .select(['jobs.requestId', price.as('price'), isDone.as('isDone')])
    .where('jobs.workerId', '=', workerId)
    .where('jobs.priceConfirmed', 'is', true)
    .where(sql<boolean>`(jobs.status = 'open' or jobs.status = 'completed' and jobs.ended_at >= ${since})`)
    .where(sql<boolean>`(visits.starts_at >= ${since} or not ${isDone})`)
    .orderBy('visits.startsAt')
    .orderBy('visits.id')
    .execute();
}
