import { type RawBuilder, sql } from 'kysely';
import { after, HOUR } from '../../../contract/rules/cairo-time.ts';
import { cleanDigits } from '../../../contract/rules/input.ts';
import type { AnyRequestFilter } from '../../../contract/api/requests/admin.ts';
import type { RequestSummary } from '../../../contract/api/requests/requests.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { holdsName, holdsPhone } from '../../platform/db/names.ts';
import { readPage } from '../../platform/db/paging.ts';
import { statusGroups } from './list-requests.ts';
import { selectRequests } from './request-rows.ts';
import { toSummary } from './request-view.ts';

const PATIENCE = 2 * HOUR;

export function isUnanswered(now: Date): RawBuilder<boolean> {
  return sql`(requests.status = 'pending' and requests.created_at <= ${after(now, -PATIENCE)}
    and not exists (select from offers where request_id = requests.id and status = 'pending'))`;
}

/** Its customer, or a worker who was booked for it. */
export function involves(userId: string): RawBuilder<boolean> {
  return sql`requests.id in (select id from requests where customer_id = ${userId}
    union all select request_id from bookings where worker_id = ${userId})`;
}

export function listAllRequests(
  scope: Scope,
  admin: Actor,
  { show = 'all', q, userId, ...page }: AnyRequestFilter,
): Promise<Page<RequestSummary>> {
  let query = selectRequests(scope.db, admin).orderBy('requests.id', 'desc');
  if (show === 'unanswered') query = query.where(isUnanswered(scope.now));
  else if (show !== 'all') query = query.where('requests.status', 'in', show === 'ended' ? statusGroups.ended : [show]);
  if (userId) query = query.where(involves(userId));
  if (q) {
    query = query.where(sql<boolean>`(requests.id::text = ${cleanDigits(q).replace(/^#/, '')}
      or ${holdsName('userName', q)} or ${holdsName('worker.name', q)} or ${holdsPhone('requests.phone', q)})`);
  }
  return readPage(scope.db, query, page, (row) => toSummary(scope, row, admin));
}
