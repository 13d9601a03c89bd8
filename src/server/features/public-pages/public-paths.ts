import { sql } from 'kysely';
import { paths } from '../../../contract/rules/paths.ts';
import type { Scope } from '../../platform/context.ts';
import { countRows } from '../../platform/db/paging.ts';
import type { PublicPaths } from '../../platform/http/sitemap.ts';
import { selectAnyCalculator } from '../calculators/queries.ts';
import { selectCategoryIds } from '../catalog/categories.ts';
import { selectListedProducts } from '../catalog/product-rows.ts';
import { selectOfferedWorkers } from '../workers/queries.ts';
import { listServedDistricts } from '../workers/served-districts.ts';
import { fixedPages } from './pages/fixed-pages.ts';
import { listOfferedTrades } from './trade-page.ts';

async function listTradePaths(scope: Scope): Promise<string[]> {
  const found: string[] = [];
  for (const trade of await listOfferedTrades(scope)) {
    const districts = await listServedDistricts(scope, trade.id);
    found.push(paths.trade(trade.slug), ...districts.map(({ slug }) => paths.trade(trade.slug, slug)));
  }
  return found;
}

function selectPaths(scope: Scope, tradePaths: string[]) {
  const { db } = scope;
  const all = sql<{ path: string }>`(
    select unnest(${[...fixedPages.keys(), ...tradePaths]}::text[]) as path
    union all select ${sql.lit(paths.calculators)} from ${selectAnyCalculator(scope)} calculator
    union all select ${sql.lit(paths.shop(''))} || id from ${selectCategoryIds(db)} category
    union all select ${sql.lit(paths.product(''))} || id from ${selectListedProducts(scope)} product
    union all select ${sql.lit(paths.worker(''))} || id from ${selectOfferedWorkers(db)} worker)`;
  return db.selectFrom(all.as('paths')).select('path');
}

export async function readPaths(scope: Scope): Promise<PublicPaths> {
  const query = selectPaths(scope, await listTradePaths(scope));
  return {
    total: await countRows(scope.db, query),
    async list({ offset, limit }) {
      const rows = await query
        .orderBy(sql`path collate "C"`)
        .offset(offset)
        .limit(limit)
        .execute();
      return rows.map(({ path }) => path);
    },
  };
}
