// Checks a family as it was typed, and puts it in the form in which it is stored. No database.
import type { FamilyForm, FamilyOption } from '../../../../contract/api/catalog/families.ts';
import { langs, nameIn } from '../../../../contract/rules/lang.ts';
import { combinationKey, optionKey, valuesInUse } from '../../../../contract/rules/shop/variants.ts';
import { badField } from '../../../platform/refusal.ts';

type Named = Pick<FamilyOption, 'nameAr' | 'nameEn'>;

export type Placed<Member> = Member & { optionValues: string[]; optionKeys: string[] };

export function arrange<Member extends { values: string[] }>(
  givenOptions: FamilyForm['options'],
  members: Member[],
): { options: FamilyOption[]; members: Placed<Member>[] } {
  if (members.some(({ values }) => values.length !== givenOptions.length)) throw badField('members', 'valuePerOption');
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
  if (options.some(hasReservedSign)) throw badField('options', 'reservedSign');

  return { options, members: members.map((member) => ({ ...member, ...placeOf(options, member.values) })) };
}

/** A stored member's value for each option, and that value's place among the option's values. */
export function choicesOf(options: FamilyOption[], optionValues: string[]) {
  return options.flatMap((option, position) => {
    const rank = option.values.findIndex(({ nameAr }) => nameAr === optionValues[position]);
    const value = option.values[rank];
    return value ? [{ option, value, rank }] : [];
  });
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

/** The filter and the spreadsheet put `:` after an option, and the spreadsheet puts `|` after a value. */
function hasReservedSign(option: FamilyOption): boolean {
  return langs.some(
    (lang) => /[:|]/.test(nameIn(lang, option)) || option.values.some((value) => nameIn(lang, value).includes('|')),
  );
}

function hasNamesakes(list: Named[]): boolean {
  return langs.some((lang) => hasRepeats(list.map((named) => optionKey(nameIn(lang, named)))));
}

function hasRepeats(list: unknown[]): boolean {
  return new Set(list).size < list.length;
}
