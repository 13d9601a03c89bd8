import { cairoDay, isDay } from './cairo-time.ts';
import { governorates } from './governorates.ts';

const BORN_ABROAD = '88';

/**
 * Checks the century, birth date and birthplace of a 14-digit national ID.
 * The rule for the last digit is not published, so it is not checked.
 */
export function isNationalId(digits: string, now: Date): boolean {
  const parts = /^([23])(\d\d)(\d\d)(\d\d)(\d\d)\d{5}$/.exec(digits);
  if (!parts) return false;
  const [, century, year, month, day, birthplace] = parts;
  const birthday = `${century === '2' ? 19 : 20}${year}-${month}-${day}`;
  const isKnownPlace =
    birthplace === BORN_ABROAD || Object.values(governorates).some(({ idCode }) => idCode === birthplace);
  return isKnownPlace && isDay(birthday) && birthday < cairoDay(now);
}
