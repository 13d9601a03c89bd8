// A `datetime-local` field holds Cairo's time, wherever the clerk's computer thinks it is.
import { cairoDay, cairoInstant, cairoTime, isDay } from '../../../contract/rules/cairo-time.ts';

export function toLocalTime(instant: string): string {
  const time = new Date(instant);
  return `${cairoDay(time)}T${cairoTime(time)}`;
}

/** Undefined while the field is empty or incomplete. */
export function fromLocalTime(typed: string): string | undefined {
  const [day = '', time = ''] = typed.split('T');
  return isDay(day) ? cairoInstant(day, time)?.toISOString() : undefined;
}
