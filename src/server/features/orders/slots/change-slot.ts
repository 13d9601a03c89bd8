// The buyer or an admin picks another slot for an order.
import type { SlotChange, SlotChoices } from '../../../../contract/api/delivery/slots.ts';
import { canMove } from '../../../../contract/rules/lifecycles/order.ts';
import type { Actor, Scope, Tx } from '../../../platform/context.ts';
import { checkEdit } from '../../../platform/edits.ts';
import { notFound } from '../../../platform/refusal.ts';
import { tripOf } from '../companions.ts';
import { lockAndMove, type OrderRow, selectOrder, tellAdmins, tellBuyer } from '../moves.ts';
import { columnsOf, hoursOf, readHours, requireFree } from './claim-slot.ts';
import { listSlots, showSlot, toChoices } from './free-slots.ts';
import { moveSlot, warnWorkerIfLate } from './move-slot.ts';
import { findSchedule, isSameHours, lockSchedule, type Need } from './schedule.ts';

function needOf({ state, neededBy }: OrderRow, mover: Actor): Need {
  return { state, neededBy, isForAdmin: mover.role === 'Admin' };
}

export async function listOrderSlots(scope: Scope, viewer: Actor, id: number): Promise<SlotChoices> {
  const order = await selectOrder(scope, viewer, id).executeTakeFirstOrThrow(notFound);
  const need = needOf(order, viewer);
  const schedule = canMove('changeSlot', order, 'buyer') ? await findSchedule(scope) : undefined;
  return toChoices(await listSlots(scope, schedule, need, tripOf(order)), need);
}

export async function changeSlot(tx: Tx, mover: Actor, id: number, change: SlotChange): Promise<void> {
  const order = await lockAndMove(tx, mover, id, 'changeSlot');
  const [present, wanted] = [hoursOf(order), readHours(change.deliverySlot)];
  if (present && isSameHours(present, wanted)) return;
  checkEdit({ deliverySlot: present ? showSlot(present) : null }, change);

  const slots = await listSlots(tx, await lockSchedule(tx), needOf(order, mover), tripOf(order));
  const moved = await moveSlot(tx, order, columnsOf(requireFree(slots, wanted), true));
  if (mover.id === order.buyerId) await tellAdmins(tx, moved, 'slotChangedByBuyer');
  else await tellBuyer(tx, moved, 'slotChangedByShop');
  await warnWorkerIfLate(tx, moved);
}
