// Reads a request with all that decides who may see it and what they may do.
import { type Expression, type InferResult, sql } from 'kysely';
import { jsonArrayFrom, jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Mover, Relation } from '../../../contract/rules/lifecycles/lifecycle.ts';
import type { RequestState } from '../../../contract/rules/lifecycles/request.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { type Blanks, precompile } from '../../platform/db/precompile.ts';
import { notFound } from '../../platform/refusal.ts';
import { selectCurrentJobs } from '../jobs/queries.ts';
import { selectPhotos } from '../media/attach-photos.ts';
import { selectWaitingAssignment, wasAssignedTo } from './assignments/queries.ts';
import { aboutWorker } from './candidates.ts';
import { isPastItsDay } from './expiry.ts';
import { hasCalledWorker } from './urgent/queries.ts';

export type Viewer = Actor | 'system';

export const workerIdOf = (viewer: Viewer) => (viewer !== 'system' && viewer.role === 'Worker' ? viewer.id : null);

/** `isCandidate`, `hasHistory` and `wasAsked` are about the given worker, who is the viewer. */
export function selectRequests(db: Db, workerId: Expression<string | null>) {
  const { isCandidate, hasHistory } = aboutWorker(db, workerId);

  return db
    .selectFrom('requests')
    .innerJoin('services', 'services.id', 'requests.serviceId')
    .leftJoin(selectCurrentJobs(db).as('job'), 'job.requestId', 'requests.id')
    .leftJoin('users as worker', (join) => join.on(sql<boolean>`worker.id = coalesce(job.worker_id, named_worker_id)`))
    .selectAll('requests')
    .select(['services.nameAr', 'services.nameEn', 'job.id as jobId', 'job.workerId as bookedWorkerId'])
    .select([
      // Of the booked worker, or else of the one whom the request names.
      'worker.name as workerName',
      jsonArrayFrom(selectPhotos(db).where('requestId', '=', sql.ref<number>('requests.id'))).as('photos'),
      sql<boolean>`exists (select from request_dismissals
        where request_id = requests.id and worker_id = requests.named_worker_id)`.as('isDeclined'),
      isCandidate.as('isCandidate'),
      hasHistory.as('hasHistory'),
      sql<boolean>`(${hasCalledWorker(workerId)} or ${wasAssignedTo(workerId)})`.as('wasAsked'),
      jsonObjectFrom(selectWaitingAssignment(db, sql.ref('requests.id'))).as('assignment'),
    ]);
}

export type RequestRow = InferResult<ReturnType<typeof selectRequests>>[number];

const findById = precompile((db, { id, workerId }: Blanks<{ id: number; workerId: string | null }>) =>
  selectRequests(db, workerId).where('requests.id', '=', id),
);

export async function readRequest(scope: Scope, id: number, viewer: Viewer = 'system'): Promise<RequestRow> {
  const [row] = await findById(scope, { id, workerId: workerIdOf(viewer) });
  if (!row) throw notFound();
  return row;
}

/** Null when the viewer may not know that the request exists. */
export function relationOf(row: RequestRow, viewer: Actor): Relation | null {
  if (viewer.role === 'Admin') return 'admin';
  if (viewer.role === 'Customer') return row.customerId === viewer.id ? 'owner' : null;
  if (row.bookedWorkerId === viewer.id) return 'bookedWorker';
  const isNamed = row.namedWorkerId === viewer.id || row.assignment?.workerId === viewer.id;
  if (row.isCandidate) return isNamed ? 'namedWorker' : 'matchingWorker';
  return isNamed || row.hasHistory || row.wasAsked ? 'formerWorker' : null;
}

/** A project or one of its inspections. Its customer chose its worker for that worker's own terms. */
export function isOfProject({ project, projectId }: RequestRow): boolean {
  return project !== null || projectId !== null;
}

export function requestStateOf({ now }: Scope, row: RequestRow, relation: Mover): RequestState {
  return {
    kind: row.kind,
    status: row.status,
    relation,
    isDirect: row.namedWorkerId !== null,
    // An urgent call goes on past midnight.
    needsNewDate: row.status === 'pending' && row.kind !== 'urgent' && isPastItsDay(row, now),
    isProject: row.project !== null,
  };
}
