// Filtering the shop by an option's value, and what the filter can offer.
import { type RawBuilder, sql } from 'kysely';
import type { OptionFacet } from '../../../../contract/api/catalog/variants.ts';
import { nameIn } from '../../../../contract/rules/lang.ts';
import { optionKey } from '../../../../contract/rules/shop/variants.ts';
import type { Scope } from '../../../platform/context.ts';
import type { ProductQuery } from '../product-rows.ts';
import { choicesOf } from './arrange.ts';

const OPTIONS_OFFERED = 6;
const VALUES_OFFERED = 120;

const optionOf = (key: string) => key.slice(0, key.indexOf(':'));

/** Each is `option:value`, in either language. A product needs one of the given values of every given option. */
export function hasOptionValues(given: string[]): RawBuilder<boolean> {
  const keys = given.map(optionKey);
  const conditions = [...new Set(keys.map(optionOf))].map(
    (option) => sql`option_keys && ${keys.filter((key) => optionOf(key) === option)}::text[]`,
  );
  return sql`(family_id is not null and ${sql.join(conditions, sql` and `)})`;
}

/** The options that tell these products apart, commonest first. Families share an option or a value by its Arabic name. */
export async function listOptionsOf({ db, lang }: Scope, products: ProductQuery): Promise<OptionFacet[]> {
  const members = products.clearSelect().select(['products.id', 'optionKeys']).where('familyId', 'is not', null);
  // Each value is named as its oldest product's family names it.
  const { rows: commonest } = await sql<{ key: string; id: number }>`
    select key, min(id) as id
    from (select id, unnest(option_keys[:cardinality(option_keys) / 2]) as key from ${members} as members) as pairs
    group by key order by count(*) desc, key limit ${VALUES_OFFERED}`.execute(db);
  if (commonest.length === 0) return [];

  const namers = await db
    .selectFrom('products')
    .innerJoin('families', 'families.id', 'products.familyId')
    .select(['products.id', 'families.id as familyId', 'optionKeys', 'optionValues', 'options'])
    .where('products.id', '=', db.fn.any(sql.val(commonest.map(({ id }) => id))))
    .execute();

  const found = commonest.flatMap(({ key, id }) => {
    const namer = namers.find((product) => product.id === id);
    const choice = namer && choicesOf(namer.options, namer.optionValues)[namer.optionKeys.indexOf(key)];
    return choice ? [{ ...choice, group: optionOf(key), familyId: namer.familyId }] : [];
  });

  const facets = [...new Set(found.map(({ group }) => group))].flatMap((group) => {
    const values = found
      .filter((one) => one.group === group)
      .toSorted((one, other) => one.familyId - other.familyId || one.rank - other.rank);
    const [first] = values;
    if (!first || values.length < 2) return [];
    return {
      name: nameIn(lang, first.option),
      values: values.map(({ option, value }) => ({
        name: nameIn(lang, value),
        swatch: value.swatch,
        filter: `${option.nameAr}:${value.nameAr}`,
      })),
    };
  });
  return facets.slice(0, OPTIONS_OFFERED);
}
