// Adds to products what buyers see of their families.
import { sql } from 'kysely';
import type { Product, ShopProduct } from '../../../../contract/api/catalog/catalog.ts';
import type { Page } from '../../../../contract/api/shapes.ts';
import { type Lang, nameIn } from '../../../../contract/rules/lang.ts';
import { mostOf } from '../../../../contract/rules/shop/product-rules.ts';
import type { Scope } from '../../../platform/context.ts';
import { type Blanks, precompile } from '../../../platform/db/precompile.ts';
import { averageRating, selectProducts, toProduct } from '../product-rows.ts';
import { choicesOf } from './arrange.ts';

type Shown = Pick<ShopProduct, 'family' | 'variants'>;
type FamilyRow = Awaited<ReturnType<typeof readFamilies>>[number];
type MemberRow = Awaited<ReturnType<typeof readMembers>>[number];

const alone: Shown = { family: null, variants: [] };

const readFamilies = precompile((db, { ids }: Blanks<{ ids: number[] }>) =>
  db.selectFrom('families').selectAll().where('id', '=', db.fn.any(ids)),
);

const readMembers = precompile((db, { ids, now }: Blanks<{ ids: number[]; now: Date }>) =>
  selectProducts({ db, now })
    .where(sql<boolean>`is_listed`)
    .select('optionValues')
    .where('familyId', '=', db.fn.any(ids)),
);

/** Two queries, however many the products; and none if no product has a family. */
async function variantAdder(scope: Scope, products: Product[]): Promise<(product: Product) => ShopProduct> {
  const ids = [...new Set(products.flatMap(({ familyId }) => familyId ?? []))];
  const shown = new Map<number | null, Shown>();
  if (ids.length > 0) {
    const members = await readMembers(scope, { ids, now: scope.now });
    for (const family of await readFamilies(scope, { ids })) {
      const own = members.filter(({ familyId }) => familyId === family.id);
      shown.set(family.id, show(family, own, scope.lang));
    }
  }
  return (product) => Object.assign(product, shown.get(product.familyId) ?? alone);
}

export async function withVariants(scope: Scope, products: Product[]): Promise<ShopProduct[]> {
  return products.map(await variantAdder(scope, products));
}

export async function oneWithVariants(scope: Scope, product: Product): Promise<ShopProduct> {
  return (await variantAdder(scope, [product]))(product);
}

export async function pageWithVariants(scope: Scope, page: Page<Product>): Promise<Page<ShopProduct>> {
  return { ...page, items: await withVariants(scope, page.items) };
}

function show(family: FamilyRow, rows: MemberRow[], lang: Lang): Shown {
  const members = rows
    .map((row) => ({ row, choices: choicesOf(family.options, row.optionValues) }))
    // Both are read without a lock, so an edit may have come between them.
    .filter(({ choices }) => choices.length === family.options.length)
    .toSorted((one, other) => compareChoices(one.choices, other.choices));

  const options = family.options.map((option, position) => ({
    name: nameIn(lang, option),
    values: option.values
      .filter((value) => members.some(({ choices }) => choices[position]?.value === value))
      .map((value) => ({ name: nameIn(lang, value), swatch: value.swatch })),
  }));
  const variants = members.map(({ row, choices }) => {
    const product = toProduct(row, lang);
    return {
      id: product.id,
      options: Object.fromEntries(choices.map(({ option, value }) => [nameIn(lang, option), nameIn(lang, value)])),
      price: product.price,
      discount: product.discount,
      unitName: product.unitName,
      isAvailable: mostOf(product) > 0,
    };
  });
  const sumOf = (column: 'ratingSum' | 'ratingCount') => rows.reduce((sum, row) => sum + row[column], 0);
  const ratingCount = sumOf('ratingCount');
  const rating = averageRating(sumOf('ratingSum'), ratingCount);
  return { family: { id: family.id, name: nameIn(lang, family), options, rating, ratingCount }, variants };
}

/** By the first option's values, then by the second's. */
function compareChoices(one: { rank: number }[], other: { rank: number }[]): number {
  return one.map(({ rank }, position) => rank - (other[position]?.rank ?? 0)).find((gap) => gap !== 0) ?? 0;
}
