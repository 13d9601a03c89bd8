import type { Leftovers } from '../../../../contract/api/jobs/bill.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { listLiveOrders } from '../../orders/job-orders.ts';
import { isCurrent } from '../queries.ts';
import { toPayment } from './bill.ts';

/** A worker sees only the payments of their own jobs, and none of the orders. */
export async function readLeftovers(scope: Scope, requestId: number, viewer: Actor): Promise<Leftovers> {
  const isWorker = viewer.role === 'Worker';
  const payments = await scope.db
    .selectFrom('jobs')
    .where((eb) => eb.and({ requestId, workerId: isWorker ? viewer.id : undefined }))
    .where((eb) => eb.not(isCurrent))
    .innerJoin('jobPayments', 'jobPayments.jobId', 'jobs.id')
    .innerJoin('users', 'users.id', 'jobs.workerId')
    .selectAll('jobPayments')
    .select(['workerId', 'name as workerName'])
    .where('jobPayments.status', 'in', ['recorded', 'confirmed'])
    .orderBy('jobPayments.id')
    .execute();
  const orders = isWorker ? [] : await listLiveOrders(scope, requestId);

  const quantities = new Map<number, number>();
  for (const { productId, quantity, returningQuantity } of orders.flatMap(({ lines }) => lines))
    quantities.set(productId, quantity - returningQuantity + (quantities.get(productId) ?? 0));

  return {
    payments: payments.map((row) => ({ ...row, ...toPayment(row) })),
    orderIds: orders.filter(({ hold }) => hold === 'choice').map(({ id }) => id),
    productIds: [...quantities.keys()],
    quantities: [...quantities].map(([productId, quantity]) => ({ productId, quantity })),
    orderedTotal: toPounds(orders.reduce((sum, { total, returned }) => sum + total - returned, 0)),
    deliveries: orders
      .filter(({ status }) => status === 'placed')
      .map(({ id, shippingAddress, city, state }) => ({
        orderId: id,
        address: shippingAddress,
        area: city,
        city: state,
      })),
  };
}
