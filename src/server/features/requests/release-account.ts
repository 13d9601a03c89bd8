import { sql } from 'kysely';
import { can } from '../../../contract/rules/lifecycles/request.ts';
import type { Tx } from '../../platform/context.ts';
import { defineTask } from '../../platform/queue/task.ts';
import { announceRequest } from './announce-request.ts';
import { closeCancelled } from './cancel-request.ts';
import { hideRequest } from './hide-request.ts';
import { statusGroups } from './list-requests.ts';
import { type LockedRequest, lockRequest, move, recordEvent } from './moves.ts';
import { setOfferStatus, standing } from './offer-statuses.ts';
import { reopenRequest } from './reopen-request.ts';
import { namedWorkerOf, tellCustomer } from './tell.ts';

/**
 * Frees everyone who was waiting on an account that has closed. Work that is said to be finished stays, to be completed.
 * It follows the closing, a request at a time, because a request's lock comes before an account's.
 */
export const releaseAccount = defineTask<{ userId: string }>({
  name: 'release-account',
  async run({ db, transaction }, { userId }) {
    const requests = await db
      .selectFrom('requests')
      .select('id')
      .where('status', 'in', statusGroups.open)
      .where(
        sql<boolean>`(${userId} in (customer_id, named_worker_id) or id in (
          select request_id from offers where worker_id = ${userId}
          union all select request_id from bookings where worker_id = ${userId}))`,
      )
      .execute();
    for (const { id } of requests) await transaction((tx) => release(tx, id, userId));
  },
});

async function release(tx: Tx, id: number, userId: string): Promise<void> {
  const request = await lockRequest(tx, 'clock', id);
  const account = tx.db.selectFrom('users').select(['name', 'isActive']).where('id', '=', userId);
  const { name, isActive } = await account.executeTakeFirstOrThrow();
  // Restored meanwhile.
  if (isActive) return;

  if (request.customerId === userId) return removeCustomer(tx, request);
  if (request.booking?.workerId === userId) return removeWorker(tx, request, userId);

  const offer = await tx.db
    .selectFrom('offers')
    .select(['id', 'status'])
    .where((eb) => eb.and({ requestId: id, workerId: userId }))
    .where('status', 'in', standing)
    .executeTakeFirst();
  if (offer) await setOfferStatus(tx, offer.id, 'withdrawn');

  if (request.status === 'pending' && namedWorkerOf(request).includes(userId)) {
    await hideRequest(tx, { id: userId }, id);
    await tellCustomer(tx, request, 'directDeclined');
  } else if (offer?.status === 'pending') await tellCustomer(tx, request, 'offerWithdrawn', { name });
}

async function removeCustomer(tx: Tx, request: LockedRequest): Promise<void> {
  if (!can('removeCustomer', request.state)) return;
  await move(tx, request, 'removeCustomer');
  await closeCases(tx, request);
  await closeCancelled(tx, request);
}

async function removeWorker(tx: Tx, request: LockedRequest, workerId: string): Promise<void> {
  if (!can('removeWorker', request.state)) return;
  await move(tx, request, 'removeWorker');
  await closeCases(tx, request);
  await reopenRequest(tx, request, 'workerRemoved');
  await hideRequest(tx, { id: workerId }, request.id);
  await tellCustomer(tx, request, 'workerRemoved');
  await tx.enqueue(announceRequest, { requestId: request.id });
}

/** A case is about one booking, and would otherwise hold up the next. */
async function closeCases(tx: Tx, request: LockedRequest): Promise<void> {
  if (!request.hasOpenCase) return;
  await tx.db
    .updateTable('cases')
    .set({ outcome: 'suspension', closedAt: tx.now })
    .where('requestId', '=', request.id)
    .where('closedAt', 'is', null)
    .execute();
  await recordEvent(tx, request, 'caseClosed');
}
