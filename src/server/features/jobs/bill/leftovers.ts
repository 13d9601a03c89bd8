import type { Leftovers } from '../../../../contract/api/jobs/bill.ts';
import { isLive } from '../../../../contract/rules/lifecycles/job-payment.ts';
import { toPounds } from '../../../../contract/rules/money.ts';
import { addQuantities } from '../../../../contract/rules/shop/quantity.ts';
import type { Actor, Scope } from '../../../platform/context.ts';
import { listLiveOrders } from '../../orders/job-orders.ts';
import { selectMoneyRecords, toPayments } from '../payments/payment-rows.ts';
import { isCurrent } from '../queries.ts';

/** A worker sees only the payments of their own jobs, and none of the orders. */
export async function readLeftovers(scope: Scope, requestId: number, viewer: Actor): Promise<Leftovers> {
  const isWorker = viewer.role === 'Worker';
  const records = await selectMoneyRecords(scope.db)
    .innerJoin('jobs', 'jobs.id', 'jobPayments.jobId')
    .innerJoin('users', 'users.id', 'jobs.workerId')
    .select(['workerId', 'name as workerName', 'isActive as isWorkerActive'])
    .where((eb) => eb.and({ requestId, workerId: isWorker ? viewer.id : undefined }))
    .where((eb) => eb.not(isCurrent))
    .execute();
  const orders = isWorker ? [] : await listLiveOrders(scope, requestId);

  const quantities = new Map<number, number>();
  for (const { productId, quantity, returningQuantity } of orders.flatMap(({ lines }) => lines))
    quantities.set(productId, addQuantities(quantity, -returningQuantity, quantities.get(productId) ?? 0));

  return {
    payments: toPayments(records).filter((payment) => isLive(payment) || payment.isUnderReview),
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
