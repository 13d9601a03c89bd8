import { addDays, after, cairoDay, HOUR, startOfDay } from '../../../contract/rules/cairo-time.ts';

const TIME_TO_CHOOSE_NEW_DATE = 48 * HOUR;

/** A pending request lasts to the end of its day. One that is reopened after its time gets a while to choose another. */
export function expiryOf(startsAt: Date, now: Date): Date {
  return startsAt <= now ? after(now, TIME_TO_CHOOSE_NEW_DATE) : startOfDay(addDays(cairoDay(startsAt), 1));
}
