// The rules of families that the server and the browser share.
import { cleanLine, foldName, latinDigits } from '../input.ts';

/**
 * The same for every spelling of an option's name or value: «٣ لتر» and «3لتر». Unlike `foldName` it keeps the signs and
 * the spaces between digits, since 1.5 is not 15.
 */
export function optionKey(typed: string): string {
  return latinDigits(cleanLine(typed))
    .replaceAll('٫', '.')
    .replace(/[\p{L}\p{M}]+/gu, foldName)
    .replace(/(?<!\d) | (?!\d)/g, '');
}

/** The same for two members that have the same value for every option. */
export function combinationKey(values: string[]): string {
  return values.map(optionKey).join('\n');
}

interface Value {
  nameAr: string;
  nameEn: string | null;
  swatch: string | null;
}

/** An option's values: the listed ones that members have, then the members' others. Of two spellings, the first is kept. */
export function valuesInUse(listed: (Partial<Value> & Pick<Value, 'nameAr'>)[], used: string[]): Value[] {
  const waiting = new Set(used.map(optionKey));
  const candidates: typeof listed = [...listed, ...used.map((nameAr) => ({ nameAr }))];
  return candidates
    .filter(({ nameAr }) => waiting.delete(optionKey(nameAr)))
    .map(({ nameAr, nameEn = null, swatch = null }) => ({ nameAr, nameEn, swatch }));
}
