// The lines of a quote or an extra: work, a quantity and a price for each unit.
import { sql } from 'kysely';
import type { NewLine, QuoteLine } from '../../../../contract/api/projects/quotes.ts';
import { formatPounds, toPiastres, toPounds } from '../../../../contract/rules/money.ts';
import { lineTotal, sumOfLines } from '../../../../contract/rules/projects/quote-lines.ts';
import { ERASED } from '../../../platform/db/erased.ts';
import { badField } from '../../../platform/refusal.ts';

/** As stored, with `unitPrice` in piastres. */
export interface Line {
  title: string;
  quantity: number;
  unit: string;
  unitPrice: number;
}

export function readLines(given: NewLine[] = []): Line[] {
  return given.map(({ title, quantity, unit = '', unitPrice }) => ({
    title,
    quantity,
    unit,
    unitPrice: toPiastres(unitPrice),
  }));
}

/** The lines' sum, in piastres. A client may state it too, in `field`, and must then have it right. */
export function checkedSum(lines: Line[], field: string, stated: number | undefined): number {
  const sum = sumOfLines(lines);
  if (stated !== undefined && toPiastres(stated) !== sum)
    throw badField(field, 'notSumOfLines', { sum: formatPounds(toPounds(sum)) });
  return sum;
}

export function showLines(lines: Line[]): QuoteLine[] {
  return lines.map((line) => ({ ...line, unitPrice: toPounds(line.unitPrice), total: toPounds(lineTotal(line)) }));
}

/** A column of lines or of quoted stages, with its figures and without the worker's words. */
export function withoutWords(column: 'lines' | 'stages') {
  const blank = JSON.stringify(column === 'lines' ? { title: ERASED, unit: '' } : { title: ERASED });
  return sql<string>`(select coalesce(jsonb_agg(part || ${blank}::jsonb order by position), '[]')
    from jsonb_array_elements(${sql.ref(column)}) with ordinality as parts (part, position))`;
}

/** A column of lines or of quoted stages for a user's export, with its money in pounds. */
export function exported(column: 'lines' | 'stages') {
  const money = sql.lit(column === 'lines' ? 'unitPrice' : 'amount');
  return sql`(select coalesce(jsonb_agg(part || jsonb_build_object(${money}, round((part ->> ${money})::numeric / 100, 2))
      order by position), '[]')
    from jsonb_array_elements(${sql.ref(column)}) with ordinality as parts (part, position)) as ${sql.ref(column)}`;
}
