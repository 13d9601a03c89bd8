import { sql } from 'kysely';
import { CAIRO } from '../../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../../platform/context.ts';
import { isProjectDayOver } from './further-days.ts';

const dayOf = (visit: string) => sql`(${sql.ref(`${visit}.startsAt`)} at time zone ${sql.lit(CAIRO)})::date`;

/**
 * A worker's confirmed visits, in order: every unfinished one, and those that were done and start at `since` or later.
 * One whose job was completed before `since` is left out, whenever it was to start.
 */
export function listWorkerVisits({ db, now }: Scope, workerId: string, since: Date) {
  const isDone = sql<boolean>`(visits.progress = 'finished' or jobs.status = 'completed' or ${isProjectDayOver(now)})`;
  // Each stage counts on the last working day that it has.
  const price = sql<number>`coalesce((select sum(amount) filter (where stages.status <> 'dropped' and ${dayOf('visits')} = (
      select max(${dayOf('worked')}) from visits worked where worked.job_id = jobs.id and ${dayOf('worked')} <= last_day))
    from stages where job_id = jobs.id), case when jobs.project is null or not visits.is_firm then jobs.price else 0 end)::bigint`;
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
