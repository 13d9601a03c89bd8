import { nameIn } from '../../../contract/lang.ts';
import type { MaterialsChoice } from '../../../contract/materials.ts';
import { formatPounds, type PaymentMethod, toPiastres, toPounds } from '../../../contract/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { readProfile } from '../accounts/queries.ts';
import { lockCart } from '../cart/lines.ts';
import { checkTotal, insertOrder, priceOrder } from '../orders/place-order.ts';
import type { Proposed } from './materials.ts';
import { bookingOf } from './moves.ts';
import type { RequestRow } from './request-rows.ts';

/** Her choice, with the ways to pay that the shop offers. */
export type Choice = MaterialsChoice & { offered: PaymentMethod[] };

/** Orders those that she ticked, to the job's address. A refusal undoes the booking or the extra with it. */
export async function orderMaterials(
  tx: Tx,
  customer: Actor,
  request: RequestRow,
  proposed: Proposed[],
  choice: Choice,
): Promise<void> {
  const { orderPaymentMethod: paymentMethod = 'cash', expectedTotal } = choice;
  const ticked = new Set(choice.materialProductIds);
  const chosen = proposed.filter(({ productId }) => ticked.has(productId));
  if (chosen.length < ticked.size) throw badField('materialProductIds', 'invalid');
  if (chosen.length === 0) return;
  if (!choice.offered.includes(paymentMethod)) throw badField('orderPaymentMethod', 'notOffered');

  // Only for its turn-taking, which the limit on unpaid orders needs. The cart itself is untouched.
  await lockCart(tx, customer.id);
  const priced = await priceOrder(tx, customer, chosen, request.city);
  const changed = priced.lines.filter(({ price }, index) => price !== chosen[index]?.price);
  if (changed.length > 0 && (expectedTotal === undefined || toPiastres(expectedTotal) !== priced.total)) {
    const lines = changed.map((line) => `«${nameIn(tx.lang, line)}» ${formatPounds(toPounds(line.price))}`);
    const data = { productIds: changed.map(({ id }) => id), total: toPounds(priced.total) };
    throw new Refusal('materials.priceChanged', {
      values: { lines: lines.join(tx.lang === 'ar' ? '، ' : ', ') },
      data,
    });
  }
  checkTotal(priced, expectedTotal);

  const booking = bookingOf(request);
  await insertOrder(tx, customer, priced, {
    fullName: request.userName,
    email: (await readProfile(tx, customer.id)).email,
    phone: request.phone,
    shippingAddress: request.address ?? '',
    city: request.area,
    state: request.city,
    paymentMethod,
    bookingId: booking.id,
    neededBy: request.startsAt,
    hold: booking.priceConfirmed ? null : 'price',
  });
}
