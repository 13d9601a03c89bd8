import type { InferResult } from 'kysely';
import type { Case, CaseFilter } from '../../../contract/cases.ts';
import type { Page } from '../../../contract/shapes.ts';
import type { Scope } from '../../platform/context.ts';
import type { Db } from '../../platform/db/database.ts';
import { readPage } from '../../platform/db/paging.ts';
import { notFound } from '../../platform/refusal.ts';

function selectCases(db: Db) {
  return db
    .selectFrom('cases')
    .innerJoin('requests', 'requests.id', 'cases.requestId')
    .innerJoin('bookings', 'bookings.id', 'cases.bookingId')
    .innerJoin('users as worker', 'worker.id', 'bookings.workerId')
    .selectAll('cases')
    .select(['requests.serviceId', 'requests.userName as customerName', 'worker.name as workerName']);
}

function toCase(row: InferResult<ReturnType<typeof selectCases>>[number]): Case {
  return { ...row, openedAt: row.openedAt.toISOString(), closedAt: row.closedAt?.toISOString() ?? null };
}

export function listCases({ db }: Scope, { status = 'open', ...page }: CaseFilter): Promise<Page<Case>> {
  const query =
    status === 'open'
      ? selectCases(db).where('closedAt', 'is', null)
      : selectCases(db).where('closedAt', 'is not', null).orderBy('closedAt', 'desc');
  return readPage(db, query.orderBy('cases.id'), page, toCase);
}

export async function readCase({ db }: Scope, id: number): Promise<Case> {
  return toCase(await selectCases(db).where('cases.id', '=', id).executeTakeFirstOrThrow(notFound));
}
