// A customer's completed jobs, for the logs of the customer's homes.
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/database.ts';

export function selectDoneJobs(db: Db, customerId: string) {
  return db
    .selectFrom('jobs')
    .select(['id', 'requestId', 'serviceId', 'description', 'items', 'isInspection', 'extrasTotal'])
    .select(['districtId', 'city', 'area', 'address as line', 'lat', 'long'])
    .select([
      sql<Date>`ended_at`.as('at'),
      sql<number[]>`array(select order_id from job_orders where job_id = jobs.id order by 1)`.as('orderIds'),
    ])
    .where((eb) => eb.and({ customerId, status: 'completed' }));
}

export function selectApprovedExtras(db: Db, jobIds: number[]) {
  return db
    .selectFrom('extras')
    .select(['jobId', 'reason', 'lines'])
    .where((eb) => eb('jobId', '=', eb.fn.any(eb.val(jobIds))))
    .where('status', '=', 'approved')
    .orderBy('id');
}

export function selectAcceptedStages(db: Db, jobIds: number[]) {
  return db
    .selectFrom('stages')
    .select(['jobId', 'title'])
    .where((eb) => eb('jobId', '=', eb.fn.any(eb.val(jobIds))))
    .where('status', '=', 'accepted')
    .orderBy('id');
}
