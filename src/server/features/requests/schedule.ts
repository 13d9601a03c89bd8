// Every deadline in a request's life.
import { addDays, after, cairoDay, cairoInstant, DAY, HOUR, startOfDay } from '../../../contract/rules/cairo-time.ts';
import type { Progress } from '../../../contract/rules/lifecycles/request.ts';
import { badField } from '../../platform/refusal.ts';

const TIME_TO_CONFIRM_PRICE = DAY;
const TIME_TO_DISPUTE_FINISH = 7 * DAY;
const SILENCE_BEFORE_CASE = 14 * DAY;
const TIME_TO_CHOOSE_NEW_DATE = 48 * HOUR;
export const OFFER_FRESHNESS = 48 * HOUR;

export interface Slot {
  serviceDate: string;
  preferredTime: string;
}

export function readSlot({ serviceDate, preferredTime }: Slot): Date {
  const startsAt = cairoInstant(serviceDate, preferredTime);
  if (!startsAt) throw badField('preferredTime', 'skippedHour');
  return startsAt;
}

export function checkIsAhead(startsAt: Date, now: Date): void {
  if (startsAt <= now) throw badField(hasDayPassed(startsAt, now) ? 'serviceDate' : 'preferredTime', 'past');
}

export function hasDayPassed(startsAt: Date, now: Date): boolean {
  return cairoDay(startsAt) < cairoDay(now);
}

/** A pending request lasts to the end of its day. One reopened too late for its time gets a while to choose another. */
export function expiryOf(startsAt: Date, now: Date): Date {
  return startsAt <= now ? after(now, TIME_TO_CHOOSE_NEW_DATE) : startOfDay(addDays(cairoDay(startsAt), 1));
}

/** When the clock will act on a booking that is in this state now, if nobody else does. */
export function dueOf(booking: { priceConfirmed: boolean; progress: Progress }, startsAt: Date, now: Date): Date {
  if (!booking.priceConfirmed) {
    // A price asked after the start time could never be answered by then, so it has the rest of that day.
    const latest = startsAt > now ? startsAt : startOfDay(addDays(cairoDay(now), 1));
    return earlier(after(now, TIME_TO_CONFIRM_PRICE), latest);
  }
  if (booking.progress === 'finished') return after(now, TIME_TO_DISPUTE_FINISH);
  return after(startsAt > now ? startsAt : now, SILENCE_BEFORE_CASE);
}

export function earlier(one: Date, other: Date): Date {
  return one < other ? one : other;
}

/** Null until the job is completed, and for one with no warranty. */
export function lastDayOfWarranty({
  endedAt,
  warrantyDays,
}: {
  endedAt: string | null;
  warrantyDays: number;
}): string | null {
  return endedAt && warrantyDays > 0 ? addDays(cairoDay(new Date(endedAt)), warrantyDays) : null;
}
