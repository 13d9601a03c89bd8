// The times that visits hold. A firm visit overlaps no other visit of its worker: `visits_no_overlap` holds that.
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Tx } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Given } from '../../../platform/db/given.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { lockWorker } from '../../workers/lock-worker.ts';

/** The visits of open jobs. */
export function selectBusyTimes(db: Db) {
  return db
    .selectFrom('visits')
    .innerJoin('jobs', 'jobs.id', 'visits.jobId')
    .select(['visits.id as visitId', 'visits.jobId', 'jobs.requestId', 'visits.workerId', 'jobs.districtId'])
    .select(['visits.startsAt', 'visits.endsAt', 'visits.progress'])
    .where(sql<boolean>`visits.holds_time`);
}

export interface WantedTime {
  workerId: Given<string>;
  startsAt: Given<Date>;
  minutes: Given<number>;
  isFirm: boolean;
  /** A job that is being moved is not in its own way. */
  exceptJobId?: number;
}

export function endOf(startsAt: Date | Expression<unknown>, minutes: Given<number>): RawBuilder<Date> {
  return sql`(${startsAt}::timestamptz + ${minutes}::integer * interval '1 minute')`;
}

/** Whether a visit at this time would overlap another, where either of the two is firm. */
export function isTimeTaken({ workerId, startsAt, minutes, isFirm, exceptJobId }: WantedTime): RawBuilder<boolean> {
  return sql`exists (
    select from visits held
    where held.holds_time and held.worker_id = ${workerId} and held.job_id <> ${exceptJobId ?? 0}
      and tstzrange(held.starts_at, held.ends_at) && tstzrange(${startsAt}, ${endOf(startsAt, minutes)})
      and (held.is_firm or ${sql.lit(isFirm)})
  )`;
}

export async function findTimeTaken({ db }: Tx, wanted: WantedTime): Promise<boolean> {
  const { isTaken } = await db.selectNoFrom(isTimeTaken(wanted).as('isTaken')).executeTakeFirstOrThrow();
  return isTaken;
}

/** Locks the worker, so that the time stays free until the transaction ends. */
export async function reserveTime(tx: Tx, wanted: WantedTime & { workerId: string }): Promise<void> {
  await lockWorker(tx, wanted.workerId);
  if (await findTimeTaken(tx, wanted)) throw new Refusal('slot.taken');
}
