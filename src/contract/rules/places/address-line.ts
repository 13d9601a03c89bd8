import { cleanLine, latinDigits } from '../input.ts';

interface Parts {
  street: string;
  floor?: string | null;
  landmark?: string | null;
}

/** An address as requests, jobs and orders keep it: «12 شارع النصر، الدور 3، جنب الصيدلية». It follows the street's script. */
export function addressLine(parts: Parts): string {
  const [street = '', floor = '', landmark = ''] = [parts.street, parts.floor, parts.landmark].map((part) =>
    cleanLine(part ?? ''),
  );
  if (!street) return '';
  const [comma, floorWord] = /[ء-ي]/.test(street) ? ['، ', 'الدور'] : [', ', 'floor'];
  const namedFloor = !floor || /دور|طابق|floor/i.test(floor) ? floor : `${floorWord} ${floor}`;
  return [street, latinDigits(namedFloor), landmark].filter(Boolean).join(comma);
}

const FLOOR = /(^|\s)((ال)?(دور|طابق)|floor)(\s|\d|$)/i;
const LANDMARK =
  /^(جنب|بجوار|بجانب|جوار|[أا]مام|قدام|قصاد|خلف|ورا|وراء|فوق|تحت|عند|next to|near|beside|behind|opposite|in front|above)\s/i;
const STREET = /^(\p{Nd}+\s*)?(شارع|ش|طريق|ميدان|حارة)[\s.]|\b(street|st|road|rd)\b/iu;

/** The parts that such a line was made of. A line that cannot be made again from parts is all street. */
export function partsOfLine(line: string): { street: string; floor: string | null; landmark: string | null } {
  const [, street = '', floor = null, landmark = null] =
    /^(.+?)[،,] (?:الدور|floor) ([^،,]+)(?:[،,] (.+))?$/.exec(line) ?? [];
  const parts = { street, floor, landmark };
  return addressLine(parts) === line ? parts : { street: line, floor: null, landmark: null };
}

/** The parts of such a line that tell one building from another: the first, and others with a number or a street. */
export function buildingIn(line: string): string {
  const [first = '', ...rest] = streetIn(line).split('، ');
  const withoutFloor = first.slice(0, FLOOR.exec(first)?.index || undefined);
  return [withoutFloor, ...rest.filter((part) => STREET.test(part) || /\p{Nd}/u.test(part))].join('، ');
}

/**
 * The part of such a line that a map can find. It leaves out the floor, what follows the floor unless that is a street,
 * and a landmark that starts as one does. Any other part may be the street's own, and stays.
 */
export function streetIn(line: string): string {
  const [first = '', ...rest] = line.split(/\s*[،,]\s*/);
  const floorAt = rest.findIndex((part) => FLOOR.test(part));
  const kept = rest.filter(
    (part, index) => !LANDMARK.test(part) && (floorAt < 0 || index < floorAt || STREET.test(part)),
  );
  return [first, ...kept].join('، ');
}
