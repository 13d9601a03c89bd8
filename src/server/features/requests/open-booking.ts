import type { PaymentMethod } from '../../../contract/rules/money.ts';
import type { Tx } from '../../platform/context.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { passOnJobOrders } from '../orders/job-orders.ts';
import { readSettings } from '../settings/queries.ts';
import { lockWorker } from '../workers/lock-worker.ts';
import { type LockedRequest, recordEvent } from './moves.ts';
import { setOfferStatus, shiftOffers } from './offer-statuses.ts';
import { readRequestRow } from './request-rows.ts';
import { dueOf } from './schedule.ts';
import { tell, tellBoth } from './tell.ts';

interface Terms {
  workerId: string;
  offerId: number | null;
  price: number;
  priceConfirmed: boolean;
  paymentMethod: PaymentMethod;
  warrantyDays: number;
}

/** Books a worker, fixing the commission as it is today, and sets the other offers aside. Returns the request as booked. */
export async function openBooking(tx: Tx, request: LockedRequest, terms: Terms): Promise<LockedRequest> {
  const { commissionBasisPoints } = await readSettings(tx);
  const booking = { ...terms, commissionBasisPoints, status: 'open' as const, progress: 'booked' as const };
  const { id } = await tx.db
    .insertInto('bookings')
    .values({ ...booking, requestId: request.id, dueAt: dueOf(booking, request.startsAt, tx.now), createdAt: tx.now })
    .returning('id')
    .executeTakeFirstOrThrow();
  await passOnJobOrders(tx, request.id, id, request.startsAt);

  if (terms.offerId) await setOfferStatus(tx, terms.offerId, 'waitingForExecution');
  await tell(tx, await shiftOffers(tx, request.id, ['pending'], 'setAside'), request, 'offerSetAside');

  // So that of two bookings of his made at once, the second sees the first.
  await lockWorker(tx, terms.workerId);
  await holdAccount(tx, terms.workerId);
  const booked = { ...(await readRequestRow(tx, request.id)), state: request.state };
  await recordEvent(tx, booked, terms.priceConfirmed ? 'booked' : 'priceAsked');
  if (booked.hasClash) await tellBoth(tx, booked, 'clash');
  return booked;
}
