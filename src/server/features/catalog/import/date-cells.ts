// A sale's start or end in a spreadsheet, in both directions.
import * as field from '../../../../contract/api/fields.ts';
import { after, DAY, isDay, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { cleanExact, foldName } from '../../../../contract/rules/input.ts';
import {
  type SaleDate,
  saleDateOf,
  type SaleEdge,
  saleEdges,
  saleInstant,
} from '../../../../contract/rules/shop/prices/sale-dates.ts';
import type { Row } from './row.ts';

/** Cairo's day and time; or the instant with its zone, if they would lose its seconds or mean another hour. */
export function writeSaleDate(edge: SaleEdge, instant: Date): string {
  const date = saleDateOf(edge, instant);
  const isExact = saleInstant(edge, date)?.getTime() === instant.getTime();
  return isExact ? `${date.day} ${date.time}`.trim() : instant.toISOString();
}

type Order = 'dayFirst' | 'monthFirst';

/** The orders that a file's dates may be in. A 15/3/2027 shows that its 1/2/2027 is in February, unless it has a 3/15/2027 too. */
export function dateOrdersOf(rows: Row[]): Order[] {
  const possible = new Set<Order>(['dayFirst', 'monthFirst']);
  // Many products share one sale.
  const typed = new Set(saleEdges.flatMap((edge) => (rows[0]?.has(edge) ? rows.map((row) => row.raw(edge)) : [])));
  for (const text of typed) {
    const { dayFirst, monthFirst } = readingsOf(splitClock(text).day);
    if (dayFirst && !monthFirst) possible.delete('monthFirst');
    if (monthFirst && !dayFirst) possible.delete('dayFirst');
  }
  return possible.size > 0 ? [...possible] : ['dayFirst', 'monthFirst'];
}

export function readSaleDate(row: Row, edge: SaleEdge, orders: Order[]): string | undefined {
  const exact = field.instant.safeParse(row.raw(edge)).data;
  if (exact) return new Date(exact).toISOString();

  const date = fromWorkbook(row, edge) ?? fromText(row, edge, orders);
  if (!date) return undefined;
  if (!isDay(date.day)) return row.fail('date', edge);
  // A spreadsheet keeps a day without a time as its midnight.
  const instant = saleInstant(edge, date.time === '00:00' ? { ...date, time: '' } : date);
  return instant?.toISOString() ?? row.fail('skippedHour', edge);
}

const EXCEL_EPOCH = new Date('1899-12-30');

/** A cell with a date's type, or with the count of days that Excel keeps for one. Neither has a zone. */
function fromWorkbook(row: Row, edge: SaleEdge): SaleDate | undefined {
  const cell = row.cell(edge);
  const isCount = /^[4-7]\d{4}(\.\d+)?$/.test(row.raw(edge));
  const date = isCount ? after(EXCEL_EPOCH, Number(row.raw(edge)) * DAY) : cell;
  if (!(date instanceof Date) || Number.isNaN(date.getTime())) return undefined;
  const text = after(date, MINUTE / 2).toISOString();
  return { day: text.slice(0, 10), time: text.slice(11, 16) };
}

function fromText(row: Row, edge: SaleEdge, orders: Order[]): SaleDate | undefined {
  const { day, clock } = splitClock(row.raw(edge));
  const time = clock === '' ? '' : field.time.safeParse(clock).data;
  const readings = readingsOf(day);
  const [meant, other] = new Set(orders.flatMap((order) => readings[order] ?? []));
  if (meant === undefined || time === undefined) return row.fail('date', edge);
  return other ? row.fail('ambiguousDate', edge, { one: meant, other }) : { day: meant, time };
}

function splitClock(raw: string): { day: string; clock: string } {
  const typed = cleanExact(raw);
  const [, day = typed, time = '', half = ''] =
    /^(.+?)[ T,،]+(\d\d?:\d\d)(?::\d\d(?:\.\d+)?)? ?(\p{L}*)$/u.exec(typed) ?? [];
  return { day, clock: time + half };
}

const months = new Map(
  ['en', 'ar-EG'].flatMap((locale) =>
    (['long', 'short'] as const).flatMap((month) => {
      const names = new Intl.DateTimeFormat(locale, { month, timeZone: 'UTC' });
      return Array.from(
        { length: 12 },
        (_, index) => [foldName(names.format(Date.UTC(2000, index))), index + 1] as const,
      );
    }),
  ),
);

/** The day that it means in each order, if any. With the year first, or the month's name, the order does not matter. */
function readingsOf(typed: string): Partial<Record<Order, string>> {
  const parts = typed.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').split(/[-/., ،]+/);
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const [first, second] = parts.filter((part) => part !== year);
  if (parts.length !== 3 || !first || !second) return {};

  function dayOf(month: string, date: string): string | undefined {
    const day = `${year}-${String(months.get(foldName(month)) ?? month).padStart(2, '0')}-${date.padStart(2, '0')}`;
    return isDay(day) ? day : undefined;
  }
  const [dayFirst, monthFirst] = [dayOf(second, first), dayOf(first, second)];
  if (parts[0] === year) return { dayFirst: monthFirst, monthFirst };
  const named = /\p{L}/u.test(typed) ? (dayFirst ?? monthFirst) : undefined;
  return { dayFirst: named ?? dayFirst, monthFirst: named ?? monthFirst };
}
