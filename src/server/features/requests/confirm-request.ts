import { toPiastres } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { releaseJobOrders } from '../orders/job-orders.ts';
import { bookingOf, checkTerms, type LockedRequest, lockRequest, move, recordEvent, updateBooking } from './moves.ts';
import { standing } from './offer-statuses.ts';
import { openBooking } from './open-booking.ts';
import { dueOf } from './schedule.ts';
import { tellCustomer } from './tell.ts';

/** What his screen showed when he said yes, and the warranty that he gives a direct request. */
interface Seen {
  price?: number;
  termsVersion?: number;
  warrantyDays?: number;
}

/** The worker's yes to a lower price, or to a direct request. */
export async function confirmRequest(tx: Tx, worker: Actor, id: number, seen: Seen): Promise<void> {
  const request = await lockRequest(tx, worker, id);
  const isDirect = request.state.relation === 'namedWorker';
  await move(tx, request, isDirect ? 'acceptDirect' : 'confirmPrice');

  const isOtherPrice = seen.price !== undefined && toPiastres(seen.price) !== (request.booking?.price ?? request.price);
  if (isOtherPrice) throw new Refusal('request.changed');
  checkTerms(request, seen.termsVersion);

  const booked = isDirect
    ? await acceptDirect(tx, worker, request, seen.warrantyDays)
    : await confirmPrice(tx, request);
  await tellCustomer(tx, booked, 'bookingConfirmed');
}

async function acceptDirect(
  tx: Tx,
  worker: Actor,
  request: LockedRequest,
  warrantyDays?: number,
): Promise<LockedRequest> {
  const { ownOffer, price, paymentMethod } = request;
  if (!paymentMethod) throw new Error(`Direct request ${request.id} has no payment method`);
  const offerId = ownOffer && standing.includes(ownOffer.status) ? ownOffer.id : null;
  const offered = await tx.db.selectFrom('offers').select('warrantyDays').where('id', '=', offerId).executeTakeFirst();
  return openBooking(tx, request, {
    workerId: worker.id,
    offerId,
    price,
    priceConfirmed: true,
    paymentMethod,
    warrantyDays: warrantyDays ?? offered?.warrantyDays ?? 0,
  });
}

async function confirmPrice(tx: Tx, request: LockedRequest): Promise<LockedRequest> {
  const dueAt = dueOf({ ...bookingOf(request), priceConfirmed: true }, request.startsAt, tx.now);
  await updateBooking(tx, request, { priceConfirmed: true, dueAt });
  await releaseJobOrders(tx, bookingOf(request).id);
  await recordEvent(tx, request, 'priceConfirmed');
  return request;
}
