// What a family's options mean to the calculators. A wrong guess would mix two shades on a wall, or give a pail a tin's
// litres, so an option counts as the size or the colour only if it says so.
import { foldName } from '../input.ts';

interface Option {
  nameAr: string;
  nameEn: string | null;
  values?: { swatch: string | null }[];
}

const SIZE_NAMES = [
  'حجم',
  'مقاس',
  'عبوة',
  'حجم العبوة',
  'سعة',
  'وزن',
  'size',
  'volume',
  'pack',
  'pack size',
  'tin',
  'weight',
];
const COLOUR_NAMES = ['لون', 'درجة اللون', 'colour', 'color', 'shade'];

function isNamed({ nameAr, nameEn }: Option, names: string[]): boolean {
  return [nameAr, nameEn ?? ''].some((name) => names.map(foldName).includes(foldName(name).replace(/^ال/, '')));
}

/** Whether two members' values are the same for every option but the size. */
export function differOnlyInSize(options: Option[], one: string[], other: string[]): boolean {
  return options.every((option, index) => one[index] === other[index] || isNamed(option, SIZE_NAMES));
}

/** Whether two members' values are the same for every option but the colour. An option with a swatch is a colour. */
export function differOnlyInColour(options: Option[], one: string[], other: string[]): boolean {
  const isColour = (option: Option) => isNamed(option, COLOUR_NAMES) || option.values?.some(({ swatch }) => swatch);
  return options.every((option, index) => one[index] === other[index] || isColour(option));
}
