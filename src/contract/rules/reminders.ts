// On which days a reminder to book a job again falls. Days are Cairo's, such as "2027-04-01".
import { addDays } from './cairo-time.ts';

/** One of the two is given. */
export interface Rhythm {
  /** Every year, on the first of this month. January is 1. */
  month: number | null;
  /** Counted from the day on which the job was last done. */
  everyMonths: number | null;
}

export const LONGEST_GAP_MONTHS = 24;

/** Work that was done this shortly before its month counts as that year's. */
const EARLY_DAYS = 60;

/** The first day of the reminder that is later than `afterDay`. */
export function nextReminderDay({ month, everyMonths }: Rhythm, doneOn: string, afterDay: string): string {
  const dayOf = (turn: number) =>
    month
      ? `${Number(doneOn.slice(0, 4)) + turn}-${String(month).padStart(2, '0')}-01`
      : addMonths(doneOn, turn * (everyMonths ?? 1));
  const tooSoon = month ? addDays(doneOn, EARLY_DAYS) : doneOn;

  let turn = 0;
  while (dayOf(turn) <= tooSoon || dayOf(turn) <= afterDay) turn += 1;
  return dayOf(turn);
}

/** A month that lacks the day gives its last. */
function addMonths(day: string, count: number): string {
  const date = new Date(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + count];
  const earliest = Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0));
  return new Date(earliest).toISOString().slice(0, 10);
}
