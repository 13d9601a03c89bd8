// Which slots have room. A place is no record of its own: it is counted from the orders, so a cancelled one frees it.
import { sql } from 'kysely';
import type { Schedule, SlotChoices } from '../../../../contract/api/delivery/slots.ts';
import { toDeliverySlot } from '../../../../contract/rules/shop/delivery/delivery-slots.ts';
import type { Scope } from '../../../platform/context.ts';
import { type Hours, type Need, reachOf, type Slot, slotsOn } from './schedule.ts';

export interface CountedSlot extends Slot {
  taken: number;
}

/** Orders that travel together take one place. */
const tripId = sql<number>`coalesce(travels_with, id)`;

export const isFree = ({ taken, capacity }: CountedSlot) => taken < capacity;
export const showSlot = ({ startsAt, endsAt }: Hours) => toDeliverySlot(startsAt, endsAt);

/** Earliest first. `ownTrip` is left out of the count, so that an order's own place is free for it. */
export async function listSlots(scope: Scope, schedule: Schedule | undefined, need: Need, ownTrip = 0) {
  if (!schedule) return [];
  const { days, allows } = reachOf(schedule, scope.now, need);
  const slots = days.flatMap((day) => slotsOn(schedule, day));
  return (await countPlaces(scope, slots, ownTrip)).filter(allows);
}

/** An order whose hours are from an earlier schedule counts in the slot that they overlap most. */
async function countPlaces({ db }: Scope, slots: Slot[], ownTrip: number): Promise<CountedSlot[]> {
  const counted = slots.map((slot) => ({ ...slot, taken: 0 }));
  const [first, last] = [slots[0], slots.at(-1)];
  if (!first || !last) return [];

  const booked = await db
    .selectFrom('orders')
    .select(['slotStartsAt as startsAt', 'slotEndsAt as endsAt', sql<number>`count(distinct ${tripId})`.as('trips')])
    .where('slotStartsAt', '>', sql<Date>`${first.startsAt}::timestamptz - interval '1 day'`)
    .where('slotStartsAt', '<', last.endsAt)
    .where('status', '<>', 'cancelled')
    .where(tripId, '<>', ownTrip)
    .groupBy(['slotStartsAt', 'slotEndsAt'])
    .$narrowType<Hours>()
    .execute();
  for (const hours of booked) {
    const [nearest] = counted
      .filter((slot) => overlap(slot, hours) > 0)
      .sort((one, other) => overlap(other, hours) - overlap(one, hours));
    if (nearest) nearest.taken += hours.trips;
  }
  return counted;
}

function overlap(one: Hours, other: Hours): number {
  return (
    Math.min(one.endsAt.getTime(), other.endsAt.getTime()) - Math.max(one.startsAt.getTime(), other.startsAt.getTime())
  );
}

/** Of slots in order of time: the last that ends before the visit, or else the earliest. */
export function bestOf(slots: Hours[], neededBy: Date | null | undefined): Hours | undefined {
  return slots.findLast(({ endsAt }) => neededBy && endsAt <= neededBy) ?? slots[0];
}

export function toChoices(slots: CountedSlot[], { neededBy }: Need): SlotChoices {
  const best = bestOf(slots.filter(isFree), neededBy);
  return {
    slots: slots.map((slot) => ({ ...showSlot(slot), isFree: isFree(slot) })),
    suggested: best ? showSlot(best) : null,
  };
}
