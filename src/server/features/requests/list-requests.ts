import { sql } from 'kysely';
import { cairoDay, startOfDay } from '../../../contract/cairo-time.ts';
import { type RequestStatus, type WorkerTab, workerTabs } from '../../../contract/request-lifecycle.ts';
import type { RequestFilter, RequestSummary } from '../../../contract/requests.ts';
import type { Page } from '../../../contract/shapes.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { countRows, readPage } from '../../platform/db/paging.ts';
import { aboutWorker, selectRequests } from './request-rows.ts';
import { toSummary } from './request-view.ts';

export const statusGroups: Record<'open' | 'ended', RequestStatus[]> = {
  open: ['pending', 'waitingForExecution'],
  ended: ['cancelled', 'expired'],
};

export function listRequests(scope: Scope, viewer: Actor, filter: RequestFilter): Promise<Page<RequestSummary>> {
  const query =
    viewer.role === 'Worker' ? forWorker(scope, viewer, filter.tab) : forCustomer(scope, viewer, filter.status);
  return readPage(scope.db, query.orderBy('requests.id', 'desc'), filter, (row) => toSummary(scope, row, viewer));
}

export async function countTabs(scope: Scope, worker: Actor): Promise<Record<WorkerTab, number>> {
  const counts = { offers: 0, pending: 0, waitingForExecution: 0, completed: 0 };
  for (const tab of workerTabs) counts[tab] = await countRows(scope.db, forWorker(scope, worker, tab));
  return counts;
}

function forCustomer({ db }: Scope, customer: Actor, status: RequestFilter['status']) {
  const own = selectRequests(db, customer).where('requests.customerId', '=', customer.id);
  if (!status) return own;
  return own.where('requests.status', 'in', status === 'open' || status === 'ended' ? statusGroups[status] : [status]);
}

function forWorker({ db, now }: Scope, worker: Actor, tab: WorkerTab | undefined) {
  const all = selectRequests(db, worker);
  const { isCandidate, hasOffer, isTurnedDown } = aboutWorker(db, worker.id);
  const canAnswer = sql<boolean>`(${isCandidate} and requests.starts_at >= ${startOfDay(cairoDay(now))})`;
  const booked = all.where('bookings.workerId', '=', worker.id);

  switch (tab) {
    case undefined:
      return all.where(canAnswer);
    case 'offers':
      return (
        all
          // The first condition is implied by the second, and lets PostgreSQL skip all ended requests.
          .where('requests.status', 'in', statusGroups.open)
          .where(
            sql<boolean>`((${canAnswer} and not ${hasOffer('pending')} and not ${isTurnedDown})
            or (bookings.worker_id = ${worker.id} and not bookings.price_confirmed))`,
          )
          // First what waits for him alone, then his own area, then his own governorate.
          .orderBy(sql`worker.id is null`)
          .orderBy(sql`(select (home.city = requests.city)::int * (1 + (home.area = requests.area)::int)
            from users home where home.id = ${worker.id}) desc`)
      );
    case 'pending':
      return all.where('requests.status', '=', 'pending').where(hasOffer('pending'));
    case 'waitingForExecution':
      return booked
        .where('bookings.status', '=', 'open')
        .where('bookings.priceConfirmed', '=', true)
        .orderBy('requests.startsAt');
    case 'completed':
      return booked.where('bookings.status', '=', 'completed').orderBy('bookings.endedAt', 'desc');
  }
}
