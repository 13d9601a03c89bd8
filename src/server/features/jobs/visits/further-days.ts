// A project's working days. Each is a firm visit, so it keeps other work off the worker's calendar as a menu job does.
import { type Expression, type RawBuilder, sql } from 'kysely';
import { CAIRO, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import type { Tx } from '../../../platform/context.ts';
import type { Given } from '../../../platform/db/given.ts';
import { hasStages } from '../stages/staging.ts';

/** In milliseconds since the epoch. */
export type Stretch = [start: number, end: number];

export const minutesOf = ([start, end]: Stretch) => Math.round((end - start) / MINUTE);

/**
 * Of a `visits` row and its job. Nobody reports the end of a project's day, so it is over when its time is. The first
 * day is not, until the worker has come.
 */
export function isProjectDayOver(now: Date) {
  return sql<boolean>`(visits.ends_at <= ${now} and (visits.is_further_day
    or ${hasStages} and visits.progress = 'arrived'))`;
}

export async function addFurtherDays({ db }: Tx, job: { id: number; workerId: string }, days: Stretch[]) {
  if (days.length === 0) return;
  const held = { jobId: job.id, workerId: job.workerId, isFirm: true, holdsTime: true, isFurtherDay: true };
  const timesOf = (day: Stretch) => ({ startsAt: new Date(day[0]), endsAt: new Date(day[1]), minutes: minutesOf(day) });
  await db
    .insertInto('visits')
    .values(days.map((day) => ({ ...held, ...timesOf(day), progress: 'booked' as const })))
    .execute();
}

/** With `since`, only those that have not begun by then. */
export async function freeFurtherDays({ db }: Tx, jobId: number, since = new Date(0)): Promise<void> {
  await db
    .deleteFrom('visits')
    .where((eb) => eb.and({ jobId, isFurtherDay: true }))
    .where('startsAt', '>', since)
    .execute();
}

/** The first day of these stages on which the worker has a firm visit, or null. `stages` is JSON, with `from` and `to`. */
export function firstTakenDay(
  workerId: Given<string>,
  stages: Expression<unknown>,
  exceptJobId = 0,
): RawBuilder<string | null> {
  const cairo = sql.lit(CAIRO);
  return sql`(select min(greatest(stage."from", (held.starts_at at time zone ${cairo})::date))
    from jsonb_to_recordset(${stages}) as stage ("from" date, "to" date), visits held
    where held.holds_time and held.is_firm and held.worker_id = ${workerId} and held.job_id <> ${exceptJobId}
      and held.progress <> 'finished' and tstzrange(held.starts_at, held.ends_at)
        && tstzrange(stage."from"::timestamp at time zone ${cairo}, (stage."to" + 1)::timestamp at time zone ${cairo}))`;
}

export async function findTakenDay(
  { db }: Tx,
  workerId: string,
  stages: { from: string; to: string }[],
  exceptJobId?: number,
): Promise<string | null> {
  const day = firstTakenDay(workerId, sql`${JSON.stringify(stages)}::jsonb`, exceptJobId);
  return (await db.selectNoFrom(day.as('day')).executeTakeFirstOrThrow()).day;
}
