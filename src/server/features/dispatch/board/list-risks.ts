import { type InferResult, sql } from 'kysely';
import { jsonObjectFrom } from 'kysely/helpers/postgres';
import type { Risk, RiskFilter } from '../../../../contract/api/dispatch/board.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import type { Scope } from '../../../platform/context.ts';
import { countedInPassing, readCountedPage, type Slice } from '../../../platform/db/paging.ts';
import { selectRequestFacts, selectUnsettledAssignments } from '../../requests/views/at-risk.ts';
import { readDispatch } from '../read-dispatch.ts';
import { selectRisks } from './risks.ts';
import { showWorkAndArea } from './show-work.ts';

/** Each risk of a page may need a search for a worker. */
const LONGEST_PAGE = 10;

export async function listRisks(scope: Scope, filter: RiskFilter): Promise<Page<Risk>> {
  const pageSize = Math.min(filter.pageSize ?? LONGEST_PAGE, LONGEST_PAGE);
  const read = (slice: Slice) => selectPage(scope, filter, slice).execute();
  const page = await readCountedPage(read, { ...filter, pageSize }, (row) => row);
  const items: Risk[] = [];
  for (const row of page.items) items.push(await explain(scope, row));
  return { ...page, items };
}

function selectPage(scope: Scope, { serviceId, city }: RiskFilter, { limit, offset }: Slice) {
  const { db, now } = scope;
  // Within a rank, the call that has waited longest is first, and otherwise the visit that is nearest to now.
  const urgency = sql`case
      when risk.kind = 'urgentCall' and not has_ended then 1
      when cause in ('reportedAbsent', 'reportedLate') then 2
      when risk.kind in ('urgentCall', 'workerLate') then 3
      else 4 end,
    case when risk.kind = 'urgentCall' then since end,
    abs(extract(epoch from request.starts_at - ${now}::timestamptz))`;
  const ranked = db
    .selectFrom(selectRisks(scope).as('risk'))
    .innerJoin(selectRequestFacts(db).as('request'), 'request.id', 'risk.requestId')
    .select(['requestId', 'risk.kind', 'cause', 'since', 'orderId', 'hasEnded', 'isBooked'])
    .select(['serviceId', 'description', 'items', 'area', 'districtId', 'startsAt', 'userName', 'phone', 'workerId'])
    .select([countedInPassing, sql<number>`row_number() over (order by ${urgency}, request_id, risk.kind)`.as('place')])
    .where((eb) => eb.and({ serviceId, city }))
    .orderBy('place')
    .limit(limit)
    .offset(offset);

  const worker = db
    .selectFrom('users')
    .select(['users.name', 'users.phone'])
    .where('users.id', '=', sql.ref<string>('ranked.workerId'));
  const assignment = db
    .selectFrom(selectUnsettledAssignments(scope).as('assignment'))
    .innerJoin('users', 'users.id', 'assignment.workerId')
    .select(['users.name', 'users.phone', 'assignment.status'])
    .where('assignment.requestId', '=', sql.ref<number>('ranked.requestId'));
  return db
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .select([jsonObjectFrom(worker).as('worker'), jsonObjectFrom(assignment).as('assignment')])
    .orderBy('place');
}

async function explain(scope: Scope, row: InferResult<ReturnType<typeof selectPage>>[number]): Promise<Risk> {
  const isAboutMaterials = row.kind === 'materials';
  // A late worker is called before being replaced, so no other is suggested.
  const search = row.cause ? undefined : await readDispatch(scope, row.requestId);
  return {
    ...row,
    ...(await showWorkAndArea(scope, row)),
    id: `${row.requestId}-${isAboutMaterials ? 'materials' : 'worker'}`,
    since: row.since.toISOString(),
    startsAt: row.startsAt.toISOString(),
    picture: row.items[0]?.picture ?? null,
    customer: { name: row.userName, phone: row.phone },
    assignment: isAboutMaterials ? null : row.assignment,
    reason: search?.reason ?? null,
    suggested: row.assignment?.status === 'waiting' ? null : (search?.suggested ?? null),
  };
}
