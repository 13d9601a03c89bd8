// Gives a new order its slot. The place is the order's once its row is written, in the same transaction.
import type { ChosenSlot } from '../../../../contract/api/delivery/slots.ts';
import { slotLimits } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import type { Tx } from '../../../platform/context.ts';
import { Refusal } from '../../../platform/refusal.ts';
import type { OrderRow } from '../moves.ts';
import { bestOf, type CountedSlot, isFree, listSlots, showSlot } from './free-slots.ts';
import { type Hours, isSameHours, lockSchedule, type Need } from './schedule.ts';

export type SlotColumns = Pick<OrderRow, 'slotStartsAt' | 'slotEndsAt' | 'isSlotPicked'>;

export function columnsOf(hours: Hours | undefined, isSlotPicked = false): SlotColumns {
  return { slotStartsAt: hours?.startsAt ?? null, slotEndsAt: hours?.endsAt ?? null, isSlotPicked };
}

export function hoursOf({ slotStartsAt, slotEndsAt }: SlotColumns): Hours | undefined {
  return slotStartsAt && slotEndsAt ? { startsAt: slotStartsAt, endsAt: slotEndsAt } : undefined;
}

export function readHours({ startsAt, endsAt }: ChosenSlot): Hours {
  return { startsAt: new Date(startsAt), endsAt: new Date(endsAt) };
}

/** The refusal offers the next free slots, or the last ones if none comes later. */
export function requireFree(slots: CountedSlot[], wanted: Hours): Hours {
  const slot = slots.find((offered) => isSameHours(offered, wanted));
  if (slot && isFree(slot)) return slot;

  const free = slots.filter(isFree);
  const later = free.filter(({ endsAt }) => endsAt > wanted.startsAt);
  const nextSlots = later.length > 0 ? later.slice(0, slotLimits.alternatives) : free.slice(-slotLimits.alternatives);
  throw new Refusal(slot ? 'deliverySlot.taken' : 'deliverySlot.gone', {
    field: 'deliverySlot',
    data: { nextSlots: nextSlots.map(showSlot) },
  });
}

/** For the cart's order, which has a slot only if its buyer chose one. */
export async function claimChosenSlot(tx: Tx, need: Need, chosen: ChosenSlot | undefined): Promise<SlotColumns> {
  if (!chosen) return columnsOf(undefined);
  return columnsOf(requireFree(await listSlots(tx, await lockSchedule(tx), need), readHours(chosen)), true);
}

/** For a job's materials, which get the best slot for the visit unless the customer chose one. */
export async function claimSlotForVisit(tx: Tx, need: Need, chosen: ChosenSlot | undefined): Promise<SlotColumns> {
  const slots = await listSlots(tx, await lockSchedule(tx), need);
  const best = bestOf(slots.filter(isFree), need.neededBy);
  if (!chosen) return columnsOf(best);
  const slot = requireFree(slots, readHours(chosen));
  return columnsOf(slot, slot !== best);
}
