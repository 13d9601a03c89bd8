// What buyers see: the calculators, and the products that each works with.
import { sql } from 'kysely';
import type { Calculator, CalculatorProduct, CalculatorSearch } from '../../../contract/api/calculators/calculators.ts';
import type { Product } from '../../../contract/api/catalog/catalog.ts';
import type { Page } from '../../../contract/api/shapes.ts';
import { type CalculatorKind, calculatorKinds, factNames, rolesOf } from '../../../contract/rules/calculators/facts.ts';
import { differOnlyInSize } from '../../../contract/rules/calculators/options.ts';
import type { Lang } from '../../../contract/rules/lang.ts';
import type { Scope } from '../../platform/context.ts';
import { readPage } from '../../platform/db/paging.ts';
import { readFamily } from '../catalog/families/family-rows.ts';
import { selectListedProducts, toProduct } from '../catalog/product-rows.ts';
import { searchFor } from '../catalog/search/search.ts';
import { readRates } from './rates.ts';

/** The browser picks the cheapest of these for the room. */
const COMPANIONS_PER_ROLE = 5;

const bestSellersFirst = sql`times_shipped desc, id desc`;

function selectWithFacts(scope: Scope) {
  return selectListedProducts(scope)
    .innerJoin('calculatorProducts', 'productId', 'products.id')
    .select(['role', ...factNames]);
}

function selectInStock(scope: Scope) {
  return selectWithFacts(scope).where(sql<boolean>`not is_sold_out`);
}

type Row = Awaited<ReturnType<ReturnType<typeof selectWithFacts>['executeTakeFirstOrThrow']>>;

function toCalculatorProduct(row: Row, lang: Lang): CalculatorProduct {
  const { role, contents, rate, tileLengthCm, tileWidthCm, horsepower, btu } = row;
  return { ...toProduct(row, lang), role, contents: contents ?? 1, rate, tileLengthCm, tileWidthCm, horsepower, btu };
}

/** It has a row if the shop has any calculator. */
export function selectAnyCalculator(scope: Scope) {
  return selectInStock(scope).where('role', 'in', calculatorKinds).limit(1);
}

export async function listCalculators(scope: Scope): Promise<CalculatorKind[]> {
  const offered = await scope.db
    .selectNoFrom((eb) =>
      calculatorKinds.map((kind) => eb.exists(selectInStock(scope).where('role', '=', kind)).as(kind)),
    )
    .executeTakeFirstOrThrow();
  return calculatorKinds.filter((kind) => offered[kind]);
}

export function listCalculatorProducts(scope: Scope, { kind, q, ...page }: CalculatorSearch): Promise<Page<Product>> {
  const all = selectInStock(scope).where('role', '=', kind);
  const read = (query: typeof all) =>
    readPage(scope.db, query.orderBy(bestSellersFirst), page, (row) => toProduct(row, scope.lang));
  return q ? searchFor(scope, q, ({ matches, score }) => read(all.where(matches).orderBy(score, 'desc'))) : read(all);
}

export async function readCalculator(scope: Scope, productId: number): Promise<Calculator | null> {
  const row = await selectWithFacts(scope).where('id', '=', productId).executeTakeFirst();
  const kind = calculatorKinds.find((one) => one === row?.role);
  if (!row || !kind) return null;

  const show = (one: Row) => toCalculatorProduct(one, scope.lang);
  return {
    kind,
    rates: await readRates(scope),
    product: show(row),
    otherSizes: (await readOtherSizes[kind](scope, row)).map(show),
    companions: (await readCompanions(scope, kind)).map(show),
  };
}

const readOtherSizes: Record<CalculatorKind, (scope: Scope, product: Row) => Promise<Row[]>> = {
  paint: readOtherTins,
  // Tiles of another size are another floor.
  tiles: () => Promise.resolve([]),
  ac: readOtherPowers,
};

async function readOtherTins(scope: Scope, { id, familyId }: Row): Promise<Row[]> {
  if (familyId === null) return [];
  const { options, members } = await readFamily(scope, familyId);
  const own = members.find(({ productId }) => productId === id);
  const sameShade = members.filter(
    (member) => own && member !== own && differOnlyInSize(options, own.values, member.values),
  );
  if (sameShade.length === 0) return [];
  return selectInStock(scope)
    .where(
      'id',
      'in',
      sameShade.map(({ productId }) => productId),
    )
    .where('role', '=', 'paint')
    .orderBy('id')
    .execute();
}

/** One of each power: of the product's own family where it has one, and otherwise the cheapest. They come in that order. */
async function readOtherPowers(scope: Scope, { id, familyId }: Row): Promise<Row[]> {
  const preferred = sql`coalesce(family_id = ${familyId}, false) desc, price, id`;
  const ofEachPower = selectInStock(scope)
    .where('role', '=', 'ac')
    .where('id', '!=', id)
    .distinctOn(['horsepower', 'btu'])
    .orderBy(sql`horsepower, btu, ${preferred}`);
  return scope.db.selectFrom(ofEachPower.as('powers')).selectAll().orderBy(preferred).execute();
}

async function readCompanions(scope: Scope, kind: CalculatorKind): Promise<Row[]> {
  const [, ...roles] = rolesOf[kind];
  if (roles.length === 0) return [];
  const ranked = selectInStock(scope)
    .where('role', 'in', roles)
    .select(sql<number>`row_number() over (partition by role order by ${bestSellersFirst})`.as('rank'));
  return scope.db
    .selectFrom(ranked.as('ranked'))
    .selectAll()
    .where('rank', '<=', COMPANIONS_PER_ROLE)
    .orderBy('rank')
    .execute();
}
