// An inspection is a request of its own, booked from an offer on its project. So it has all that any job has: a visit,
// a door code, a bill and a rating, while its project stays open.
import { sql } from 'kysely';
import type { Inspection } from '../../../../contract/api/projects/scope.ts';
import { limits } from '../../../../contract/rules/limits.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { ProjectScope } from '../../../../contract/rules/projects/scope.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import type { Given } from '../../../platform/db/given.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { readJobs } from '../../jobs/job-rows.ts';
import { selectCurrentJobs } from '../../jobs/queries.ts';

/** Those that are booked or done. One that was called off makes room for another. */
export function inspectionCountOf(projectId: Given<number>) {
  return sql<number>`(select count(*) from requests inspection
    where inspection.project_id = ${projectId} and inspection.status in ('waitingForExecution', 'completed'))`;
}

/** Of a `requests` row: one worker's inspection of it. */
export function ownInspectionOf(workerId: Given<string | null>) {
  return sql<Pick<Inspection, 'requestId' | 'status' | 'startsAt'> | null>`case when requests.project is not null then (
    select json_build_object('requestId', inspection.id, 'status', inspection.status, 'startsAt', inspection.starts_at)
    from requests inspection
    where inspection.project_id = requests.id and inspection.named_worker_id = ${workerId}
      and inspection.status in ('waitingForExecution', 'completed') limit 1) end`;
}

export async function listInspections(scope: Scope, projectId: number): Promise<Inspection[]> {
  const { db } = scope;
  const requestIds = db.selectFrom('requests').select('id').where('projectId', '=', projectId);
  const found = await selectCurrentJobs(db).where('requestId', 'in', requestIds).execute();
  const jobs = await readJobs(
    scope,
    found.map(({ id }) => id),
  );
  return jobs
    .toSorted((a, b) => a.id - b.id)
    .map(({ requestId, workerId, workerName, status, visit, price, extrasTotal }) => ({
      requestId,
      workerId,
      workerName,
      status: status === 'completed' ? status : 'waitingForExecution',
      progress: visit.progress,
      startsAt: visit.startsAt.toISOString(),
      fee: toPounds(price - extrasTotal),
    }));
}

/** The size of the project that this request inspects. Null for any other request. */
export async function findInspectedScope(db: Db, requestId: number): Promise<ProjectScope | null> {
  const row = await db
    .selectFrom('requests')
    .select('project')
    .where('id', '=', db.selectFrom('requests').select('projectId').where('id', '=', requestId))
    .executeTakeFirst();
  return row?.project ?? null;
}

/** Call it under the project's lock. */
export async function checkRoomToInspect(scope: Scope, projectId: number, workerId: string): Promise<void> {
  const inspections = await listInspections(scope, projectId);
  if (inspections.some((booked) => booked.workerId === workerId)) throw new Refusal('project.alreadyInspects');
  if (inspections.length >= limits.inspections) throw new Refusal('project.tooManyInspections');
}
