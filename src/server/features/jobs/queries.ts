// What other features may ask about jobs, as parts of their own queries.
import { type RawBuilder, sql } from 'kysely';
import { CAIRO, cairoDay } from '../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import { selectCurrentVisit } from './visits/visit-rows.ts';

/** Of a `jobs` row: it has neither fallen through nor been cancelled. A request has one such job at most. */
export const isCurrent = sql<boolean>`jobs.status in ('open', 'completed')`;

export function selectCurrentJobs(db: Db) {
  return db.selectFrom('jobs').select(['id', 'requestId', 'offerId', 'workerId', 'paymentMethod']).where(isCurrent);
}

/** Whether the request has had a job, however that ended. */
export function wasBooked(requestId: Given<number>): RawBuilder<boolean> {
  return sql`exists (select from jobs where jobs.request_id = ${requestId})`;
}

/** Whether an extra has been approved on the job, or a payment recorded. */
export function hasMoneyOnIt(jobId: number | null): RawBuilder<boolean> {
  return sql`(exists (select from jobs where id = ${jobId} and extras_total > 0)
    or exists (select from job_payments where job_id = ${jobId} and status in ('recorded', 'confirmed', 'disputed')))`;
}

/** The jobs that a worker has or has had. */
export function selectJobsOf(db: Db, workerId: Given<string>) {
  return db.selectFrom('jobs').where('jobs.workerId', '=', workerId);
}

/** The workers who have or have had a job on a request. */
export function selectPastWorkers(db: Db, requestId: number) {
  return db.selectFrom('jobs').select('workerId').where('requestId', '=', requestId);
}

/** Completed jobs, each with the commission that it earned, rounded as `commissionOn` rounds. */
export function selectCompletedJobs(db: Db) {
  return db
    .selectFrom('jobs')
    .select([
      'id',
      'requestId',
      'kind',
      'serviceId',
      'city',
      'workerId',
      'price',
      'couponDiscount',
      'commissionBasisPoints',
      'warrantyDays',
    ])
    .select([
      sql<Date>`ended_at`.as('completedAt'),
      sql<number>`(price * commission_basis_points + 5000) / 10000`.as('commission'),
    ])
    .where(sql<boolean>`status = 'completed'`);
}

/** The open job of these two whose visit comes first. */
export function selectNextJob(db: Db, workerId: Given<string>, customerId: Given<string>) {
  const startsAt: RawBuilder<Date> = sql`(select starts_at from ${selectCurrentVisit(db, sql.ref('jobs.id'))} visit)`;
  return selectJobsOf(db, workerId)
    .select(['requestId', 'serviceId', 'description', 'priceConfirmed', 'phone'])
    .select(sql<number>`price - coupon_discount`.as('price'))
    .where('jobs.customerId', '=', customerId)
    .where('jobs.status', '=', 'open')
    .orderBy(startsAt)
    .limit(1);
}

/** Whether a warranty that the worker gave still runs. It runs to the end of its last day in Cairo. */
export function hasRunningWarranty({ db, now }: Scope, workerId: string) {
  return sql<boolean>`exists (select from ${selectCompletedJobs(db)} completed
    where worker_id = ${workerId} and warranty_days > 0
      and (completed_at at time zone ${CAIRO})::date + warranty_days >= ${cairoDay(now)}::date)`;
}
