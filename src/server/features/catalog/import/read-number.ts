// Reads a number that is written as text. The hard case is `1.250` or `1,250`, whose mark may be for decimals or thousands.
import { latinDigits, parseNumber } from '../../../../contract/rules/input.ts';

/**
 * A `plain` number, such as a price, never has three decimals. A `quantity` may have them, and may run to thousands. A
 * `measure`, such as a step or a weight, may have them, and seldom runs to thousands.
 */
export type NumberKind = 'plain' | 'quantity' | 'measure';

type BothReadings = { small: number; large: string };

/** Null if it is no number. */
export function readNumber(typed: string, kind: NumberKind, hasDecimalCommas: boolean): number | BothReadings | null {
  const text = latinDigits(typed)
    .trim()
    .replace(/^'|^\+/, '');
  if (/^\d(\.\d+)?e[+-]\d\d$/i.test(text)) return Number(text);

  const [, whole, mark, thousandths] = /^([1-9]\d{0,2})([.٫,،])(\d{3})$/.exec(text) ?? [];
  if (mark) {
    const readings = { small: Number(`${whole}.${thousandths}`), large: `${whole}${thousandths}` };
    const isComma = mark === ',' || mark === '،';
    // With the file's own decimal mark, and no zero to spare, there is no other way to write this fraction.
    if (kind !== 'plain' && isComma === hasDecimalCommas && !text.endsWith('0')) return readings.small;
    if (!isComma || hasDecimalCommas || kind === 'measure') return readings;
  }

  const hasDotsForThousands = /^[1-9]\d{0,2}([. ']\d{3})+(,\d{1,2})?$/.test(text);
  if (hasDotsForThousands) return parseNumber(text.replace(/[. ']/g, ''));
  // No group of thousands follows a zero, or four digits.
  const withPoint = text.replace(/^(0|\d{4,})[,،](?=\d{3}$)/, '$1.').replace(/^(?=[.٫]\d)/, '0');
  return parseNumber(withPoint.replace(/'/g, ','));
}
