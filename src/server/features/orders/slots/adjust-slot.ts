// Moves that nobody asks for: an order's slot follows its job's visit, and is replaced if it passed during a wait.
import { canMove } from '../../../../contract/rules/lifecycles/order.ts';
import type { Tx } from '../../../platform/context.ts';
import { tripOf } from '../companions.ts';
import { lockOrder, type OrderRow, tellAdmins, tellBuyer } from '../moves.ts';
import { columnsOf, hoursOf, type SlotColumns } from './claim-slot.ts';
import { bestOf, isFree, listSlots } from './free-slots.ts';
import { comesAfterVisit, moveSlot, warnWorkerIfLate } from './move-slot.ts';
import { type Hours, isSameHours, lockSchedule } from './schedule.ts';

/** The best of the free slots and `kept`, which the order already has and so needs no notice for. */
async function findBest(tx: Tx, order: OrderRow, kept?: Hours): Promise<Hours | undefined> {
  const free = (await listSlots(tx, await lockSchedule(tx), order, tripOf(order))).filter(isFree);
  const slots: Hours[] = kept ? [kept, ...free.filter((slot) => !isSameHours(slot, kept))] : free;
  return bestOf(
    slots.sort((one, other) => one.endsAt.getTime() - other.endsAt.getTime()),
    order.neededBy,
  );
}

function tellBuyerOfSlot(tx: Tx, order: OrderRow, kind: 'slotFollowedVisit' | 'slotRenewed'): Promise<void> {
  if (!order.slotStartsAt) return tellBuyer(tx, order, 'slotLost');
  return tellBuyer(tx, order, comesAfterVisit(order) ? 'slotAfterVisit' : kind);
}

/**
 * For a job's unshipped orders, given as they were before their visit or address was just written. A slot that
 * somebody picked stays, as long as it ends before the visit.
 */
export async function followVisit(tx: Tx, orders: OrderRow[]): Promise<void> {
  const trips = new Map(orders.filter(({ isPickUp }) => !isPickUp).map((order) => [tripOf(order), order]));
  for (const before of trips.values()) {
    const order = await lockOrder(tx, 'system', before.id);
    const present = hoursOf(order);
    const kept = present && present.endsAt > tx.now && order.state === before.state ? present : undefined;
    if (kept && order.isSlotPicked && !comesAfterVisit(order)) continue;

    const best = await findBest(tx, order, kept);
    const stays = best === present;
    // A slot that stays is news only if the visit has just moved ahead of it.
    if (stays && (!comesAfterVisit(order) || comesAfterVisit(before))) continue;
    const moved = stays ? order : await moveSlot(tx, order, columnsOf(best));
    await tellBuyerOfSlot(tx, moved, 'slotFollowedVisit');
    await warnWorkerIfLate(tx, moved);
    if (!stays && canMove('ship', moved, 'admin')) await tellAdmins(tx, moved, 'slotMovedWithVisit');
  }
}

/** For an order that was waiting for a payment or an answer, or has come back. Gives it as it then stands. */
export async function renewPassedSlot(tx: Tx, order: OrderRow): Promise<OrderRow> {
  if (!order.slotEndsAt || order.slotEndsAt > tx.now) return order;
  const moved = await moveSlot(tx, order, columnsOf(await findBest(tx, order)));
  await tellBuyerOfSlot(tx, moved, 'slotRenewed');
  await warnWorkerIfLate(tx, moved);
  return moved;
}

/** For a new order that travels with this one, and so takes no place of its own. It joins no slot that has passed. */
export async function shareSlot(tx: Tx, travelsWith: number): Promise<SlotColumns> {
  const order = await renewPassedSlot(tx, await lockOrder(tx, 'system', travelsWith));
  return columnsOf(hoursOf(order), order.isSlotPicked);
}
