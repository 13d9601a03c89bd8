// A caller's orders from the shop.
import type { PhoneOrder } from '../../../contract/api/callers/by-phone.ts';
import type { WayToPay } from '../../../contract/rules/shop/ways-to-pay.ts';
import type { Tx } from '../../platform/context.ts';
import { badField } from '../../platform/refusal.ts';
import { placeOrder } from '../checkout/place-order.ts';
import { cancelOrder } from '../orders/cancel-order.ts';
import { keepOrder } from '../orders/job-orders.ts';
import type { Deed } from './act-for-caller.ts';
import type { ActiveCaller } from './caller-rows.ts';
import { tellOfOrder } from './tell-caller.ts';

export async function orderByPhone(
  tx: Tx,
  caller: ActiveCaller,
  order: PhoneOrder,
  offered: WayToPay[],
): Promise<Deed> {
  const { items, email = caller.email ?? undefined, ...form } = order;
  // Each line's stock is checked alone, so a product that came twice could be oversold.
  if (new Set(items.map(({ productId }) => productId)).size < items.length) throw badField('items', 'invalid');

  const id = await placeOrder(tx, caller, { ...form, email }, offered, items);
  await tellOfOrder(tx, caller, id, 'orderPlacedByPhone');
  return { action: 'caller.placeOrder', id };
}

export async function cancelOrderByPhone(tx: Tx, caller: ActiveCaller, id: number, reason?: string): Promise<Deed> {
  await cancelOrder(tx, caller, id, reason);
  await tellOfOrder(tx, caller, id, 'orderCancelledByPhone');
  return { action: 'caller.cancelOrder', id };
}

export async function keepOrderByPhone(tx: Tx, caller: ActiveCaller, id: number): Promise<Deed> {
  await keepOrder(tx, caller, id);
  await tellOfOrder(tx, caller, id, 'orderKeptByPhone');
  return { action: 'caller.keepOrder', id };
}
