// Reads a room's measurements as people type them.
import { parseNumber } from '../input.ts';
import { splitSpokenPart } from '../typed-amount.ts';

export interface Range {
  least: number;
  most: number;
}

/** In metres. The least height suits a strip of tiles above a worktop. */
export const sideRange: Range = { least: 0.5, most: 30 };
export const heightRange: Range = { least: 0.3, most: 10 };

export type Reading =
  /** `wasCentimetres` marks a guess, which the screen must show. */
  { metres: number; wasCentimetres: boolean } | { problem: 'empty' | 'unreadable' | 'outOfRange' };

/** No room is 100 m long, so a bare number from here up is in centimetres. */
const SURELY_CENTIMETRES = 100;

const METRES = /(?:متر|[أا]متار|م|met(?:re|er)s?|m)\.?$/;
const CENTIMETRES = /(?:سم|سنتي(?:متر)?|سنتى|centimet(?:re|er)s?|cm)\.?$/;

/** Also reads `.5`, and `3,` on its way to `3,5`. A comma is never grouping thousands here. */
function parseDecimal(text: string): number | null {
  const decimal = text.trim().replace(/ ?[.,،٫] ?/, '.');
  return /^\d*\.?\d*$/.test(decimal) ? parseNumber(decimal.replace(/^\.(?=\d)/, '0.')) : null;
}

/** Reads `3.5`, `٣٫٥`, `3,5`, `3.5 م`, `3 ونص`, `350 سم` and `350`, to the millimetre. */
export function readMetres(typed: string, { least, most }: Range): Reading {
  const { amount, part } = splitSpokenPart(typed);
  if (amount === '' && part === 0) return { problem: 'empty' };

  const unit = [CENTIMETRES, METRES].find((words) => words.test(amount));
  const number = parseDecimal(amount.replace(unit ?? '', ''));
  if (number === null) return { problem: 'unreadable' };

  const wasCentimetres = !unit && number >= SURELY_CENTIMETRES;
  const millimetres = (number + part) * (wasCentimetres || unit === CENTIMETRES ? 10 : 1000);
  const metres = Math.round(millimetres) / 1000;
  return metres >= least && metres <= most ? { metres, wasCentimetres } : { problem: 'outOfRange' };
}
