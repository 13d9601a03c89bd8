// The day and time that a customer or a worker picks for a visit.
import { cairoDay, cairoInstant } from '../../../../contract/rules/cairo-time.ts';
import { badField } from '../../../platform/refusal.ts';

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
