import { sql } from 'kysely';
import type { AnyRequestFilter, ListedRequest } from '../../../../contract/api/requests/admin.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { cleanDigits } from '../../../../contract/rules/input.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';
import { readPage } from '../../../platform/db/paging.ts';
import { chosenOrder, isInPeriod } from '../../../platform/db/table-query.ts';
import { selectCurrentJobs } from '../../jobs/queries.ts';
import { involves, isStranded, isUnanswered } from '../queries.ts';
import { selectRequests } from '../request-rows.ts';
import { isUntakenCall } from '../urgent/queries.ts';
import { statusGroups } from './list-requests.ts';
import { summarizePage } from './request-summary.ts';

const sorts = { id: 'id', startsAt: 'startsAt', customer: 'userName' };

export async function listAllRequests(
  scope: Scope,
  admin: Actor,
  filter: AnyRequestFilter,
): Promise<Page<ListedRequest>> {
  const ids = await readPage(scope.db, selectIds(scope, filter), filter, ({ id }) => id);
  const page = await summarizePage(scope, admin, ids);
  const names = await selectRequests(scope.db, sql.lit(null))
    .clearSelect()
    .select(['requests.id', 'worker.name'])
    .where(sql<boolean>`requests.id = any(${ids.items}::int[])`)
    .execute();
  const workerNameOf = (request: { id: number }) => names.find(({ id }) => id === request.id)?.name ?? null;
  return { ...page, items: page.items.map((request) => ({ ...request, workerName: workerNameOf(request) })) };
}

/** It joins nothing, so that an index can give both the page and the count. */
function selectIds({ db, now }: Scope, filter: AnyRequestFilter) {
  const { show = 'all', q, userId, serviceId, districtId } = filter;
  let query = db
    .selectFrom('requests')
    .select('id')
    .where((eb) => eb.and({ serviceId, districtId }))
    .where(isInPeriod('startsAt', filter))
    .orderBy(chosenOrder(filter, sorts, 'id') ?? sql`id desc`);
  if (show === 'unanswered') query = query.where(isUnanswered(now));
  else if (show === 'urgent') query = query.where(isUntakenCall);
  else if (show === 'stranded') query = query.where(isStranded);
  else if (show !== 'all') query = query.where('status', 'in', show === 'ended' ? statusGroups.ended : [show]);
  if (userId) query = query.where(involves(db, userId));
  return q ? query.where(matches(db, q)) : query;
}

function matches(db: Db, q: string) {
  const workers = sql`(select id from users where role = 'Worker' and ${holdsName('name', q)})`;
  const jobs = selectCurrentJobs(db).clearSelect().select('requestId');
  const booked = jobs.where(sql<boolean>`worker_id in ${workers}`);
  const itsJob = jobs.where(sql<boolean>`request_id = requests.id`);
  return sql<boolean>`(id::text = ${cleanDigits(q).replace(/^#/, '')}
    or ${holdsPhone('phone', q)} or ${holdsName('userName', q)}
    or id in ${booked} or (named_worker_id in ${workers} and not exists ${itsJob}))`;
}

/** Of a `users` row: it has posted a request in this district. */
export function hasPostedIn(districtId: number) {
  return sql<boolean>`users.id in (select customer_id from requests where district_id = ${districtId})`;
}
