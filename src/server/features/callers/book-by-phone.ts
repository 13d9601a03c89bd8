// The three ways to ask for a worker.
import type { BookingForm } from '../../../contract/api/requests/menu-jobs.ts';
import type { RequestForm } from '../../../contract/api/requests/requests.ts';
import type { CallForm } from '../../../contract/api/requests/urgent.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Tx } from '../../platform/context.ts';
import { readBill } from '../jobs/bill/bill.ts';
import { readJob } from '../jobs/job-rows.ts';
import { bookMenuJob } from '../requests/menu-jobs/book-menu-job.ts';
import { postRequest } from '../requests/posting/post-request.ts';
import { readRequest } from '../requests/request-rows.ts';
import { postCall } from '../requests/urgent/post-call.ts';
import type { Deed } from './act-for-caller.ts';
import type { ActiveCaller } from './caller-rows.ts';
import { tellOfOrder, tellOfRequest } from './tell-caller.ts';

export async function postRequestByPhone(tx: Tx, caller: ActiveCaller, form: RequestForm): Promise<Deed> {
  const id = await postRequest(tx, caller, form);
  await tellOfRequest(tx, caller, id, 'postedByPhone');
  return { action: 'caller.postRequest', id };
}

export async function postCallByPhone(tx: Tx, caller: ActiveCaller, form: CallForm): Promise<Deed> {
  const id = await postCall(tx, caller, form);
  await tellOfRequest(tx, caller, id, 'urgentByPhone');
  return { action: 'caller.postCall', id };
}

export async function bookByPhone(tx: Tx, caller: ActiveCaller, form: BookingForm, offered: WayToPay[]): Promise<Deed> {
  const id = await bookMenuJob(tx, caller, form, offered);
  await tellOfBooking(tx, caller, id);
  return { action: 'caller.book', id };
}

/** For a job that has just been opened, with any order of its materials. */
export async function tellOfBooking(tx: Tx, caller: ActiveCaller, requestId: number): Promise<void> {
  const job = await readCurrentJob(tx, requestId);
  await tellOfRequest(tx, caller, requestId, job.priceConfirmed ? 'bookedByPhone' : 'priceAskedByPhone');
  for (const { id, isCarriedOver } of (await readBill(tx, job)).orders)
    if (!isCarriedOver) await tellOfOrder(tx, caller, id, 'orderPlacedByPhone');
}

export async function readCurrentJob(tx: Tx, requestId: number) {
  const { jobId } = await readRequest(tx, requestId);
  if (!jobId) throw new Error(`Request ${requestId} has no job`);
  return readJob(tx, jobId);
}
