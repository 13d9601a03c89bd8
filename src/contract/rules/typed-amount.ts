// Reads an amount the way people say it: «12 ونص», «3 متر وربع».
import { cleanExact, parseNumber } from './input.ts';

const SPOKEN_PARTS = [
  [/و ?نصف?$/, 0.5],
  [/و ?ربع$/, 0.25],
  [/[إا]لا ?ربع$/, -0.25],
] as const;

/** Takes a closing half or quarter off the text, and gives it as a number to add. */
export function splitSpokenPart(typed: string): { amount: string; part: number } {
  const text = cleanExact(typed).toLowerCase();
  const [ending = '', part = 0] = SPOKEN_PARTS.find(([words]) => words.test(text)) ?? [];
  return { amount: text.replace(ending, '').trim(), part };
}

/** It may name its unit, whole or cut short. Another unit gives null, so that «50 سم» never becomes 50 metres. */
export function readAmount(typed: string, unitName: string): number | null {
  const { amount, part } = splitSpokenPart(typed);
  const unit = /\p{L}.*/u.exec(amount)?.[0] ?? '';
  const number = parseNumber(amount.replace(unit, ''));
  return number !== null && unitName.toLowerCase().startsWith(unit.replace(/e?s$/, '')) ? number + part : null;
}
