// A sale's start and end as people write them, in the console's form or in a spreadsheet: in Cairo's time.
import { addDays, after, cairoDay, cairoInstant, cairoTime, MINUTE, startOfDay } from '../../cairo-time.ts';

export const saleEdges = ['saleStartsAt', 'saleEndsAt'] as const;
export type SaleEdge = (typeof saleEdges)[number];

/** Without a time, the whole day is in the sale. */
export interface SaleDate {
  day: string;
  time: string;
}

/** Null in the hour that summer time skips. */
export function saleInstant(edge: SaleEdge, { day, time }: SaleDate): Date | null {
  if (time) return cairoInstant(day, time);
  return startOfDay(edge === 'saleEndsAt' ? addDays(day, 1) : day);
}

export function saleDateOf(edge: SaleEdge, instant: Date): SaleDate {
  const day = cairoDay(instant);
  if (instant > startOfDay(day)) return { day, time: cairoTime(instant) };
  return { day: edge === 'saleEndsAt' ? addDays(day, -1) : day, time: '' };
}

/** A sale that ends at midnight is shown as ending at 11:59 pm, so that nobody counts on the next day. */
export function lastShownOf(endsAt: string): string {
  const lastMinute = after(new Date(endsAt), -MINUTE);
  return cairoDay(lastMinute) === cairoDay(new Date(endsAt)) ? endsAt : lastMinute.toISOString();
}
