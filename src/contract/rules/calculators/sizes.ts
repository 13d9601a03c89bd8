// Which members of a family are one paint in other tins. Mixing two shades would spoil a wall, so an option counts as
// the size only if its name says so.
import { foldName } from '../input.ts';

const sizeNames = new Set(
  ['حجم', 'مقاس', 'عبوة', 'حجم العبوة', 'سعة', 'وزن', 'size', 'volume', 'pack', 'pack size', 'tin', 'weight'].map(
    foldName,
  ),
);

function isSizeOption({ nameAr, nameEn }: { nameAr: string; nameEn: string | null }): boolean {
  return [nameAr, nameEn ?? ''].some((name) => sizeNames.has(foldName(name).replace(/^ال/, '')));
}

/** Whether two members' values are the same for every option but the size. */
export function differOnlyInSize(
  options: { nameAr: string; nameEn: string | null }[],
  one: string[],
  other: string[],
): boolean {
  return options.every((option, index) => isSizeOption(option) || one[index] === other[index]);
}
