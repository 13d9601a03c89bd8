import type { Leftovers } from '../../../contract/api/jobs/bill.ts';
import type { Actor, Scope } from '../../platform/context.ts';
import { selectLiveOrders } from '../orders/job-orders.ts';
import { toPayment } from './bill.ts';

/** A worker sees only the money that was recorded with him. */
export async function readLeftovers(scope: Scope, requestId: number, viewer: Actor): Promise<Leftovers> {
  const isWorker = viewer.role === 'Worker';
  const payments = await scope.db
    .selectFrom('bookings')
    .where((eb) => eb.and({ requestId, workerId: isWorker ? viewer.id : undefined }))
    .where('bookings.status', 'not in', ['open', 'completed'])
    .innerJoin('jobPayments', 'jobPayments.bookingId', 'bookings.id')
    .innerJoin('users', 'users.id', 'bookings.workerId')
    .selectAll('jobPayments')
    .select(['workerId', 'name as workerName'])
    .where('jobPayments.status', 'in', ['recorded', 'confirmed'])
    .orderBy('jobPayments.id')
    .execute();
  const lines = isWorker
    ? []
    : await selectLiveOrders(scope, requestId)
        .innerJoin('orderLines', 'orderLines.orderId', 'orders.id')
        .select(['orders.id', 'hold', 'productId'])
        .execute();

  return {
    payments: payments.map((row) => ({ ...row, ...toPayment(row) })),
    orderIds: [...new Set(lines.filter(({ hold }) => hold === 'choice').map(({ id }) => id))],
    productIds: [...new Set(lines.map(({ productId }) => productId))],
  };
}
