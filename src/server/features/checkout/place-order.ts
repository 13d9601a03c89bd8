import type { WantedLine } from '../../../contract/api/cart/cart.ts';
import type { Checkout } from '../../../contract/api/orders/orders.ts';
import { findWay, type WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Actor, Tx } from '../../platform/context.ts';
import { badField, Refusal } from '../../platform/refusal.ts';
import { holdAccount } from '../accounts/lock-account.ts';
import { readProfile } from '../accounts/queries.ts';
import { rememberAddress } from '../addresses/save-address.ts';
import { lockCart, removeLines } from '../cart/lines.ts';
import { insertOrder } from '../orders/insert-order.ts';
import { claimChosenSlot } from '../orders/slots/claim-slot.ts';
import { checkTotal, priceOrder } from './price-order.ts';
import { readDestination } from './read-destination.ts';

/** Orders the cart, and empties it. With `items` it orders those instead. Then, or on a refusal, the cart stays as it was. */
export async function placeOrder(
  tx: Tx,
  buyer: Actor,
  form: Checkout,
  offered: WayToPay[],
  items?: WantedLine[],
): Promise<number> {
  const { fullName, phone, email = '', note, couponCode } = form;
  const destination = await readDestination(tx, form);
  const { isPickUp, state, city } = destination;
  const wayToPay = findWay(offered, form.paymentMethod, form.wayToPay);
  if (!wayToPay) throw badField('paymentMethod', 'notOffered');
  if (!email && (await readProfile(tx, buyer.id)).email) throw badField('email', 'required');

  await holdAccount(tx, buyer.id);
  const slot = await claimChosenSlot(tx, destination, isPickUp ? undefined : form.deliverySlot);
  const priced = await priceOrder(tx, buyer, await lockWanted(tx, buyer, items), { ...destination, couponCode });
  checkTotal(priced, form.expectedTotal);

  if (!items) await removeLines(tx, buyer.id);
  const id = await insertOrder(tx, buyer, priced, { fullName, phone, email, note, wayToPay, ...destination, ...slot });
  // A saved address calls the governorate its city, and the town its area.
  if (!isPickUp) await rememberAddress(tx, buyer.id, { ...destination, city: state, area: city }, form);
  return id;
}

/** The cart is locked either way, since that makes a buyer's orders take turns. */
async function lockWanted(tx: Tx, buyer: Actor, items: WantedLine[] | undefined): Promise<WantedLine[]> {
  const cart = await lockCart(tx, buyer.id);
  if (items) return items;
  if (cart.length === 0) throw new Refusal('cart.empty');
  return cart.map(({ id, quantity, note }) => ({ productId: id, quantity, note }));
}
