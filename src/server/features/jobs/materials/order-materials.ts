import type { MaterialsChoice } from '../../../../contract/api/jobs/materials.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import { findWay, type WayToPay } from '../../../../contract/rules/shop/ways-to-pay.ts';
import { floorIn } from '../../../../contract/rules/places/floor.ts';
import type { Actor, Tx } from '../../../platform/context.ts';
import { badField, Refusal } from '../../../platform/refusal.ts';
import { readProfile } from '../../accounts/queries.ts';
import { lockCart } from '../../cart/lines.ts';
import { checkTotal, priceOrder } from '../../checkout/price-order.ts';
import type { Trip } from '../../orders/companions.ts';
import { insertOrder } from '../../orders/insert-order.ts';
import { shareSlot } from '../../orders/slots/adjust-slot.ts';
import { claimSlotForVisit } from '../../orders/slots/claim-slot.ts';
import type { JobRow } from '../job-rows.ts';
import { chooseMaterials } from './choose-materials.ts';
import { addToBill, destinationOf } from './job-orders.ts';
import type { Proposed } from './materials.ts';

/** The customer's choice, with the ways to pay that the shop offers. */
export type Choice = MaterialsChoice & { offered: WayToPay[] };

/** Orders the chosen materials to the job's address, and gives the order's id. A refusal also undoes the booking or the approval. */
export async function orderMaterials(
  tx: Tx,
  customer: Actor,
  job: JobRow,
  proposed: Proposed[],
  choice: Choice,
  trip?: Trip,
): Promise<number | null> {
  const { expectedTotal, expectedPrices } = choice;
  const chosen = await chooseMaterials(tx, proposed, choice);
  if (chosen.length === 0 && expectedTotal) throw badField('materialProductIds', 'required');
  if (chosen.length === 0) return null;
  const wayToPay = findWay(choice.offered, choice.orderPaymentMethod, choice.orderWayToPay);
  if (!wayToPay) throw badField('orderPaymentMethod', 'notOffered');
  const destination = destinationOf(job);
  const slot = await (trip ? shareSlot(tx, trip.travelsWith) : claimSlotForVisit(tx, destination, choice.deliverySlot));

  // The cart's lock makes a buyer's orders take turns, which the limit on unpaid orders needs. The cart is not changed.
  await lockCart(tx, customer.id);
  const stairs = readStairs(job, choice, trip);
  const zone = { state: job.city, districtId: job.districtId };
  const priced = await priceOrder(tx, customer, chosen, { ...zone, ...stairs, alongKg: trip?.alongKg });
  const seen = new Map(chosen.map(({ productId, price }) => [productId, price]));
  for (const { productId, price } of expectedPrices ?? []) seen.set(productId, toPiastres(price));
  const changed = priced.lines.filter(({ id, price }) => price !== seen.get(id));
  if (changed.length > 0 && (expectedTotal === undefined || toPiastres(expectedTotal) !== priced.total)) {
    const lines = changed.map((line) => `«${nameIn(tx.lang, line)}» ${formatPounds(toPounds(line.price))}`);
    const data = { productIds: changed.map(({ id }) => id), total: toPounds(priced.total) };
    throw new Refusal('materials.priceChanged', {
      values: { lines: lines.join(tx.lang === 'ar' ? '، ' : ', ') },
      data,
    });
  }
  checkTotal(priced, expectedTotal);

  const orderId = await insertOrder(tx, customer, priced, {
    ...destination,
    ...slot,
    ...stairs,
    travelsWith: trip?.id,
    email: (await readProfile(tx, customer.id)).email,
    wayToPay,
    hold: job.priceConfirmed ? null : 'price',
  });
  await addToBill(tx, job.id, [orderId], false);
  return orderId;
}

/** An order that joins a trip goes up the same stairs, so the customer need not give them again. */
function readStairs(job: JobRow, { floor, hasLift }: Choice, trip: Trip) {
  if (floor !== undefined && floor !== (floorIn(job.address) ?? floor)) throw badField('floor', 'otherFloor');
  return { floor: floor ?? trip?.floor, hasLift: hasLift ?? trip?.hasLift };
}
