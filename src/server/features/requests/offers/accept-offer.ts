import { type Acceptance, Offer } from '../../../../contract/api/requests/offers.ts';
import { moveToAccept } from '../../../../contract/rules/lifecycles/request.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { rememberAddress } from '../../addresses/save-address.ts';
import { type Choice, orderMaterials } from '../../jobs/materials/order-materials.ts';
import { tellWorker } from '../../jobs/tell.ts';
import { findTimeTaken } from '../../jobs/visits/busy-times.ts';
import { lockWorker } from '../../workers/lock-worker.ts';
import { bookJob, type Deal } from '../booking/book-job.ts';
import { type LockedRequest, move, updateRequest } from '../moves.ts';
import { readPin } from '../posting/read-place.ts';
import { bookInspection } from '../projects/book-inspection.ts';
import { callOffInspections } from '../projects/call-off-inspections.ts';
import { reserveDays } from '../projects/working-days.ts';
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
  const isOnlyToInspect = request.project !== null && offer.isInspection === true;
  await move(tx, request, isOnlyToInspect ? 'bookInspection' : moveToAccept({ isOtherTime: offer.startsAt !== null }));
  if (offer.status !== 'pending') throw new Refusal('offer.notOpen');
  if (input.offerVersion !== undefined && input.offerVersion !== offer.version) {
    throw new Refusal('offer.changed', { data: Offer.parse(await readOffer(tx, offerId)) });
  }
  // An inspection's request is locked before any worker.
  // The winner's own inspection stays, since the quote may deduct its fee.
  if (!isOnlyToInspect) await callOffInspections(tx, request, (workerId) => workerId !== offer.workerId);
  const { startsAt, ...time } =
    offer.stages.length > 0
      ? await reserveDays(tx, offer.workerId, offer.stages)
      : await agreeOnTime(tx, request, offer, input);

  checkEdit({ address: request.address, lat: request.lat, long: request.long }, input);
  const address = await addressOrOwn(tx, customer, request.city, input.address ?? request.address);
  const door = { address, ...(await readPin(tx, input, { ...request, address }, request)) };
  await updateRequest(tx, request, door);

  const deal = { ...dealOf(request, offer, input), ...door, ...time };
  if (isOnlyToInspect) await bookInspection(tx, customer, request, deal, startsAt);
  else {
    if (offer.startsAt) await takeOfferTime(tx, request, offer, startsAt);
    const job = await bookJob(tx, { ...request, startsAt }, deal, { keepOrderAddress: input.keepOrderAddress });
    await orderMaterials(tx, customer, job, offer.materials, input);
    await tellWorker(tx, job, deal.priceConfirmed ? 'offerAccepted' : 'lowerPriceAsked');
  }
  await rememberAddress(tx, customer.id, { ...request, ...door }, input, request);
  return request.id;
}

function dealOf(request: LockedRequest, offer: LockedOffer, input: Acceptance) {
  const { id: offerId, workerId, warrantyDays, lines, stages, exclusions } = offer;
  const price = toPiastres(input.price);
  // Lines and stages add up to one price, so bargaining over them takes a new quote.
  if ((request.project || lines.length > 0) && price !== offer.price)
    throw badField('price', 'acceptedWhole', { price: formatPounds(toPounds(offer.price)) });
  return {
    workerId,
    offerId,
    price,
    priceConfirmed: price >= offer.price,
    paymentMethod: input.paymentMethod,
    warrantyDays,
    quote: { lines, stages, exclusions },
  } satisfies Partial<Deal>;
}

/** Gives the time of an offer that has no stages, and so is one visit. */
async function agreeOnTime(tx: Tx, request: LockedRequest, offer: LockedOffer, input: Acceptance) {
  const { workerId, minutes } = offer;
  const startsAt = offer.startsAt ?? request.startsAt;
  await lockWorker(tx, workerId);
  if (await findTimeTaken(tx, { workerId, startsAt, minutes, isFirm: false })) throw new Refusal('offer.timeGone');
  if ((offer.startsAt ?? request.project) && startsAt <= tx.now) throw new Refusal('offer.timeGone');
  // A released client does not show an offer's time, so its customer would be booking blind.
  if (offer.startsAt && !request.project && !input.acceptsOtherTime) throw new Refusal('offer.otherTime');
  return { startsAt, minutes };
}

/** The time becomes the request's. The other offers were for the old one, and need renewing if this job falls through. */
async function takeOfferTime(tx: Tx, request: LockedRequest, { id }: LockedOffer, startsAt: Date): Promise<void> {
  const termsVersion = request.termsVersion + 1;
  await updateRequest(tx, request, { startsAt, termsVersion });
  await tx.db.updateTable('offers').set({ startsAt: null, termsVersion }).where('id', '=', id).execute();
}
