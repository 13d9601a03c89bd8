// A floor as people write it, as a number. The ground floor is 0, and «الأول» is the one above it.
import { foldName, latinDigits } from '../input.ts';

export const TOP_FLOOR = 60;

/** Each floor's names, as `foldName` leaves them, and without the article. */
const NAMES = [
  'ارضي ارض بدروم ground basement',
  'اول اولاني واحد حادي first',
  'تاني ثاني اتنين second',
  'تالت ثالث تلاته third',
  'رابع اربعه fourth',
  'خامس خمسه fifth',
  'سادس ساتت سته sixth',
  'سابع سبعه seventh',
  'تامن ثامن تمانيه eighth',
  'تاسع تسعه ninth',
  'عاشر عشره tenth',
  'حداشر eleventh',
  'اتناشر twelfth',
].map((names) => names.split(' '));

/** The floor in an address's one line, such as «12 شارع النصر، الدور الرابع» or "9 Nile St, 4th floor". */
export function floorIn(line: string): number | null {
  for (const part of latinDigits(line).split(/[،,]/)) {
    const words = (part.match(/-?\d+(?:[.٫]\d+)?(?:st|nd|rd|th)?|[\p{L}\p{M}]+/gu) ?? []).map(bare);
    const at = words.findIndex((word) => ['دور', 'طابق', 'floor'].includes(word));
    if (at < 0) continue;
    const [before = '', after] = [words[at - 1], words.slice(at + 1).filter((word) => word !== 'رقم')];
    // A plain number before the word may be the flat's or the building's, unless the part has nothing else.
    const isBeforeSure = !/^\d+$/.test(before) || words.length === 2;
    const floor = numberOf(after) ?? (isBeforeSure ? numberOf([before]) : null);
    if (floor !== null) return floor;
  }
  return null;
}

/** A floor by itself: «٤», «الرابع», «أرضي», «الدور التاني شقة 5». */
export function readFloor(typed: string): number | null {
  return floorIn(typed) ?? floorIn(`floor ${typed}`);
}

function bare(word: string): string {
  return /\d/.test(word) ? word : foldName(word).replace(/^[بف]?ال/, '');
}

function numberOf([word = '', next]: string[]): number | null {
  const floor = /^\d+[a-z]*$/.test(word) ? parseInt(word, 10) : NAMES.findIndex((names) => names.includes(word));
  if (floor < 0 || floor > TOP_FLOOR) return null;
  if (next === 'عشر') return floor + 10;
  return next === 'والعشرين' || next === 'والعشرون' ? floor + 20 : floor;
}
