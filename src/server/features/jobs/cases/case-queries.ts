import { type InferResult, sql } from 'kysely';
import type { Case } from '../../../../contract/api/jobs/cases.ts';
import type { OpenOrClosed, Page } from '../../../../contract/api/shapes.ts';
import type { Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { readQueue } from '../../../platform/db/paging.ts';
import { notFound } from '../../../platform/refusal.ts';

/** Cases with the parties of their own job. */
function selectCases(db: Db) {
  return db
    .selectFrom('cases')
    .innerJoin('jobs', 'jobs.id', 'cases.jobId')
    .innerJoin('users as worker', 'worker.id', 'jobs.workerId')
    .selectAll('cases')
    .select(['jobs.requestId', 'jobs.serviceId', 'jobs.customerId', 'jobs.workerId'])
    .select(['jobs.userName as customerName', 'worker.name as workerName']);
}

function toCase(row: InferResult<ReturnType<typeof selectCases>>[number]): Case {
  return { ...row, openedAt: row.openedAt.toISOString(), closedAt: row.closedAt?.toISOString() ?? null };
}

export function listCases({ db }: Scope, filter: OpenOrClosed): Promise<Page<Case>> {
  return readQueue(db, selectCases(db), filter, toCase);
}

export async function readCase({ db }: Scope, id: number): Promise<Case> {
  return toCase(await selectCases(db).where('cases.id', '=', id).executeTakeFirstOrThrow(notFound));
}

export const openCaseCount = sql<number>`(select count(*) from cases where closed_at is null)`;

/** Whether one of the user's jobs has an open case, whoever opened it. */
export function hasOpenCase(userId: string) {
  return sql<boolean>`exists (select from cases join jobs on jobs.id = job_id
    where closed_at is null and ${userId} in (worker_id, customer_id))`;
}
