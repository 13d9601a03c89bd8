// Checks a family as it was typed, and puts it in the form in which it is stored. No database.
import type { FamilyForm, FamilyOption } from '../../../../contract/api/catalog/families.ts';
import { langs, nameIn } from '../../../../contract/rules/lang.ts';
import { combinationKey, optionKey, valuesInUse } from '../../../../contract/rules/shop/variants.ts';
import { badField } from '../../../platform/refusal.ts';

type Named = Pick<FamilyOption, 'nameAr' | 'nameEn'>;
type Members = FamilyForm['members'];

export interface Arrangement {
  options: FamilyOption[];
  members: { productId: number; optionValues: string[]; optionKeys: string[] }[];
}

export function arrange(givenOptions: FamilyForm['options'], members: Members): Arrangement {
  if (members.some(({ values }) => values.length !== givenOptions.length)) throw badField('members', 'valuePerOption');
  if (hasRepeats(members.map(({ productId }) => productId))) throw badField('members', 'repeated');
  if (hasRepeats(members.map(({ values }) => combinationKey(values)))) throw badField('members', 'sameCombination');

  const options = givenOptions.map((option, position) => ({
    nameAr: option.nameAr,
    nameEn: option.nameEn ?? null,
    values: valuesInUse(
      option.values ?? [],
      members.map(({ values }) => values[position] ?? ''),
    ),
  }));
  if ([options, ...options.map(({ values }) => values)].some(hasNamesakes)) throw badField('options', 'sameName');

  return { options, members: members.map(({ productId, values }) => ({ productId, ...placeOf(options, values) })) };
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
