// Where a time lies on the board. Hours are counted from the day's start, so a day of 23 or 25 needs no special case.
import { HOUR } from '../../../../contract/rules/cairo-time.ts';

export interface Span {
  startsAt: string;
  endsAt: string;
}

/** How many hours into the day an instant is. One outside the day is at its nearer end. */
export function hoursInto(day: Span, instant: string): number {
  const [start, end] = [Date.parse(day.startsAt), Date.parse(day.endsAt)];
  return (Math.min(Math.max(Date.parse(instant), start), end) - start) / HOUR;
}

export function hourStarts(day: Span): string[] {
  return Array.from({ length: hoursInto(day, day.endsAt) }, (_, hour) =>
    new Date(Date.parse(day.startsAt) + hour * HOUR).toISOString(),
  );
}

/** What is left of the day around these spans, which are in order and apart. */
export function gapsAround(day: Span, spans: Span[]): Span[] {
  const starts = [day.startsAt, ...spans.map(({ endsAt }) => endsAt)];
  return starts
    .map((startsAt, index) => ({ startsAt, endsAt: spans[index]?.startsAt ?? day.endsAt }))
    .filter(({ startsAt, endsAt }) => startsAt < endsAt);
}

export function overlap(a: Span, b: Span): boolean {
  return a.startsAt < b.endsAt && b.startsAt < a.endsAt;
}

/** Sorts the spans, and puts each in the first lane of its row that is free, so that none hides another. */
export function inLanes<Item extends Span>(spans: Item[]): (Item & { lane: number })[] {
  const freeFrom: string[] = [];
  return spans
    .toSorted((a, b) => a.startsAt.localeCompare(b.startsAt))
    .map((span) => {
      const free = freeFrom.findIndex((time) => time <= span.startsAt);
      const lane = free < 0 ? freeFrom.length : free;
      freeFrom[lane] = span.endsAt;
      return { ...span, lane };
    });
}
