// Which orders are on a job's bill, and what the job's moves do to them.
import type { Scope, Tx } from '../../../platform/context.ts';
import { findTrip, type Trip } from '../../orders/companions.ts';
import * as orders from '../../orders/job-orders.ts';
import type { JobRow } from '../job-rows.ts';

export function selectOrderIds({ db }: Scope, jobId: number) {
  return db.selectFrom('jobOrders').select('orderId as id').where('jobId', '=', jobId);
}

export async function addToBill({ db }: Tx, jobId: number, orderIds: number[], isCarriedOver: boolean): Promise<void> {
  if (orderIds.length === 0) return;
  await db
    .insertInto('jobOrders')
    .values(orderIds.map((orderId) => ({ jobId, orderId, isCarriedOver })))
    .execute();
}

/** Where and when a job needs its materials. */
export function destinationOf(job: JobRow): orders.Destination {
  return {
    requestId: job.requestId,
    awaitedBy: job.workerId,
    neededBy: job.visit.startsAt,
    fullName: job.userName,
    phone: job.phone,
    shippingAddress: job.address,
    city: job.area,
    state: job.city,
    districtId: job.districtId,
    lat: job.lat,
    long: job.long,
  };
}

/** The trip that a further order for the job can join. Its orders cannot ship or be cancelled until the commit. */
export async function lockTrip(tx: Tx, job: JobRow): Promise<Trip> {
  return findTrip(await orders.lockUnshipped(tx, selectOrderIds(tx, job.id)), destinationOf(job));
}

/** What was ordered for an earlier job of the same request is now for this one. */
export async function carryOverOrders(tx: Tx, job: JobRow, keepAddress: boolean | undefined): Promise<void> {
  await addToBill(tx, job.id, await orders.passOn(tx, destinationOf(job), keepAddress), true);
}

export function releaseOrders(tx: Tx, jobId: number): Promise<void> {
  return orders.releasePriceHolds(tx, selectOrderIds(tx, jobId));
}

export function rescheduleOrders(tx: Tx, jobId: number, neededBy: Date): Promise<void> {
  return orders.reschedule(tx, selectOrderIds(tx, jobId), neededBy);
}

export function stopAwaitingOrders(tx: Tx, jobId: number): Promise<void> {
  return orders.stopAwaiting(tx, selectOrderIds(tx, jobId));
}

/** For a job that ended unfinished: the customer is asked whether its unshipped orders are still wanted. */
export function holdOrders(tx: Tx, jobId: number): Promise<void> {
  return orders.holdForChoice(tx, selectOrderIds(tx, jobId));
}
