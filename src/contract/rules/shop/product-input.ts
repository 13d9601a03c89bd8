// Reads the words that people use for a product's details, in a form or in a spreadsheet.
import { cleanDigits, cleanLine, foldName, latinDigits } from '../input.ts';
import { type Unit, unitNames, units } from './product-rules.ts';

export function cleanSku(typed: string): string {
  return latinDigits(cleanLine(typed));
}

/** Two SKUs that differ only in letter case are the same SKU. */
export function skuKey(sku: string): string {
  return cleanSku(sku).toLowerCase();
}

/** Without the spaces and hyphens that group it on a label. */
export function cleanBarcode(typed: string): string {
  return cleanDigits(typed).toUpperCase();
}

/** One scanner reads a 12-digit UPC where another adds a zero, so product numbers are compared at their full 14 digits. */
export function barcodeKey(barcode: string): string {
  const code = cleanBarcode(barcode);
  return /^\d{8,13}$/.test(code) ? code.padStart(14, '0') : code;
}

/** Two spellings of one brand are the same brand. */
export function brandKey(brand: string): string {
  return foldName(brand) || brand;
}

const otherSpellings: Partial<Record<Unit, string[]>> = {
  piece: ['pc', 'each', 'unit', 'قطع', 'حبة', 'عدد', 'وحدة'],
  box: ['boxes', 'علب'],
  metre: ['m', 'meter', 'م'],
  squareMetre: ['m2', 'sqm', 'square meter', 'م2'],
  kilo: ['kg', 'kilogram', 'كجم', 'كيلو جرام'],
  litre: ['l', 'liter'],
  bag: ['sack', 'شكارة'],
  ton: ['tonne'],
};

const unitsByName = new Map(
  unitNames.flatMap((unit) =>
    [unit, units[unit].ar, ...(otherSpellings[unit] ?? [])].map((name) => [foldName(name), unit] as const),
  ),
);

export function findUnit(typed: string): Unit | undefined {
  const name = foldName(typed);
  return unitsByName.get(name) ?? unitsByName.get(name.replace(/^(per|ب?ال)|s$/g, ''));
}

const YES = new Set(['true', 'yes', 'y', '1', 'on', 'نعم', 'ايوه', 'صح', 'صواب']);
const NO = new Set(['false', 'no', 'n', '0', 'off', 'لا', 'خطا']);

export function parseFlag(typed: string): boolean | undefined {
  // Folding would drop the sign, and make -1 a yes.
  const word = typed.includes('-') ? typed : foldName(typed);
  return YES.has(word) || (NO.has(word) ? false : undefined);
}
