// Which workers may see and answer a request.
import { type Expression, sql } from 'kysely';
import type { OfferStatus } from '../../../contract/rules/lifecycles/request.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import type { Given } from '../../platform/db/given.ts';
import { selectJobsOf } from '../jobs/queries.ts';
import { type GivenNeeds, matchingWorkers, waysToMatch } from '../workers/matching.ts';
import { selectAssignedIds } from './assignments/queries.ts';
import { isCallingWorker } from './urgent/queries.ts';

const needs: GivenNeeds = {
  serviceId: sql.ref('requests.serviceId'),
  city: sql.ref('requests.city'),
  districtId: sql.ref('requests.districtId'),
  minRating: sql.ref('requests.minRating'),
  maxRating: sql.ref('requests.maxRating'),
};

const isOpenToAll = sql<boolean>`requests.status = 'pending' and requests.kind = 'offers' and requests.named_worker_id is null`;

/** Conditions on a `requests` row, about one worker. For a null worker, none of them holds. */
export function aboutWorker(db: Db, workerId: Given<string>) {
  const byWorker = sql`request_id = requests.id and worker_id = ${workerId}`;
  const ownJobs = selectJobsOf(db, workerId)
    .select('jobs.id')
    .where('jobs.requestId', '=', sql.ref<number>('requests.id'));
  const hasOffer = (...statuses: OfferStatus[]) =>
    sql<boolean>`exists (select from offers where ${byWorker} and status in (${sql.join(statuses.map((status) => sql.lit(status)))}))`;

  const byMatch = sql`${isOpenToAll} and exists ${matchingWorkers(db, needs, workerId)}`;
  const invitedIds = sql`(select request_id from request_invitations where worker_id = ${workerId})`;
  const assignedIds = selectAssignedIds(db, workerId);
  const withoutMatch = [
    // A worker can still change an offer after leaving the customer's range of ratings, or moving out of reach.
    sql`${isOpenToAll} and ${hasOffer('pending', 'setAside')}`,
    sql`${isOpenToAll} and requests.id in ${invitedIds} and not ${hasOffer('pending', 'setAside')}`,
    sql`requests.status = 'pending' and requests.named_worker_id = ${workerId}`,
    sql`requests.status = 'pending' and requests.kind = 'urgent' and ${isCallingWorker(db, workerId)}`,
  ];

  return {
    hasOffer,
    ownJobs,
    /** The requests that staff have widened to the worker. */
    invitedIds,
    assignedIds,
    /** The ways to be a candidate for a request that the worker need not match, unless the worker has dismissed it. */
    withoutMatch,
    isCandidate: sql<boolean>`((${sql.join([byMatch, ...withoutMatch], sql` or `)}) is true
      and not exists (select from request_dismissals where ${byWorker}) or requests.id in ${assignedIds})`,
    hasHistory: sql<boolean>`(exists (select from offers where ${byWorker}) or exists ${ownJobs})`,
  };
}

/**
 * Queries of the open requests that the worker matches, which give the `columns` and the distance in `km`. Each goes from
 * the worker's places to their requests. Without `offset 0`, the planner would try every open request on every place.
 */
export function selectMatchedBy(db: Db, workerId: Given<string>, columns: Expression<unknown>) {
  return waysToMatch(db, needs, { workerId }).map(
    ({ covered, fits }) => sql`select requests.*, km
      from ${covered} covered,
      lateral (select ${columns} from requests where ${isOpenToAll} and ${fits} offset 0) requests`,
  );
}

export async function isCandidateFor({ db }: Scope, requestId: number, workerId: string): Promise<boolean> {
  const request = await db
    .selectFrom('requests')
    .select('id')
    .where('id', '=', requestId)
    .where(aboutWorker(db, workerId).isCandidate)
    .executeTakeFirst();
  return request !== undefined;
}

/** Whether one of the customer's requests has named the worker, or has had an offer or a job from the worker. */
export async function hasDealings({ db }: Scope, customerId: string, workerId: string): Promise<boolean> {
  const request = await db
    .selectFrom('requests')
    .select('id')
    .where('customerId', '=', customerId)
    .where((eb) => eb('namedWorkerId', '=', workerId).or(aboutWorker(db, workerId).hasHistory))
    .limit(1)
    .executeTakeFirst();
  return request !== undefined;
}
