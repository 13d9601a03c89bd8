// Lays a quote's stages out on its worker's days.
import { addDays } from '../cairo-time.ts';
import { weekdayOf } from '../week.ts';

export interface ProjectDays {
  /** The days of the week on which the worker works, of which there is one at least. 0 is Sunday. */
  weekdays: number[];
  daysOff: string[];
  /** Those that have firm work. No stage may include one. */
  takenDays: string[];
}

export interface Span {
  from: string;
  to: string;
}

export function isWorkingDay(day: string, { weekdays, daysOff }: ProjectDays): boolean {
  return weekdays.includes(weekdayOf(day)) && !daysOff.includes(day);
}

/** The nearest free working day, counting from this one, forwards or backwards. */
export function freeDayFrom(day: string, days: ProjectDays, direction: 1 | -1 = 1): string {
  let found = day;
  while (!isWorkingDay(found, days) || days.takenDays.includes(found)) found = addDays(found, direction);
  return found;
}

export function takenDayIn({ from, to }: Span, { takenDays }: ProjectDays): string | undefined {
  return takenDays.find((day) => from <= day && day <= to);
}

/** A stage that lies wholly on days off names them on purpose, and so has all of them. */
export function workedDaysIn({ from, to }: Span, days: ProjectDays): string[] {
  const all: string[] = [];
  for (let day = from; day <= to; day = addDays(day, 1)) all.push(day);
  const worked = all.filter((day) => isWorkingDay(day, days));
  return worked.length > 0 ? worked : all;
}

/** One stage after another, each of so many working days. One that firm work would interrupt begins after that work. */
export function layOut(start: string, lengths: number[], days: ProjectDays): Span[] {
  let next = start;
  return lengths.map((length) => {
    const span = firstFreeSpan(next, length, days);
    next = addDays(span.to, 1);
    return span;
  });
}

function firstFreeSpan(earliest: string, length: number, days: ProjectDays): Span {
  const from = freeDayFrom(earliest, days);
  let to = from;
  for (let worked = 1; worked < length; worked += Number(isWorkingDay(to, days))) to = addDays(to, 1);
  const taken = takenDayIn({ from, to }, days);
  return taken ? firstFreeSpan(taken, length, days) : { from, to };
}
