import type { Tx } from '../../../platform/context.ts';
import type { LockedJob } from '../../jobs/moves.ts';
import { type Booking, openJob } from '../../jobs/open-job.ts';
import type { AgreedTerms } from '../../jobs/terms.ts';
import type { LockedRequest } from '../moves.ts';
import { askForOtherTimes } from '../offers/ask-for-times.ts';
import { setOfferStatus, shiftOffers } from '../offers/offer-statuses.ts';
import { tell } from '../tell.ts';
import { termsOf } from '../terms.ts';

/** What booking settles, and the request does not say. */
export type Deal = Pick<
  AgreedTerms,
  | 'workerId'
  | 'offerId'
  | 'address'
  | 'lat'
  | 'long'
  | 'price'
  | 'priceConfirmed'
  | 'paymentMethod'
  | 'warrantyDays'
  | 'minutes'
  | 'quote'
  | 'furtherDays'
>;

/** For a request that is booked with nothing left to agree: a direct one, an urgent call or a menu job. */
export function dealAsPosted({ id, address, lat, long, price, paymentMethod }: LockedRequest, workerId: string) {
  if (!address || !paymentMethod) throw new Error(`Request ${id} lacks an address or a payment method`);
  return { workerId, offerId: null, address, lat, long, price, priceConfirmed: true, paymentMethod };
}

/** Opens a request's job, and sets the other workers' offers aside. */
export async function bookJob(
  tx: Tx,
  request: LockedRequest,
  deal: Deal,
  booking: Omit<Booking, 'mover'> = {},
): Promise<LockedJob> {
  const { id: requestId, customerId, userName, phone, couponDiscount, mover } = request;
  const terms = { ...termsOf(request), requestId, customerId, userName, phone, couponDiscount, ...deal };
  const job = await openJob(tx, terms, { ...booking, mover });

  if (deal.offerId) await setOfferStatus(tx, deal.offerId, 'waitingForExecution');
  await tell(tx, await shiftOffers(tx, requestId, ['pending'], 'setAside'), request, 'offerSetAside');
  if (job.visit.isFirm) await tx.enqueue(askForOtherTimes, { workerId: job.workerId });
  return job;
}
