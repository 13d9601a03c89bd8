// Reads a room's measurements as people type them.
import { cleanExact, parseNumber } from '../input.ts';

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
const PARTS_OF_A_METRE = [
  [/و ?نصف?$/, 0.5],
  [/و ?ربع$/, 0.25],
  [/[إا]لا ?ربع$/, -0.25],
] as const;

/** Also reads `.5`, and `3,` on its way to `3,5`. A comma is never grouping thousands here. */
function parseDecimal(text: string): number | null {
  const decimal = text.trim().replace(/ ?[.,،٫] ?/, '.');
  return /^\d*\.?\d*$/.test(decimal) ? parseNumber(decimal.replace(/^\.(?=\d)/, '0.')) : null;
}

/** Reads `3.5`, `٣٫٥`, `3,5`, `3.5 م`, `3 ونص`, `350 سم` and `350`, to the millimetre. */
export function readMetres(typed: string, { least, most }: Range): Reading {
  const text = cleanExact(typed).toLowerCase();
  if (text === '') return { problem: 'empty' };

  const [ending = '', part = 0] = PARTS_OF_A_METRE.find(([words]) => words.test(text)) ?? [];
  const amount = text.replace(ending, '').trim();
  const unit = [CENTIMETRES, METRES].find((words) => words.test(amount));
  const number = parseDecimal(amount.replace(unit ?? '', ''));
  if (number === null) return { problem: 'unreadable' };

  const wasCentimetres = !unit && number >= SURELY_CENTIMETRES;
  const millimetres = (number + part) * (wasCentimetres || unit === CENTIMETRES ? 10 : 1000);
  const metres = Math.round(millimetres) / 1000;
  return metres >= least && metres <= most ? { metres, wasCentimetres } : { problem: 'outOfRange' };
}
