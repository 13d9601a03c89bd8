// What every change of a placed order's slot does.
import { paths } from '../../../../contract/rules/paths.ts';
import type { Tx } from '../../../platform/context.ts';
import { notify } from '../../notifications/notify.ts';
import { isOnTrip, tripOf } from '../companions.ts';
import { type OrderRow, recordEvent, slotOf } from '../moves.ts';
import type { SlotColumns } from './claim-slot.ts';

/** Moves a locked order, and the unshipped ones that travel with it. Gives the order as it then stands. */
export async function moveSlot(tx: Tx, order: OrderRow, columns: SlotColumns): Promise<OrderRow> {
  const moved = await tx.db
    .updateTable('orders')
    .set(columns)
    .where(isOnTrip([tripOf(order)]))
    .where('status', '=', 'placed')
    .returningAll()
    .execute();
  for (const one of moved) await recordEvent(tx, one, 'slotChanged');
  return { ...order, ...columns };
}

/** Once its job has ended, there is no visit to miss. */
export function comesAfterVisit({ slotEndsAt, neededBy, awaitedBy }: OrderRow): boolean {
  return awaitedBy !== null && slotEndsAt !== null && neededBy !== null && slotEndsAt > neededBy;
}

/** Tells the booked worker that the materials may not be there at the start of the visit. */
export async function warnWorkerIfLate(tx: Tx, order: OrderRow): Promise<void> {
  const { requestId, awaitedBy } = order;
  if (!requestId || !awaitedBy || !comesAfterVisit(order)) return;
  await notify(tx, [awaitedBy], 'materialsLate', paths.request(requestId), { id: requestId, slot: slotOf(order) });
}
