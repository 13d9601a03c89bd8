// What the day board asks about requests, as parts of its own queries.
import { sql } from 'kysely';
import { after, cairoDay, DAY, HOUR, MINUTE, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { selectCurrentJobs } from '../../jobs/queries.ts';
import { selectLatestAssignments } from '../assignments/queries.ts';
import { isStranded } from '../queries.ts';

const TIME_FOR_AN_OFFER = 20 * MINUTE;
/** For this long, a call that nobody took may still be rescued, and a booked job whose new worker said no needs another. */
const STILL_NEWS = 2 * HOUR;

const hasNoOffer = sql<boolean>`not exists (select from offers where request_id = requests.id and status = 'pending')`;

/** Each request's work, place and people. `workerId` is of the booked worker, or else of the one whom it names. */
export function selectRequestFacts(db: Db) {
  return db
    .selectFrom('requests')
    .leftJoin(selectCurrentJobs(db).as('job'), 'job.requestId', 'requests.id')
    .select(['requests.id', 'serviceId', 'description', 'items', 'startsAt', 'userName', 'phone'])
    .select(['city', 'area', 'districtId'])
    .select([
      sql<boolean>`status = 'expired'`.as('hasEnded'),
      sql<boolean>`job.id is not null`.as('isBooked'),
      sql<string | null>`coalesce(job.worker_id, named_worker_id)`.as('workerId'),
    ]);
}

/** Those that still ring, and those that have just run out, unless their customer has since asked in another way. */
export function selectUntakenCalls({ db, now }: Scope) {
  const ringing = db.selectFrom('urgentCalls').select(['requestId', 'startedAt as since']);
  const ended = db
    .selectFrom('requests')
    .select(['id as requestId', 'createdAt as since'])
    .where((eb) => eb.and({ kind: 'urgent', status: 'expired' }))
    .where('createdAt', '>', after(now, -DAY))
    .where('expiresAt', '>', after(now, -STILL_NEWS))
    .where(
      sql<boolean>`not exists (select from requests later
        where later.customer_id = requests.customer_id and later.id > requests.id and later.service_id = requests.service_id)`,
    );
  return ringing.unionAll(ended);
}

export function selectStrandedJobs(db: Db) {
  return db.selectFrom('requests').select(['id as requestId', 'createdAt as since']).where(isStranded);
}

/** One whose day has passed can get no offer, and waits for its customer. A project is in no such hurry. */
export function selectOfferlessRequests({ db, now }: Scope) {
  const since = sql<Date>`greatest(created_at, (select max(updated_at) from offers where request_id = requests.id))`;
  return db
    .selectFrom('requests')
    .select(['id as requestId', since.as('since')])
    .where(sql<boolean>`status = 'pending' and kind = 'offers' and project is null`)
    .where('createdAt', '<=', after(now, -TIME_FOR_AN_OFFER))
    .where('startsAt', '>=', startOfDay(cairoDay(now)))
    .where(hasNoOffer);
}

/** The assignments that wait, and those that came to nothing and have had nothing in their place. */
export function selectUnsettledAssignments({ db, now }: Scope) {
  const bookedBefore = selectCurrentJobs(db).where(
    sql<boolean>`jobs.request_id = requests.id and jobs.status = 'open' and jobs.created_at <= assigned_at`,
  );
  const hasFailed = sql`latest.status in ('declined', 'lapsed') and closed_at > ${after(now, -DAY)}`;
  const stillMatters = sql`(requests.status = 'pending' and ${hasNoOffer}
    or closed_at > ${after(now, -STILL_NEWS)} and exists ${bookedBefore})`;
  return db
    .selectFrom(selectLatestAssignments(db).as('latest'))
    .innerJoin('requests', 'requests.id', 'latest.requestId')
    .select(['latest.requestId', 'latest.workerId', 'latest.startsAt', 'latest.minutes', 'assignedAt as since'])
    .select(
      sql<'waiting' | 'overdue' | 'declined' | 'lapsed'>`case when latest.status = 'waiting' and is_overdue
        then 'overdue' else latest.status end`.as('status'),
    )
    .where(sql<boolean>`(latest.status = 'waiting' or ${hasFailed})`)
    .where(sql<boolean>`(latest.status = 'waiting' or ${stillMatters})`);
}
