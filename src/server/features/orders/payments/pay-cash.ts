import type { Actor, Tx } from '../../../platform/context.ts';
import { lockAndMove, recordEvent, tellAdmins, updateOrder } from '../moves.ts';

export async function payCash(tx: Tx, buyer: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, buyer, id, 'payCash');
  await updateOrder(tx, order, { paymentMethod: 'cash', payBy: null });
  await recordEvent(tx, order, 'changedToCash');
  if (!order.hold) await tellAdmins(tx, order, 'orderToShip', { price: order.total });
}
