// A sale's start or end in a spreadsheet, in both directions.
import { after, DAY, isDay, MINUTE } from '../../../../contract/rules/cairo-time.ts';
import { cleanExact, foldName } from '../../../../contract/rules/input.ts';
import { type SaleDate, saleDateOf, type SaleEdge, saleInstant } from '../../../../contract/rules/shop/sale-dates.ts';
import * as field from '../../../../contract/api/fields.ts';
import type { Row } from './row.ts';

/** Cairo's day and time; or the instant with its zone, if they would lose its seconds or mean another hour. */
export function writeSaleDate(edge: SaleEdge, instant: Date): string {
  const date = saleDateOf(edge, instant);
  const isExact = saleInstant(edge, date)?.getTime() === instant.getTime();
  return isExact ? `${date.day} ${date.time}`.trim() : instant.toISOString();
}

export function readSaleDate(row: Row, edge: SaleEdge): string | undefined {
  const typed = cleanExact(row.raw(edge));
  const exact = field.instant.safeParse(typed).data;
  if (exact) return new Date(exact).toISOString();

  const date = fromWorkbook(row, edge) ?? fromText(row, edge, typed);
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

function fromText(row: Row, edge: SaleEdge, typed: string): SaleDate | undefined {
  const [, day = typed, clock, half = ''] =
    /^(.+?)[ T,،]+(\d\d?:\d\d)(?::\d\d(?:\.\d+)?)? ?(\p{L}*)$/u.exec(typed) ?? [];
  const time = clock ? field.time.safeParse(clock + half).data : '';
  const [meant, other] = daysMeantBy(day);
  if (meant === undefined || time === undefined) return row.fail('date', edge);
  return other ? row.fail('ambiguousDate', edge, { one: meant, other }) : { day: meant, time };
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

/** One day, or two where the day and the month could change places, as in 1/2/2027. */
function daysMeantBy(typed: string): string[] {
  const parts = typed.replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3').split(/[-/., ،]+/);
  const year = parts.find((part) => /^\d{4}$/.test(part));
  const [first, second] = parts.filter((part) => part !== year);
  if (parts.length !== 3 || !first || !second) return [];

  const dayOf = (month: string, date: string) =>
    `${year}-${String(months.get(foldName(month)) ?? month).padStart(2, '0')}-${date.padStart(2, '0')}`;
  const isYearFirst = parts[0] === year;
  const days = isYearFirst ? [dayOf(first, second)] : [dayOf(second, first), dayOf(first, second)];
  return [...new Set(days.filter(isDay))];
}
