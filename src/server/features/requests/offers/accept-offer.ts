import { type Acceptance, Offer } from '../../../../contract/api/requests/offers.ts';
import { moveToAccept } from '../../../../contract/rules/lifecycles/request.ts';
import { toPiastres } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { rememberAddress } from '../../addresses/save-address.ts';
import { type Choice, orderMaterials } from '../../jobs/materials/order-materials.ts';
import { tellWorker } from '../../jobs/tell.ts';
import { findTimeTaken } from '../../jobs/visits/busy-times.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { bookJob } from '../booking/book-job.ts';
import { type LockedRequest, move, updateRequest } from '../moves.ts';
import { readPin } from '../posting/read-place.ts';
import { addressOrOwn } from '../street-address.ts';
import { lockOffer, type LockedOffer } from './lock-offer.ts';
import { readOffer } from './offer-queries.ts';

/** Books the offer's worker, and orders the materials that the customer chose. Returns the request's id. */
export async function acceptOffer(
  tx: Tx,
  customer: Actor,
  offerId: number,
  input: Acceptance & Choice,
): Promise<number> {
  const { request, offer } = await lockOffer(tx, customer, offerId);
  await move(tx, request, moveToAccept({ isOtherTime: offer.startsAt !== null }));
  if (offer.status !== 'pending') throw new Refusal('offer.notOpen');
  if (input.offerVersion !== undefined && input.offerVersion !== offer.version) {
    throw new Refusal('offer.changed', { data: Offer.parse(await readOffer(tx, offerId)) });
  }
  const startsAt = await agreeOnTime(tx, request, offer, input);

  checkEdit({ address: request.address, lat: request.lat, long: request.long }, input);
  const address = await addressOrOwn(tx, customer, request.city, input.address ?? request.address);
  const door = { address, ...(await readPin(tx, input, { ...request, address }, request)) };
  await updateRequest(tx, request, door);

  const { workerId, warrantyDays, minutes } = offer;
  const price = toPiastres(input.price);
  const priceConfirmed = price >= offer.price;
  const deal = {
    workerId,
    offerId,
    ...door,
    price,
    priceConfirmed,
    paymentMethod: input.paymentMethod,
    warrantyDays,
    minutes,
  };
  const job = await bookJob(tx, { ...request, startsAt }, deal, { keepOrderAddress: input.keepOrderAddress });

  await orderMaterials(tx, customer, job, offer.materials, input);
  await tellWorker(tx, job, priceConfirmed ? 'offerAccepted' : 'lowerPriceAsked');
  await rememberAddress(tx, customer.id, { ...request, ...door }, input, request);
  return request.id;
}

/** Gives the visit's time. If the offer names its own, that becomes the request's. */
async function agreeOnTime(tx: Tx, request: LockedRequest, offer: LockedOffer, input: Acceptance): Promise<Date> {
  const { id, workerId, minutes } = offer;
  const startsAt = offer.startsAt ?? request.startsAt;
  await lockWorker(tx, workerId);
  if (await findTimeTaken(tx, { workerId, startsAt, minutes, isFirm: false })) throw new Refusal('offer.timeGone');
  if (!offer.startsAt) return startsAt;

  if (startsAt <= tx.now) throw new Refusal('offer.timeGone');
  // A released client does not show an offer's time, so its customer would be booking blind.
  if (!input.acceptsOtherTime) throw new Refusal('offer.otherTime');
  // The other offers were for the old time, and need renewing if this job falls through. This one does not.
  const termsVersion = request.termsVersion + 1;
  await updateRequest(tx, request, { startsAt, termsVersion });
  await tx.db.updateTable('offers').set({ startsAt: null, termsVersion }).where('id', '=', id).execute();
  return startsAt;
}
