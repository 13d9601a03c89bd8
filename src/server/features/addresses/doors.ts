// How an address that a job or an order keeps as one line is traced to a saved one.
import type { City } from '../../../contract/rules/governorates.ts';
import { foldName } from '../../../contract/rules/input.ts';
import { buildingIn } from '../../../contract/rules/places/address-line.ts';
import { floorIn } from '../../../contract/rules/places/floor.ts';
import { isCorrectable, typosOf } from '../../../contract/rules/typos.ts';
import { fold, isAreaAlike } from './twins.ts';

export interface Door {
  districtId: number | null;
  city: City;
  area: string;
  line: string;
}

/** From far to near, so that they can be compared. */
export const nearness = { elsewhere: 0, building: 1, floor: 2, sameWords: 3 };

/** A landmark is no difference, and nor is a floor that only one of the two gives. */
export function nearnessOf(one: Door, other: Door): number {
  if (!isAreaAlike(one, other)) return nearness.elsewhere;
  if (fold(one.line) === fold(other.line)) return nearness.sameWords;
  if (fold(buildingIn(one.line)) !== fold(buildingIn(other.line))) return nearness.elsewhere;

  const [floor, otherFloor] = [floorIn(one.line), floorIn(other.line)];
  if (floor === null || otherFloor === null) return nearness.building;
  return floor === otherFloor ? nearness.floor : nearness.elsewhere;
}

const STREET_WORDS = new Set(['ش', 'شارع', 'st', 'street', 'rd', 'road', 'رقم']);

function wordsOf({ line }: Door): string[] {
  const words = (buildingIn(line).match(/\p{Nd}+|[\p{L}\p{M}]+/gu) ?? []).map(foldName);
  return words.filter((word) => !STREET_WORDS.has(word));
}

function isSameWord(one: string, other: string): boolean {
  // Both ways, since a word's typos include those without its article: «مصر» is one of «النصر».
  return one === other || (isCorrectable(one) && typosOf(one).has(other) && typosOf(other).has(one));
}

/**
 * Whether an edit only mends how a home is written, and is not a move. Words may be added, dropped or one typo away, and
 * the floor and the district may change. Another number, name or order of words is another street.
 */
export function isCorrection(before: Door, after: Door): boolean {
  const [fewer = [], more = []] = [wordsOf(before), wordsOf(after)].toSorted((a, b) => a.length - b.length);
  const unmatched = more.reduce((left, word) => (left[0] && isSameWord(left[0], word) ? left.slice(1) : left), fewer);
  return before.city === after.city && unmatched.length === 0;
}
