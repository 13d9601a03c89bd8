// Lays a file's rows over a stored family, or makes a new one of them. No database.
import type { FamilyOption } from '../../../../../contract/api/catalog/families.ts';
import type { Values } from '../../../../../contract/rules/lang.ts';
import { limits } from '../../../../../contract/rules/limits.ts';
import { combinationKey, optionKey } from '../../../../../contract/rules/shop/variants.ts';
import { Refusal } from '../../../../platform/refusal.ts';
import { arrange, type Placed } from '../../families/arrange.ts';
import type { ImportText } from '../import-texts.ts';
import type { GivenChoice, GivenFamily } from './option-cells.ts';

/** Its members are known by their SKUs, since the file's new products have no ids until they are written. */
export interface Draft<Member = { sku: string; values: string[] }> {
  nameAr: string;
  nameEn: string | null;
  options: FamilyOption[];
  members: Member[];
}

export interface Fault {
  fault: ImportText;
  values?: Values;
}

const keyOf = ({ nameAr }: { nameAr: string }) => optionKey(nameAr);
const keysOf = (options: { nameAr: string }[]) => options.map(keyOf).toSorted().join('\n');

/** `stored` has only the members that the file says nothing about, which stay. */
export function mergeFamily(
  rows: { sku: string; family: GivenFamily }[],
  stored: Draft | undefined,
): Draft<Placed<{ sku: string }>> | Fault {
  const staying = stored?.members ?? [];
  const given = rows.map(({ family }) => family);
  const optionsIn = ({ choices }: GivenFamily) => choices.map(({ option }) => option);
  const [first] = given;
  if (!first) throw new Error('A family is merged from one row at least');

  const names = stored && staying.length > 0 ? stored.options : optionsIn(first);
  const odd = rows.find(({ family }) => keysOf(optionsIn(family)) !== keysOf(names));
  if (odd)
    return { fault: 'otherOptions', values: { sku: odd.sku, options: names.map(({ nameAr }) => nameAr).join(' | ') } };

  const choicesFor = (option: { nameAr: string }, families: GivenFamily[]) =>
    families.flatMap(({ choices }) => choices.filter((choice) => keyOf(choice.option) === keyOf(option)));
  const members = [
    ...staying,
    ...rows.map(({ sku, family }) => ({
      sku,
      values: names.flatMap((option) => choicesFor(option, [family]).map(({ value }) => value.nameAr)),
    })),
  ];
  if (members.length > limits.familyMembers) return { fault: 'familyFull', values: { max: limits.familyMembers } };

  const owners = new Map<string, string>();
  for (const { sku, values } of members) {
    const other = owners.get(combinationKey(values));
    if (other !== undefined) return { fault: 'sameCombination', values: { sku, other } };
    owners.set(combinationKey(values), sku);
  }

  const options = names.map((name) =>
    mergeOption(
      name.nameAr,
      stored?.options.find((option) => keyOf(option) === keyOf(name)),
      choicesFor(name, given),
    ),
  );
  const nameEn = given.find((family) => family.nameEn)?.nameEn ?? stored?.nameEn ?? null;
  try {
    return { nameAr: first.nameAr, nameEn, ...arrange(options, members) };
  } catch (error) {
    // Every other reason for a refusal has been ruled out, here or in reading the cells.
    if (error instanceof Refusal) return { fault: 'sameName' };
    throw error;
  }
}

/** A new value comes after the stored ones, unless the file gives its place. */
function mergeOption(nameAr: string, stored: FamilyOption | undefined, choices: GivenChoice[]): FamilyOption {
  const values = new Map(stored?.values.map((value, index) => [keyOf(value), { ...value, rank: index + 1 }]));
  for (const { value } of choices) {
    const old = values.get(keyOf(value));
    values.set(keyOf(value), {
      nameAr: value.nameAr,
      nameEn: value.nameEn ?? old?.nameEn ?? null,
      swatch: value.swatch ?? old?.swatch ?? null,
      rank: value.rank ?? old?.rank ?? Number.MAX_SAFE_INTEGER,
    });
  }
  return {
    nameAr,
    nameEn: choices.find(({ option }) => option.nameEn)?.option.nameEn ?? stored?.nameEn ?? null,
    values: [...values.values()].toSorted((one, other) => one.rank - other.rank),
  };
}
