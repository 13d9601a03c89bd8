// What the admin's lists and other features may ask about requests, as parts of their own queries.
import { type RawBuilder, sql } from 'kysely';
import { after, HOUR } from '../../../contract/rules/cairo-time.ts';
import type { Db } from '../../platform/db/database.ts';
import { selectJobsOf } from '../jobs/queries.ts';

/** A request that has had no offer for this long needs the admin's attention. */
const LONGEST_WAIT = 2 * HOUR;

/** A pending request's accepted offer is a project's inspection. */
export function isUnanswered(now: Date): RawBuilder<boolean> {
  return sql`(requests.status = 'pending' and requests.kind = 'offers' and requests.created_at <= ${after(now, -LONGEST_WAIT)}
    and not exists (select from offers where request_id = requests.id
      and status in ('pending', 'waitingForExecution', 'completed')))`;
}

export function unansweredCount(now: Date) {
  return sql<number>`(select count(*) from requests where ${isUnanswered(now)})`;
}

/** Of a `requests` row: it was booked from the menu, and has lost its worker. */
export const isStranded = sql<boolean>`(requests.status = 'pending' and requests.kind = 'menu')`;

export const strandedCount = sql<number>`(select count(*) from requests where ${isStranded})`;

/** Of a `requests` row: the user is its customer, or a worker who has or had its job. */
export function involves(db: Db, userId: string): RawBuilder<boolean> {
  const booked = selectJobsOf(db, userId).select('requestId');
  return sql`requests.id in (select id from requests where customer_id = ${userId} union all ${booked})`;
}

export function selectRequestIdsOf(db: Db, userId: string) {
  return db.selectFrom('requests').select('id').where(involves(db, userId));
}

export function requestCountOf(db: Db, userId: string) {
  return sql<number>`(select count(*) from requests where ${involves(db, userId)})`;
}

/** A customer's requests that are waiting or booked, or a worker's open jobs. */
export function openRequestCountOf(db: Db, userId: string) {
  const openJobs = selectJobsOf(db, userId)
    .select(sql`count(*)`.as('count'))
    .where(sql<boolean>`status = 'open'`);
  return sql<number>`(${openJobs} + (select count(*) from requests
    where customer_id = ${userId} and status in ('pending', 'waitingForExecution')))`;
}

/** Every request but a project's inspections, as rows of `status`, `at` (when it was posted) and `first_offer_at`. */
export const postings = sql`select status, created_at as at,
  (select min(created_at) from offers where request_id = requests.id) as first_offer_at from requests
  where project_id is null`;
