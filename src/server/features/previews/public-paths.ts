import { sql } from 'kysely';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';
import { selectAnyCalculator } from '../calculators/queries.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { selectListedProducts } from '../catalog/product-rows.ts';
import { selectOfferedItems } from '../menu/queries.ts';
import { selectApprovedWorkers } from '../workers/queries.ts';
import { fixedPages } from './fixed-pages.ts';

function selectPaths(scope: Scope) {
  const { db } = scope;
  const all = sql<{ path: string }>`(
    select unnest(${[...fixedPages.keys()]}::text[]) as path
    union all select ${sql.lit(paths.calculators)} from ${selectAnyCalculator(scope)} calculator
    union all select distinct ${sql.lit(paths.menu(''))} || service_id from ${selectOfferedItems(db)} item
    union all select ${sql.lit(paths.shop(''))} || id from ${selectCategoryIds(db)} category
    union all select ${sql.lit(paths.product(''))} || id from ${selectListedProducts(scope)} product
    union all select ${sql.lit(paths.worker(''))} || id from ${selectApprovedWorkers(db)} worker)`;
  return db.selectFrom(all.as('paths')).select('path');
}

export function countPaths(scope: Scope): Promise<number> {
  return countRows(scope.db, selectPaths(scope));
}

export async function listPaths(scope: Scope, { offset, limit }: { offset: number; limit: number }): Promise<string[]> {
  const rows = await selectPaths(scope)
    .orderBy(sql`path collate "C"`)
    .offset(offset)
    .limit(limit)
    .execute();
  return rows.map(({ path }) => path);
}
