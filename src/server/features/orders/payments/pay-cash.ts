import type { Actor, Tx } from '../../../platform/context.ts';
import { keepByPaying } from '../job-orders.ts';
import { lockAndMove, recordEvent, updateOrder } from '../moves.ts';
import { announceReady } from '../ready-to-ship.ts';

export async function payCash(tx: Tx, buyer: Actor, id: number): Promise<void> {
  const order = await lockAndMove(tx, buyer, id, 'payCash');
  await updateOrder(tx, order, { paymentMethod: 'cash', wayToPay: 'cash', payBy: null });
  await recordEvent(tx, order, 'changedToCash');
  const { hold } = await keepByPaying(tx, order);
  if (!hold) await announceReady(tx, order);
}
