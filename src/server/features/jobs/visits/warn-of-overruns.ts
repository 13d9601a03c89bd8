import { sql } from 'kysely';
import { after, HOUR, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { travelMinutes } from '../../../../contract/rules/places/travel.ts';
import type { Scope, Tx } from '../../../platform/context.ts';
import { sweepEach } from '../../../platform/queue/sweep-each.ts';
import { defineTask } from '../../../platform/queue/task.ts';
import { selectDistricts } from '../../places/queries.ts';
import { lockJob, recordJobEvent } from '../moves.ts';
import { hasStages } from '../stages/staging.ts';
import { tellCustomer } from '../tell.ts';
import { endOf } from './busy-times.ts';
import { updateVisit } from './visit-rows.ts';

/** Work that seems to run this much longer than was agreed has more likely ended, with nobody saying so. */
const FORGOTTEN_AFTER = 3 * HOUR;

export const warnOfOverruns = defineTask({
  name: 'warn-of-overruns',
  every: MINUTE,
  async run(context) {
    const ids = (await listHeldUp(context)).map(({ jobId }) => jobId);
    await sweepEach(context, ids, warnIfHeldUp, "A job's warning of an overrun failed");
  },
});

async function warnIfHeldUp(tx: Tx, jobId: number): Promise<void> {
  const job = await lockJob(tx, jobId, 'system');
  if ((await listHeldUp(tx, jobId)).length === 0) return;
  await updateVisit(tx, job.visit, { isHeldUp: true });
  await recordJobEvent(tx, job, 'heldUp');
  await tellCustomer(tx, job, 'heldUp');
}

/** The visits that come next after an overrun, and that their worker could not reach in time by leaving now. */
async function listHeldUp({ db, now }: Scope, onlyJobId?: number): Promise<{ jobId: number }[]> {
  const next = db
    .selectFrom('visits')
    .innerJoin('jobs', 'jobs.id', 'visits.jobId')
    .select(['jobId', 'startsAt', 'progress', 'arrivesAt', 'isHeldUp', 'districtId'])
    .where(
      sql<boolean>`holds_time and price_confirmed and visits.worker_id = running.worker_id and visits.id <> running.id
        and not is_further_day and tstzrange(starts_at, ends_at) && tstzrange(${now}, null)`,
    )
    .orderBy('startsAt')
    .limit(1);

  const found = await db
    .selectFrom('visits as running')
    .innerJoin('jobs', 'jobs.id', 'running.jobId')
    .innerJoinLateral(next.as('next'), (join) => join.onTrue())
    .leftJoin(selectDistricts(db).as('here'), 'here.id', 'jobs.districtId')
    .leftJoin(selectDistricts(db).as('there'), 'there.id', 'next.districtId')
    .select(['next.jobId', 'next.startsAt'])
    .select(sql<number | null>`km_between(here.lat, here.long, there.lat, there.long)`.as('km'))
    .where(sql<boolean>`running.holds_time and running.progress = 'arrived' and running.ends_at < ${now}`)
    // A project's first day ends without a word, and its visit stays "arrived".
    .where(sql<boolean>`not ${hasStages}`)
    .where(endOf(sql.ref('running.arrivedAt'), sql.ref('running.minutes')), '>', after(now, -FORGOTTEN_AFTER))
    .where(
      sql<boolean>`not exists (select from visits later
        where later.worker_id = running.worker_id and later.arrived_at > running.arrived_at)`,
    )
    // A customer who has been given a new time knows better than this warning does.
    .where(sql<boolean>`next.progress = 'booked' and next.arrives_at is null and not next.is_held_up`)
    .$if(onlyJobId !== undefined, (query) => query.where('next.jobId', '=', onlyJobId ?? null))
    .execute();
  return found.filter(({ startsAt, km }) => after(now, travelMinutes(km) * MINUTE) > startsAt);
}
