import type { RequestStatus } from '../../../contract/rules/lifecycles/request.ts';
import type { RequestFilter, RequestSummary } from '../../../contract/api/requests/requests.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { selectRequests } from './request-rows.ts';
import { toSummary } from './request-view.ts';
import { listForWorker } from './worker-tabs.ts';

export const statusGroups: Record<'open' | 'ended', RequestStatus[]> = {
  open: ['pending', 'waitingForExecution'],
  ended: ['cancelled', 'expired'],
};

export function listRequests(scope: Scope, viewer: Actor, filter: RequestFilter): Promise<Page<RequestSummary>> {
  if (viewer.role === 'Worker') return listForWorker(scope, viewer, filter);
  const query = forCustomer(scope, viewer, filter.status).orderBy('requests.id', 'desc');
  return readPage(scope.db, query, filter, (row) => toSummary(scope, row, viewer));
}

function forCustomer({ db }: Scope, customer: Actor, status: RequestFilter['status']) {
  const own = selectRequests(db, customer).where('requests.customerId', '=', customer.id);
  if (!status) return own;
  return own.where('requests.status', 'in', status === 'open' || status === 'ended' ? statusGroups[status] : [status]);
}
