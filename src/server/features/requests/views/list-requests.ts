import type { RequestFilter, RequestSummary } from '../../../../contract/api/requests/requests.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import type { RequestStatus } from '../../../../contract/rules/lifecycles/request.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { readPage } from '../../../platform/db/paging.ts';
import { summarizePage } from './request-summary.ts';
import { readWorkerTab } from './worker-tabs.ts';

export const statusGroups: Record<'open' | 'ended', RequestStatus[]> = {
  open: ['pending', 'waitingForExecution'],
  ended: ['cancelled', 'expired'],
};

export async function listRequests(scope: Scope, viewer: Actor, filter: RequestFilter): Promise<Page<RequestSummary>> {
  const readIds = viewer.role === 'Worker' ? readWorkerTab : readOwnIds;
  return summarizePage(scope, viewer, await readIds(scope, viewer, filter));
}

export function readOwnIds(
  { db }: Scope,
  customer: { id: string },
  { status, ...page }: RequestFilter,
): Promise<Page<number>> {
  let query = db.selectFrom('requests').select('id').where('customerId', '=', customer.id).orderBy('id', 'desc');
  if (status)
    query = query.where('status', 'in', status === 'open' || status === 'ended' ? statusGroups[status] : [status]);
  return readPage(db, query, page, ({ id }) => id);
}
