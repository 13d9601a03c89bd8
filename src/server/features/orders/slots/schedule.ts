// The operator's schedule, and the slots that it makes.
import { sql } from 'kysely';
import type { Schedule } from '../../../../contract/api/delivery/slots.ts';
import { addDays, after, cairoDay, cairoInstant, HOUR, startOfDay } from '../../../../contract/rules/cairo-time.ts';
import type { City } from '../../../../contract/rules/governorates.ts';
import { MIDNIGHT, weekdayOf } from '../../../../contract/rules/week.ts';
import type { Scope, Tx } from '../../../platform/context.ts';

export interface Hours {
  startsAt: Date;
  endsAt: Date;
}

export interface Slot extends Hours {
  capacity: number;
}

export function selectSchedule({ db }: Scope) {
  return db
    .selectFrom('deliverySchedule')
    .select(['dayParts', 'weekdays', 'closedDays', 'noticeHours', 'daysAhead', 'farGovernorates']);
}

const hasParts = sql<boolean>`day_parts <> '[]'`;

/** Undefined in a shop that offers no slots. */
export function findSchedule(scope: Scope): Promise<Schedule | undefined> {
  return selectSchedule(scope).where(hasParts).executeTakeFirst();
}

/** Whoever gives out a place holds this lock, so the last place goes once. A shop with no slots locks nothing. */
export function lockSchedule(tx: Tx): Promise<Schedule | undefined> {
  return selectSchedule(tx).where(hasParts).forNoKeyUpdate().executeTakeFirst();
}

export function isSameHours(one: Hours, other: Hours): boolean {
  return one.startsAt.getTime() === other.startsAt.getTime() && one.endsAt.getTime() === other.endsAt.getTime();
}

/** A time in the hour that summer time skips is the moment at which the clocks jump. */
function instantOf(day: string, time: string): Date {
  if (time === MIDNIGHT) return startOfDay(addDays(day, 1));
  return cairoInstant(day, time) ?? startOfDay(day);
}

export function slotsOn({ dayParts, weekdays, closedDays }: Schedule, day: string): Slot[] {
  if (!weekdays.includes(weekdayOf(day)) || closedDays.includes(day)) return [];
  return dayParts
    .map(({ from, to, capacity }) => ({ startsAt: instantOf(day, from), endsAt: instantOf(day, to), capacity }))
    .filter(({ startsAt, endsAt }) => startsAt < endsAt);
}

/** What decides which slots an order may have. */
export interface Need {
  state?: City;
  /** When the visit starts, for a job's materials. */
  neededBy?: Date | null;
  /** An admin knows what the couriers can do, so needs no notice and may serve any governorate. */
  isForAdmin?: boolean;
}

function daysFrom(first: string, last: string): string[] {
  const days = [];
  for (let day = first; day <= last; day = addDays(day, 1)) days.push(day);
  return days;
}

/**
 * The days that can be chosen, and the test that a slot of those days must pass. A visit that is further off than buyers
 * may choose adds the days that lead up to it.
 */
export function reachOf(schedule: Schedule, now: Date, { state, neededBy, isForAdmin }: Need) {
  const { extraDays = 0 } = schedule.farGovernorates.find((far) => far.state === state) ?? {};
  const today = cairoDay(now);
  const last = addDays(today, schedule.daysAhead + (extraDays ?? 0));
  const visitDay = neededBy ? cairoDay(neededBy) : today;
  const beforeVisit = daysFrom(addDays(visitDay, -schedule.daysAhead), visitDay).filter((day) => day > last);
  const days = [...daysFrom(today, last), ...beforeVisit];

  if (isForAdmin) return { days, allows: ({ endsAt }: Hours) => endsAt > now };
  if (extraDays === null) return { days: [], allows: () => false };
  const earliest = after(now, (schedule.noticeHours + 24 * extraDays) * HOUR);
  return { days, allows: ({ startsAt }: Hours) => startsAt >= earliest };
}
