import { type RawBuilder, sql } from 'kysely';
import type { AnyRequestFilter } from '../../../../contract/api/requests/admin.ts';
import type { RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { after, HOUR } from '../../../../contract/rules/cairo-time.ts';
import { cleanDigits } from '../../../../contract/rules/input.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import type { Db } from '../../../platform/db/database.ts';
import { holdsName, holdsPhone } from '../../../platform/db/names.ts';
import { readPage } from '../../../platform/db/paging.ts';
import { selectJobs } from '../../jobs/queries.ts';
import { selectRequests } from '../request-rows.ts';
import { summarizePage } from './request-summary.ts';
import { statusGroups } from './list-requests.ts';

/** A request that has had no offer for this long needs the admin's attention. */
const LONGEST_WAIT = 2 * HOUR;

export function isUnanswered(now: Date): RawBuilder<boolean> {
  return sql`(requests.status = 'pending' and requests.created_at <= ${after(now, -LONGEST_WAIT)}
    and not exists (select from offers where request_id = requests.id and status = 'pending'))`;
}

/** The user is its customer, or a worker who has or had its job. */
export function involves(db: Db, userId: string): RawBuilder<boolean> {
  const booked = selectJobs(db).select('requestId').where('workerId', '=', userId);
  return sql`requests.id in (select id from requests where customer_id = ${userId} union all ${booked})`;
}

export async function listAllRequests(
  scope: Scope,
  admin: Actor,
  { show = 'all', q, userId, ...page }: AnyRequestFilter,
): Promise<Page<RequestSummary>> {
  const { db, now } = scope;
  let query = selectRequests(db, sql.lit(null)).clearSelect().select('requests.id').orderBy('requests.id', 'desc');
  if (show === 'unanswered') query = query.where(isUnanswered(now));
  else if (show !== 'all') query = query.where('requests.status', 'in', show === 'ended' ? statusGroups.ended : [show]);
  if (userId) query = query.where(involves(db, userId));
  if (q) {
    query = query.where(sql<boolean>`(requests.id::text = ${cleanDigits(q).replace(/^#/, '')}
      or ${holdsName('userName', q)} or ${holdsName('worker.name', q)} or ${holdsPhone('requests.phone', q)})`);
  }
  return summarizePage(scope, admin, await readPage(db, query, page, ({ id }) => id));
}
