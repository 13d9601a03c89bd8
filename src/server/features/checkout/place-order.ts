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

/** Orders the cart, and empties it. A refusal leaves it as it was. */
export async function placeOrder(tx: Tx, buyer: Actor, form: Checkout, offered: WayToPay[]): Promise<number> {
  const {
    paymentMethod,
    wayToPay: askedWay,
    expectedTotal,
    couponCode,
    addressParts,
    deliverySlot,
    email = '',
    ...rest
  } = form;
  const delivery = { ...rest, email, ...(await readDestination(tx, form)) };
  const wayToPay = findWay(offered, paymentMethod, askedWay);
  if (!wayToPay) throw badField('paymentMethod', 'notOffered');
  if (!email && (await readProfile(tx, buyer.id)).email) throw badField('email', 'required');

  await holdAccount(tx, buyer.id);
  const slot = await claimChosenSlot(tx, delivery, delivery.isPickUp ? undefined : deliverySlot);
  const cart = await lockCart(tx, buyer.id);
  if (cart.length === 0) throw new Refusal('cart.empty');
  const wanted = cart.map(({ id, quantity, note }) => ({ productId: id, quantity, note }));
  const priced = await priceOrder(tx, buyer, wanted, { ...delivery, couponCode });
  checkTotal(priced, expectedTotal);

  await removeLines(tx, buyer.id);
  const id = await insertOrder(tx, buyer, priced, { ...delivery, ...slot, wayToPay });
  const place = { ...delivery, city: delivery.state, area: delivery.city };
  if (!delivery.isPickUp) await rememberAddress(tx, buyer.id, place, { addressParts, lat: form.lat });
  return id;
}
