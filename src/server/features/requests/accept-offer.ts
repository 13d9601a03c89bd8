import { toPiastres } from '../../../contract/rules/money.ts';
import { type Acceptance, Offer } from '../../../contract/api/requests/offers.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { Refusal } from '../../platform/refusal.ts';
import { move, updateRequest } from './moves.ts';
import { lockOffer, readOffer } from './offer-queries.ts';
import { openBooking } from './open-booking.ts';
import { type Choice, orderMaterials } from './order-materials.ts';
import { addressOrOwn } from './street-address.ts';
import { tellWorker } from './tell.ts';

/** Returns the request's id. */
export async function acceptOffer(
  tx: Tx,
  customer: Actor,
  offerId: number,
  input: Acceptance & Choice,
): Promise<number> {
  const { request, offer } = await lockOffer(tx, customer, offerId);
  await move(tx, request, 'acceptOffer');
  if (offer.status !== 'pending') throw new Refusal('offer.notOpen');
  if (input.offerVersion !== undefined && input.offerVersion !== offer.version) {
    throw new Refusal('offer.changed', { data: Offer.parse(await readOffer(tx, offerId)) });
  }
  await updateRequest(tx, request, { address: await addressOrOwn(tx, customer, input.address ?? request.address) });

  const price = toPiastres(input.price);
  const priceConfirmed = price >= offer.price;
  const booked = await openBooking(tx, request, {
    workerId: offer.workerId,
    offerId,
    price,
    priceConfirmed,
    paymentMethod: input.paymentMethod,
    warrantyDays: offer.warrantyDays,
  });
  await orderMaterials(tx, customer, booked, offer.materials, input);
  await tellWorker(tx, booked, priceConfirmed ? 'offerAccepted' : 'lowerPriceAsked');
  return request.id;
}
