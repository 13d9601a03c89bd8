// What a worker's jobs show, whatever the ratings say. docs/ratings.md gives the reason for each condition.
import { type Expression, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { WorkerFacts } from '../../../../contract/api/workers/facts.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { isCurrent, selectJobsOf } from '../../jobs/queries.ts';
import { isStopped } from '../../jobs/stages/staging.ts';
import { selectPunctuality } from '../../jobs/visits/punctuality.ts';

export const noFacts: WorkerFacts = { arrivedOnTime: null, keptToPrice: null, hiredAgain: null };

/**
 * An inspection and an urgent call have only a fee for coming, and their repair is priced as an extra by design. A stopped
 * project never reached its price, so it can only count against.
 */
function selectPriceKeeping(db: Db, workerId: Expression<string>) {
  return selectJobsOf(db, workerId)
    .select([sql<number>`count(*) filter (where extras_total <= 0)`.as('count'), sql<number>`count(*)`.as('total')])
    .where(sql<boolean>`status = 'completed' and not is_inspection and kind <> 'urgent'`)
    .where(sql<boolean>`(extras_total > 0 or not ${isStopped})`);
}

/** Of a `jobs` row: the customer picked its worker, and neither the site nor its staff did. */
const isCustomersChoice = sql<boolean>`
  (jobs.kind = 'offers' or jobs.kind = 'menu'
    and (select is_chosen_by_name from menu_bookings where request_id = jobs.request_id))
  and (jobs.offer_id is not null or not exists (
    select from assignments where request_id = jobs.request_id and worker_id = jobs.worker_id and status = 'accepted'))`;

/** It reads the worker's jobs once. A search for each customer's later job would read them once per customer. */
function selectReturningCustomers(db: Db, workerId: Expression<string>) {
  // An inspection that led to no repair is not yet a hiring.
  const isHiring = sql`status = 'completed' and (not is_inspection or extras_total > 0)`;
  const first = (column: string) =>
    sql`min(${sql.ref(column)}) filter (where ${isHiring}) over (partition by customer_id)`;
  // Being one of those who inspect a project is not being chosen for it.
  const inspectsProject = sql`is_inspection and (select project_id is not null from requests where id = jobs.request_id)`;
  // A project's request is older than those of its inspections, so its main job is never a return after one of them.
  const isReturn = sql`price_confirmed and created_at >= ${first('endedAt')} and request_id > ${first('requestId')}
    and ${isCustomersChoice} and (${isHiring} or not (${inspectsProject}))`;
  const jobs = selectJobsOf(db, workerId)
    .select(['customerId', isHiring.as('isHiring'), isReturn.as('isReturn')])
    .where(isCurrent);
  return db
    .selectFrom(jobs.as('booked'))
    .select([
      sql<number>`count(distinct customer_id) filter (where is_return)`.as('count'),
      sql<number>`count(distinct customer_id) filter (where is_hiring)`.as('total'),
    ]);
}

/** One statement for any number of workers. An id that is nobody's is left out. */
export async function readWorkerFacts({ db }: Scope, workerIds: string[]): Promise<Map<string, WorkerFacts>> {
  if (workerIds.length === 0) return new Map();
  const workerId = sql.ref<string>('users.id');
  const rows = await db
    .selectFrom('users')
    .select('users.id')
    .select([
      jsonObjectFrom(selectPunctuality(db, workerId)).as('arrivals'),
      jsonObjectFrom(selectPriceKeeping(db, workerId)).as('prices'),
      jsonObjectFrom(selectReturningCustomers(db, workerId)).as('customers'),
    ])
    .where(sql<boolean>`users.id = any(${workerIds}::uuid[])`)
    .execute();

  return new Map(
    rows.map(({ id, arrivals, prices, customers }) => [
      id,
      {
        arrivedOnTime: arrivals?.total ? arrivals : null,
        keptToPrice: prices?.total ? prices : null,
        // Most customers have simply had no need again, so "0 of 5" would read as a fault that it is not.
        hiredAgain: customers?.count ? customers : null,
      },
    ]),
  );
}
