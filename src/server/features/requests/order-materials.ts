import { nameIn } from '../../../contract/rules/lang.ts';
import type { MaterialsChoice } from '../../../contract/api/jobs/materials.ts';
import { formatPounds, type PaymentMethod, toPiastres, toPounds } from '../../../contract/rules/money.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { readProfile } from '../accounts/queries.ts';
import { findProducts, lockCart } from '../cart/lines.ts';
import { checkTotal, insertOrder, priceOrder } from '../orders/place-order.ts';
import type { Proposed } from './materials.ts';
import { bookingOf } from './moves.ts';
import type { RequestRow } from './request-rows.ts';

/** Her choice, with the ways to pay that the shop offers. */
export type Choice = MaterialsChoice & { offered: PaymentMethod[] };

/** Orders those that she ticked, to the job's address, and gives the order's id. A refusal undoes the booking or the extra with it. */
export async function orderMaterials(
  tx: Tx,
  customer: Actor,
  request: RequestRow,
  proposed: Proposed[],
  choice: Choice,
): Promise<number | null> {
  const { orderPaymentMethod: paymentMethod = 'cash', expectedTotal, expectedPrices } = choice;
  const ticked = new Set(choice.materialProductIds);
  const chosen = proposed.filter(({ productId }) => ticked.has(productId));
  if (chosen.length < ticked.size) throw badField('materialProductIds', 'invalid');
  if (chosen.length === 0 && expectedTotal) throw badField('materialProductIds', 'required');
  if (chosen.length === 0) return null;
  if (!choice.offered.includes(paymentMethod)) throw badField('orderPaymentMethod', 'notOffered');

  // Only for its turn-taking, which the limit on unpaid orders needs. The cart itself is untouched.
  await lockCart(tx, customer.id);
  await checkNoneDeleted(tx, chosen);
  const priced = await priceOrder(tx, customer, chosen, request.city);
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

  const booking = bookingOf(request);
  return insertOrder(tx, customer, priced, {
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

async function checkNoneDeleted(tx: Tx, chosen: Proposed[]): Promise<void> {
  const products = await findProducts(
    tx,
    chosen.map(({ productId }) => productId),
  );
  const gone = chosen.find(({ productId }) => !products.has(productId));
  if (!gone) return;
  throw new Refusal('cart.unavailable', {
    values: { name: nameIn(tx.lang, gone) },
    data: { productId: gone.productId, availableQuantity: 0 },
  });
}
