import type { Tx } from '../../platform/context.ts';
import { type OrderRow, tellAdmins } from './moves.ts';
import { renewPassedSlot } from './slots/adjust-slot.ts';

/** Tells the admins that nothing holds an order back any more. A slot that passed during its wait is replaced first. */
export async function announceReady(tx: Tx, order: OrderRow): Promise<void> {
  const ready = await renewPassedSlot(tx, order);
  const kind = ready.isPickUp ? 'orderToPack' : 'orderToShip';
  await tellAdmins(tx, ready, kind, { price: ready.total, note: ready.note ?? undefined });
}
