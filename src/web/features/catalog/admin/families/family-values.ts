// What the family's form holds. A member's values are in the order of the options, so the two lists change together.
import type { FamilyOption, FamilyRecord } from '../../../../../contract/api/catalog/families.ts';
import { valuesInUse } from '../../../../../contract/rules/shop/variants.ts';

export type Grid = Pick<FamilyRecord, 'options' | 'members'>;

export interface GridProps extends Grid {
  errorOf: (path: string) => string | undefined;
  onChange: (change: Partial<Grid>) => void;
}

/** Offered in this order, as most families need just these. */
const usualOptions: FamilyOption[] = [
  { nameAr: 'المقاس', nameEn: 'Size', values: [] },
  { nameAr: 'اللون', nameEn: 'Colour', values: [] },
];

export function withNewOption({ options, members }: Grid): Grid {
  const unused = usualOptions.find((usual) => options.every(({ nameAr }) => nameAr !== usual.nameAr));
  return {
    options: [...options, unused ?? { nameAr: '', nameEn: null, values: [] }],
    members: members.map((member) => ({ ...member, values: [...member.values, ''] })),
  };
}

export function withoutOption({ options, members }: Grid, position: number): Grid {
  return {
    options: options.toSpliced(position, 1),
    members: members.map((member) => ({ ...member, values: member.values.toSpliced(position, 1) })),
  };
}

/** The values that the members have for this option, as they will be saved. */
export function valuesAt({ options, members }: Grid, position: number): FamilyOption['values'] {
  const typed = members.map(({ values }) => values[position]?.trim() ?? '');
  return valuesInUse(options[position]?.values ?? [], typed.filter(Boolean));
}
