// What the rest of the feature and the console ask about assignments, as parts of their own queries.
import { type Expression, sql } from 'kysely';
import type { Db } from '../../../platform/db/database.ts';
import type { Given } from '../../../platform/db/given.ts';

const isWaiting = sql<boolean>`assignments.status = 'waiting'`;

/** A request has one at most. */
export function selectWaitingAssignment(db: Db, requestId: Expression<number>) {
  return db
    .selectFrom('assignments')
    .innerJoin('users as assignee', 'assignee.id', 'assignments.workerId')
    .select(['assignments.id', 'assignments.workerId', 'assignee.name as workerName', 'assignments.startsAt'])
    .select(['assignments.minutes', 'assignments.price', 'assignments.paymentMethod', 'assignments.warrantyDays'])
    .select(['assignedAt', 'overdueAt', 'isOverdue', 'lapsesAt'])
    .where('assignments.requestId', '=', requestId)
    .where(isWaiting);
}

/** The requests that wait for this worker's answer. */
export function selectAssignedIds(db: Db, workerId: Given<string>) {
  return db.selectFrom('assignments').select('requestId').where('workerId', '=', workerId).where(isWaiting);
}

/** Of a `requests` row: it has been assigned to this worker at some time. */
export const wasAssignedTo = (workerId: Given<string | null>) =>
  sql<boolean>`exists (select from assignments where request_id = requests.id and worker_id = ${workerId})`;

/** The last assignment of each request that has had any. */
export function selectLatestAssignments(db: Db) {
  return db
    .selectFrom('assignments')
    .select(['requestId', 'workerId', 'status', 'startsAt', 'minutes', 'assignedAt', 'closedAt', 'isOverdue'])
    .where(
      sql<boolean>`not exists (select from assignments later
        where later.request_id = assignments.request_id and later.id > assignments.id)`,
    );
}
