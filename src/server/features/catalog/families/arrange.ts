// Checks a family as it was typed, and puts it in the form in which it is stored. No database.
import type { FamilyForm, FamilyOption, OptionForm } from '../../../../contract/api/catalog/families.ts';
import { langs, nameIn } from '../../../../contract/rules/lang.ts';
import { combinationKey, optionKey } from '../../../../contract/rules/shop/variants.ts';
import { badField } from '../../../platform/refusal.ts';

type Named = Pick<FamilyOption, 'nameAr' | 'nameEn'>;
type Members = FamilyForm['members'];

export interface Arrangement {
  options: FamilyOption[];
  members: { productId: number; optionValues: string[]; optionKeys: string[] }[];
}

/** Options as typed, or as stored. */
export type GivenOptions = (OptionForm | FamilyOption)[];

export function arrange(givenOptions: GivenOptions, members: Members): Arrangement {
  if (members.some(({ values }) => values.length !== givenOptions.length)) throw badField('members', 'valuePerOption');
  if (hasRepeats(members.map(({ productId }) => productId))) throw badField('members', 'repeated');
  if (hasRepeats(members.map(({ values }) => combinationKey(values)))) throw badField('members', 'sameCombination');

  const options = givenOptions.map((option, position) => ({
    nameAr: option.nameAr,
    nameEn: option.nameEn ?? null,
    values: valuesInUse(
      option,
      members.map(({ values }) => values[position] ?? ''),
    ),
  }));
  if ([options, ...options.map(({ values }) => values)].some(hasNamesakes)) throw badField('options', 'sameName');

  return { options, members: members.map(({ productId, values }) => ({ productId, ...placeOf(options, values) })) };
}

/** The listed values that members have, then the members' other values. Of two spellings, the first is kept. */
function valuesInUse({ values: listed = [] }: GivenOptions[number], used: string[]): FamilyOption['values'] {
  const waiting = new Set(used.map(optionKey));
  const candidates = [...listed, ...used.map((nameAr) => ({ nameAr, nameEn: null, swatch: null }))];
  return candidates
    .filter(({ nameAr }) => waiting.delete(optionKey(nameAr)))
    .map(({ nameAr, nameEn, swatch }) => ({ nameAr, nameEn: nameEn ?? null, swatch: swatch ?? null }));
}

function placeOf(options: FamilyOption[], typed: string[]) {
  const pairs = options.flatMap((option, position) => {
    const key = optionKey(typed[position] ?? '');
    return option.values.filter(({ nameAr }) => optionKey(nameAr) === key).map((value) => ({ option, value }));
  });
  return {
    optionValues: pairs.map(({ value }) => value.nameAr),
    optionKeys: langs.flatMap((lang) =>
      pairs.map(({ option, value }) => optionKey(`${nameIn(lang, option)}:${nameIn(lang, value)}`)),
    ),
  };
}

function hasNamesakes(list: Named[]): boolean {
  return langs.some((lang) => hasRepeats(list.map((named) => optionKey(nameIn(lang, named)))));
}

function hasRepeats(list: unknown[]): boolean {
  return new Set(list).size < list.length;
}
