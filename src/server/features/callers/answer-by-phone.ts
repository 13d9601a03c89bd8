// A caller's yes or no to what waits on a request.
import type { Acceptance } from '../../../contract/api/requests/offers.ts';
import type { EventKind } from '../../../contract/api/timeline/timeline.ts';
import { isAboveBudget } from '../../../contract/rules/callers.ts';
import type { Tx } from '../../platform/context.ts';
import { declineExtra } from '../jobs/bill/answer-extra.ts';
import { readBill } from '../jobs/bill/bill.ts';
import { completeJob } from '../jobs/endings/complete-job.ts';
import type { Choice } from '../jobs/materials/order-materials.ts';
import { recordJobEvent } from '../jobs/moves.ts';
import { selectCurrentJobs } from '../jobs/queries.ts';
import { answerDate } from '../requests/booking/answer-date.ts';
import { approveExtra } from '../requests/booking/approve-extra.ts';
import { moveJob } from '../requests/booking/follow-job.ts';
import { cancelRequest } from '../requests/cancel-request.ts';
import { acceptOffer } from '../requests/offers/accept-offer.ts';
import { readRequest } from '../requests/request-rows.ts';
import type { Deed } from './act-for-caller.ts';
import { readCurrentJob, tellOfBooking } from './book-by-phone.ts';
import { type ActiveCaller, checkCalledBack } from './caller-rows.ts';
import { tellOfOrder, tellOfRequest } from './tell-caller.ts';

type Yes = Choice & { calledBackOn?: string };

/** The rise is judged from the job as it was booked, under the request's lock. A refusal undoes the booking. */
export async function acceptOfferByPhone(
  tx: Tx,
  caller: ActiveCaller,
  offerId: number,
  yes: Acceptance & Yes,
): Promise<Deed> {
  const id = await acceptOffer(tx, caller, offerId, yes);
  // An inspection's job is on a request of its own.
  const booked = selectCurrentJobs(tx.db).where('customerId', '=', caller.id).where('offerId', '=', offerId);
  const { requestId } = await booked.executeTakeFirstOrThrow();
  const [{ price: budget }, { price }] = [await readRequest(tx, id), await readCurrentJob(tx, requestId)];
  const isRise = isAboveBudget({ budget, price, hasMaterials: Boolean(yes.materialProductIds?.length) });
  if (isRise) await recordCallBack(tx, caller, requestId, yes);
  await tellOfBooking(tx, caller, requestId);
  return { action: 'caller.acceptOffer', id, calledBackOn: isRise ? yes.calledBackOn : undefined };
}

export async function approveExtraByPhone(tx: Tx, caller: ActiveCaller, extraId: number, yes: Yes): Promise<Deed> {
  const id = await approveExtra(tx, caller, extraId, yes);
  await recordAnswer(tx, id, 'extraApproved');
  await recordCallBack(tx, caller, id, yes);
  await tellOfRequest(tx, caller, id, 'extraApprovedByPhone');

  const { extras } = await readBill(tx, await readCurrentJob(tx, id));
  const orderId = extras.find((extra) => extra.id === extraId)?.orderId;
  if (orderId) await tellOfOrder(tx, caller, orderId, 'orderPlacedByPhone');
  return { action: 'caller.approveExtra', id, calledBackOn: yes.calledBackOn };
}

export async function declineExtraByPhone(tx: Tx, caller: ActiveCaller, extraId: number): Promise<Deed> {
  const id = await declineExtra(tx, caller, extraId);
  await recordAnswer(tx, id, 'extraDeclined');
  await tellOfRequest(tx, caller, id, 'extraDeclinedByPhone');
  return { action: 'caller.declineExtra', id };
}

export async function answerDateByPhone(
  tx: Tx,
  caller: ActiveCaller,
  id: number,
  answer: Parameters<typeof answerDate>[2],
): Promise<Deed> {
  await moveJob(tx, caller, id, (job) => answerDate(tx, job, answer));
  if (!answer.agree) await recordAnswer(tx, id, 'dateKept');
  await tellOfRequest(tx, caller, id, answer.agree ? 'dateMovedByPhone' : 'dateKeptByPhone');
  return { action: 'caller.answerDate', id };
}

export async function completeByPhone(tx: Tx, caller: ActiveCaller, id: number): Promise<Deed> {
  await moveJob(tx, caller, id, (job) => completeJob(tx, job));
  await tellOfRequest(tx, caller, id, 'completedByPhone');
  return { action: 'caller.complete', id };
}

export async function cancelByPhone(tx: Tx, caller: ActiveCaller, id: number, why: { reason: string }): Promise<Deed> {
  await cancelRequest(tx, caller, id, why);
  const { status } = await readRequest(tx, id);
  await tellOfRequest(tx, caller, id, status === 'cancelled' ? 'cancelledByPhone' : 'caseOpenedByPhone');
  return { action: 'caller.cancelRequest', id };
}

async function recordCallBack(tx: Tx, caller: ActiveCaller, requestId: number, { calledBackOn }: Yes): Promise<void> {
  checkCalledBack(caller.phone, calledBackOn);
  await recordAnswer(tx, requestId, 'calledBack');
}

/** The customer's own tap leaves no such event. A clerk's does, so that the timeline can name the clerk. */
async function recordAnswer(tx: Tx, requestId: number, kind: EventKind): Promise<void> {
  await recordJobEvent(tx, { ...(await readCurrentJob(tx, requestId)), mover: 'owner' }, kind);
}
